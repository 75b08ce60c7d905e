//! What one attempt leaves in the history, and how it is measured against others.

use std::time::Duration;

use jiff::Timestamp;

use super::{Game, GameId, SaveKey};
use crate::puzzle::{DiskCount, Puzzle};
use crate::words::{hundredths, stopwatch};

/// The figures of an attempt. Only a win's are compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub date: Timestamp,
    pub puzzle: Puzzle,
    pub moves: u64,
    pub shortest: u64,
    pub time: Duration,
    pub undos: u64,
    pub assisted: bool,
    /// Its moves were kept.
    pub has_replay: bool,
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

/// Games that are compared with each other: the towers of one size, or its scrambles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub scrambled: bool,
    pub disks: DiskCount,
}

impl Record {
    pub fn category(&self) -> Category {
        Category::of(self.puzzle)
    }

    pub fn wasted(&self) -> u64 {
        self.moves.saturating_sub(self.shortest)
    }

    pub fn is_perfect(&self) -> bool {
        self.wasted() == 0 && self.undos == 0 && !self.assisted
    }

    /// The mean time of a move, in whole milliseconds. The first move only starts the clock.
    pub fn pace(&self) -> Option<Duration> {
        let milliseconds = self.time.as_millis().checked_div(self.moves.saturating_sub(1).into());
        Some(Duration::from_millis(milliseconds?.try_into().ok()?))
    }

    /// The time of a tower, or the pace of a scramble, since scrambles differ in length. It is no
    /// finer than it is shown, so that a new best never looks like the old one.
    pub fn score(&self) -> Option<Duration> {
        if self.category().scrambled { self.pace() } else { Some(hundredths(self.time)) }
    }

    /// Whether this is a personal best where `best` stood: least waste, then least score.
    pub fn beats(&self, best: Option<&Self>) -> bool {
        let rank = |game: &Self| (game.wasted(), game.score());
        !self.assisted && self.score().is_some() && best.is_none_or(|best| rank(self) < rank(best))
    }
}

impl Entry {
    /// Whether `game` has moves, and ends as this did. One read from a damaged file may not.
    pub fn is_ended_by(&self, game: &Game) -> bool {
        !game.is_untouched() && game.is_solved() == (self.ending == Ending::Won)
    }
}

impl Category {
    pub fn of(puzzle: Puzzle) -> Self {
        Self { scrambled: puzzle.tower_rods().is_none(), disks: puzzle.disk_count() }
    }

    /// `7.84` for a tower, and `0.412` for a scramble.
    pub fn show(self, score: Duration) -> String {
        if self.scrambled {
            format!("{}.{:03}", score.as_secs(), score.subsec_millis())
        } else {
            stopwatch(score)
        }
    }

    /// The least difference between two scores.
    pub(super) fn precision(self) -> Duration {
        Duration::from_millis(if self.scrambled { 1 } else { 10 })
    }
}
