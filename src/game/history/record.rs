//! What one attempt leaves in the history.

use jiff::Timestamp;

use crate::game::{Figures, GameId, SaveKey};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub date: Timestamp,
    pub figures: Figures,
    /// Its moves were kept, which the first release did not do.
    pub has_replay: bool,
}

/// An unfinished attempt, as it stood when it was restarted or another game replaced it in its
/// puzzle's file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeftRecord {
    pub record: Record,
    /// The player restarted it, which ends a streak. Otherwise another game displaced it.
    pub given_up: bool,
}

/// A line in the list of games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub record: Record,
    pub ending: Ending,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    /// Restarted, or displaced by another game.
    Left,
    /// Waiting under its puzzle.
    Unfinished(SaveKey),
}

impl Record {
    /// Whether a game with these figures is the one on record, and not a later win of its attempt.
    pub fn is_of(&self, game: Figures) -> bool {
        self.figures == Figures { assisted: self.figures.assisted, ..game }
    }
}

impl Entry {
    pub fn is_won(&self) -> bool {
        self.ending == Ending::Won
    }
}
