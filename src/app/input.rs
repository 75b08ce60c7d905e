//! What comes into the app, and what it asks of the world.

use std::time::Duration;

use crossterm::event::KeyEvent;
use jiff::Timestamp;
use ratatui::layout::Size;

use super::Action;
use crate::game::{Entry, Game, GameId, Record, SaveKey, SavedGame};
use crate::store::{Change, News, Past, Revision, Store};

/// Something that happened outside the app.
#[derive(Debug)]
pub enum Input {
    /// Only time has passed.
    Tick,
    Key(KeyEvent),
    Paste(String),
    /// What the mouse did, by the geometry of the last frame.
    Mouse(Action),
    Window(Size),
    Focus(bool),
    /// The process was stopped, and the time since belongs to no clock.
    Resumed,
    /// The player's past, which may be long, and so is read once the board is up.
    History(Box<Past>),
    /// The answer to [`Effect::Read`].
    GameRead(SaveKey, Revision, Option<Box<SavedGame>>),
    /// The answers to [`Effect::Ask`].
    Unsolved(Vec<Entry>),
    Replay(GameId, Option<Box<Game>>),
    Store(News),
}

#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub since_launch: Duration,
    pub date: Timestamp,
}

/// Something for the event loop to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Save(Vec<Change>),
    /// Read this game. The app goes on meanwhile, and the revision comes back with the answer.
    Read(SaveKey, Revision),
    /// Answer this once every save before it has been tried. The app goes on meanwhile.
    Ask(Query),
    Suspend,
    Quit,
}

/// A part of the history that is read only when it is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Unsolved,
    Replay(Record),
}

impl Query {
    pub fn answer(self, store: &mut Store) -> Input {
        match self {
            Self::Unsolved => Input::Unsolved(store.unsolved()),
            Self::Replay(record) => Input::Replay(record.id, store.replay(&record).map(Box::new)),
        }
    }
}
