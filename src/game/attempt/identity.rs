//! What tells one attempt from another: its id, and the slot that it is saved in.

use std::num::ParseIntError;
use std::str::FromStr;

use derive_more::Display;
use jiff::civil::Date;

use super::Category;
use crate::puzzle::Puzzle;

/// An attempt's id, fixed when it starts and shared by every running copy of the program. It is written
/// in hexadecimal, because many JSON tools round integers above 2^53.
#[derive(Clone, Copy, Debug, Default, Display, PartialEq, Eq, Hash)]
#[display("{_0:016x}")]
pub struct GameId(pub u64);

/// The activity that a game belongs to. The variants' names are stored in the database.
#[derive(Clone, Copy, Debug, Default, strum::Display, strum::EnumString, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub enum GameKind {
    /// A short task, such as a lesson's step or a drill. It is not saved.
    #[default]
    Exercise,
    Play,
    /// A game that the player took over from autoplay. It is saved separately from `Play`, so that it
    /// never displaces the player's own game.
    TakenOver,
    Ladder,
    /// The first try at this date's daily puzzle, begun on its day. A late try and any later one are
    /// `DailyPractice`, and count for no streak.
    Daily(Date),
    DailyPractice,
}

/// What a game is saved under: its puzzle and kind. A slot holds at most one unfinished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SaveSlot {
    pub puzzle: Puzzle,
    pub kind: GameKind,
}

impl FromStr for GameId {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        u64::from_str_radix(text, 16).map(Self)
    }
}

impl GameKind {
    pub fn is_in_play(self) -> bool {
        matches!(self, Self::Play | Self::TakenOver)
    }

    pub fn day(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }
}

impl SaveSlot {
    /// Whether this is a scramble in Play. A game taken over from autoplay also starts with scattered
    /// disks, but does not count as one.
    pub fn is_scramble(self) -> bool {
        Category::of(self.puzzle).scrambled && self.kind == GameKind::Play
    }
}

impl From<Puzzle> for SaveSlot {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, kind: GameKind::Play }
    }
}
