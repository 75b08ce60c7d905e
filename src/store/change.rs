//! What the app hands to the store, and what it hears back.

use jiff::Timestamp;

use crate::coach::Milestone;
use crate::game::{AttemptId, GameId, LeftGame, Record, SaveKey, SavedGame};

/// Something to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    Game(Box<GameEdit>),
    Won(Record, AttemptId),
    Left(LeftGame),
    Helped(AttemptId),
    Milestone(Milestone),
    Theme(String),
    LastPlayed(SaveKey),
}

/// What one window has done to a saved game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameEdit {
    pub key: SaveKey,
    /// The game as the window last read or saved it. A file that differs is another window's work.
    pub before: SavedGame,
    pub after: SavedGame,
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
}

impl Change {
    /// Whether this holds an attempt that the file under `key` must not give up first.
    pub(super) fn must_precede(&self, key: SaveKey) -> bool {
        match self {
            Self::Won(record, _) => record.puzzle == key.puzzle,
            Self::Left(left) => left.game.puzzle() == key.puzzle,
            _ => false,
        }
    }
}

impl Revision {
    pub fn advance(&mut self) {
        self.0 += 1;
    }
}
