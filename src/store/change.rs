//! What the app hands to the store, what it asks of it, and what it hears back.

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Past, Setting};
use crate::coach::Milestone;
use crate::game::{Entry, Game, GameId, Record, RushRecord, SaveKey, SavedGame};
use crate::puzzle::Puzzle;

/// Something to keep. To write a change to an attempt twice is the same as to write it once.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// The player has moved in, restarted or resumed a game. It is saved in its puzzle's file, in
    /// place of any other attempt there.
    Played {
        key: SaveKey,
        saved: Box<SavedGame>,
        date: Timestamp,
    },
    /// An attempt has had help, or more time. It stays wherever it is.
    Marked(Game),
    Won {
        game: Game,
        date: Timestamp,
    },
    Left {
        game: Game,
        date: Timestamp,
        given_up: bool,
    },
    Deleted(Entry),
    Daily(Date, Game),
    Rush(RushRecord),
    Milestone(Milestone),
    Setting(Setting),
}

/// A part of the data folder that is read only when it is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Query {
    Game(SaveKey),
    Unsolved,
    /// The moves of a win, to race against.
    Replay(Record),
    /// What has become of an attempt.
    Find(GameId),
}

#[derive(Debug)]
pub enum News {
    /// A file was damaged or could not be read.
    Notice(String),
    /// Some changes are not written, for this reason.
    NotSaving(String),
    /// Every change so far is written.
    AllSaved,
    /// The player's past, which may be long, and so is read once the board is up.
    Past(Box<Past>),

    /// An attempt has got further, or has had help, somewhere else.
    Attempt(Game),
    /// The win that is on record for an attempt.
    Won(Record),
    Deleted(GameId),
    /// What another window has made of a first try.
    Daily(Date, Game),

    /// The rest answer a [`Query`].
    Game(SaveKey, Option<Box<SavedGame>>),
    Unsolved(Vec<Entry>),
    Replay(Game),
    Found(GameId, Option<Box<Found>>),
}

/// An attempt as it now stands.
#[derive(Debug)]
pub struct Found {
    pub entry: Entry,
    /// `None` if its moves were never kept, or are missing or damaged.
    pub game: Option<Game>,
}

impl Change {
    /// Whether this makes `earlier` not worth writing, so that the queue stays short while saving fails.
    pub(super) fn replaces(&self, earlier: &Self) -> bool {
        match (self, earlier) {
            (Self::Played { key, saved, .. }, Self::Played { key: old_key, saved: old, .. }) => {
                key == old_key && saved.game.id() == old.game.id()
            }
            (Self::Marked(game), Self::Marked(old)) => game.id() == old.id(),
            (Self::Daily(date, _), Self::Daily(old, _)) => date == old,
            (Self::Setting(setting), Self::Setting(old)) => setting.replaces(old),
            _ => false,
        }
    }

    /// Changes to the attempts at one puzzle are written in order, or one could be lost or come back.
    pub(super) fn must_precede(&self, later: &Self) -> bool {
        self.puzzle().is_some() && self.puzzle() == later.puzzle()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Self::Played { key, .. } => Some(key.puzzle),
            Self::Marked(game) | Self::Won { game, .. } | Self::Left { game, .. } => {
                Some(game.puzzle())
            }
            Self::Deleted(entry) => Some(entry.record.figures.puzzle),
            Self::Daily(..) | Self::Rush(_) | Self::Milestone(_) | Self::Setting(_) => None,
        }
    }
}
