//! Each kind of saved file, with the shape of its lines.

mod games;
mod helped;
mod left;
mod practice;
mod records;
mod rush;
mod settings;
mod summary;

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::puzzle::{ParseError, Position, Puzzle};
pub use games::{GameFile, MovesFile};
pub use helped::HelpedFile;
pub use left::{LeftAttempt, LeftFile, LeftLine};
pub use practice::PracticeFile;
pub use records::RecordsFile;
pub use rush::RushFile;
pub use settings::{Setting, SettingsFile};
pub use summary::id_from_moves;

/// A position, as a letter for each disk.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(try_from = "&str", into = "String")]
pub struct Letters(Position);

impl TryFrom<&str> for Letters {
    type Error = ParseError;

    fn try_from(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self)
    }
}

impl From<Letters> for String {
    fn from(letters: Letters) -> Self {
        letters.0.to_string()
    }
}

/// `None` unless it is one that could be played.
fn puzzle(start: Letters, goal: Letters) -> Option<Puzzle> {
    Puzzle::new(start.0, goal.0).filter(|puzzle| !puzzle.is_solved())
}

/// The start and the goal.
fn ends(puzzle: Puzzle) -> (Letters, Letters) {
    (Letters(puzzle.start()), Letters(puzzle.goal()))
}

fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}

fn is_false(flag: &bool) -> bool {
    !flag
}
