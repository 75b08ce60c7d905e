//! Each kind of saved file, with the shape of its lines.

mod games;
mod helped;
mod left;
mod progress;
mod records;
mod rush;
mod settings;
mod summary;

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::puzzle::{ParseError, Position, Puzzle, Rules};
pub use games::{GameFile, MovesFile};
pub use helped::HelpedFile;
pub use left::{LeftAttempt, LeftFile, LeftLine};
pub use progress::ProgressFile;
pub use records::RecordsFile;
pub use rush::RushFile;
pub use settings::{Setting, SettingsFile};
pub use summary::id_from_moves;

/// Which of two files a game's line goes in. Games under other rules are kept apart because earlier
/// releases would read them as classic games.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Classic,
    OtherRules,
}

impl Family {
    pub const ALL: [Self; 2] = [Self::Classic, Self::OtherRules];

    pub fn of(puzzle: Puzzle) -> Self {
        if puzzle.rules() == Rules::CLASSIC { Self::Classic } else { Self::OtherRules }
    }
}

/// A value that is saved as it prints.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(
    try_from = "&str",
    into = "String",
    bound = "T: Copy + Display + FromStr<Err = ParseError>"
)]
pub struct AsText<T>(T);

/// A position, as a letter for each disk.
type Letters = AsText<Position>;
/// Rules, by name or as their routes. The classic ones are left out.
type Routes = AsText<Rules>;

impl<T: FromStr<Err = ParseError>> TryFrom<&str> for AsText<T> {
    type Error = ParseError;

    fn try_from(text: &str) -> Result<Self, ParseError> {
        text.parse().map(Self)
    }
}

impl<T: Display> From<AsText<T>> for String {
    fn from(value: AsText<T>) -> Self {
        value.0.to_string()
    }
}

impl Routes {
    fn of(puzzle: Puzzle) -> Self {
        Self(puzzle.rules())
    }

    fn are_classic(&self) -> bool {
        self.0 == Rules::CLASSIC
    }
}

/// `None` unless it is one that could be played.
fn puzzle(start: Letters, goal: Letters) -> Option<Puzzle> {
    Puzzle::new(start.0, goal.0).filter(|puzzle| !puzzle.is_solved())
}

fn puzzle_under(rules: Routes, start: Letters, goal: Letters) -> Option<Puzzle> {
    puzzle(start, goal)?.under(rules.0)
}

/// The start and the goal.
fn ends(puzzle: Puzzle) -> (Letters, Letters) {
    (AsText(puzzle.start()), AsText(puzzle.goal()))
}

fn milliseconds(time: Duration) -> u64 {
    u64::try_from(time.as_millis()).unwrap_or(u64::MAX)
}

fn is_false(flag: &bool) -> bool {
    !flag
}
