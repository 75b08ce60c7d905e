//! What the app hands to the store, and what it hears back.

use jiff::Timestamp;
use jiff::civil::Date;

use crate::coach::Milestone;
use crate::game::{
    AttemptId, DailyEdit, Entry, Game, GameId, LeftGame, Record, RushRecord, SaveKey, SavedGame,
};
use crate::puzzle::Puzzle;

/// Something to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Game(Box<GameEdit>),
    Won(Record, AttemptId),
    /// The moves of a win.
    Replay(GameId, Game),
    Left(LeftGame),
    Delete(Entry),
    Helped(AttemptId),
    Milestone(Milestone),
    Daily(Box<DailyEdit>),
    Rush(RushRecord),
    Reminded(Date),
    Theme(String),
    Explanation(String),
    LastPlayed(SaveKey),
}

/// What one window has done to a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameEdit {
    pub key: SaveKey,
    /// The game as the window last read or saved it. A file that differs is another window's work.
    pub before: SavedGame,
    pub after: SavedGame,
    /// Left games that the window has gone on with.
    pub taken_up: Vec<Game>,
    pub revision: Revision,
    pub date: Timestamp,
}

/// Counts one window's edits to one game, so that a late answer can be told from a current one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Revision(u64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum News {
    /// A file was damaged or could not be read.
    Notice(String),
    /// Some changes are not written, for this reason.
    NotSaving(String),
    /// Every change so far is written.
    AllSaved,
    GameSaved(SaveKey, Revision),
    /// This win is recorded as assisted, for help that another window took.
    HelpedElsewhere(GameId),
    /// What another window has made of the first try that this one saved.
    DailyElsewhere(Box<DailyEdit>),
}

impl Change {
    /// Whether this has to be written before `later`, or else an attempt could be lost or come back.
    pub(super) fn must_precede(&self, later: &Self) -> bool {
        let is_ordered = matches!(later, Self::Game(_) | Self::Delete(_));
        is_ordered && self.puzzle() == later.puzzle()
    }

    fn puzzle(&self) -> Option<Puzzle> {
        match self {
            Self::Game(edit) => Some(edit.key.puzzle),
            Self::Won(record, _) | Self::Delete(Entry { record, .. }) => Some(record.puzzle),
            Self::Replay(_, game) | Self::Left(LeftGame { game, .. }) => Some(game.puzzle()),
            Self::Helped(_)
            | Self::Milestone(_)
            | Self::Daily(_)
            | Self::Rush(_)
            | Self::Reminded(_)
            | Self::Theme(_)
            | Self::Explanation(_)
            | Self::LastPlayed(_) => None,
        }
    }
}

impl Revision {
    pub fn advance(&mut self) {
        self.0 += 1;
    }
}
