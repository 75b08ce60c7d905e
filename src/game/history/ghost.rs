//! The best game, as something to race. It knows only the clock and how many moves have been made,
//! so it cannot give a slip away.

use std::time::Duration;

use super::Record;
use crate::game::{Game, MoveTimes, Split};
use crate::puzzle::Puzzle;
use crate::solver::distance;
use crate::words::hundredths;

#[derive(Clone, Debug)]
pub struct Ghost {
    pub best: Record,
    /// Without these it runs at the best's mean pace.
    times: Option<MoveTimes>,
    splits: Vec<Split>,
}

/// One time against another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Ahead(Duration),
    Level,
    Behind(Duration),
}

impl Ghost {
    pub fn new(best: Record) -> Self {
        Self { best, times: None, splits: Vec::new() }
    }

    /// Whether the best's own moves can be raced. A scramble's were made on another puzzle.
    pub fn wants_replay(&self) -> bool {
        self.best.has_replay && !self.best.figures.category().scrambled
    }

    pub fn follow(&mut self, replay: &Game) {
        if replay.id() == self.best.id {
            self.times = replay.times().cloned();
            self.splits = replay.splits();
        }
    }

    /// The moves it needs for `puzzle`: the shortest, and as much waste as the best had.
    pub fn course(&self, puzzle: Puzzle) -> u64 {
        distance(puzzle).saturating_add(self.best.figures.wasted())
    }

    /// How many of those it has made when the clock shows `clock`.
    pub fn made_by(&self, puzzle: Puzzle, clock: Duration) -> u64 {
        let evenly = || {
            let timed_moves = u128::from(self.best.figures.moves.saturating_sub(1));
            let made = clock.as_millis().saturating_mul(timed_moves);
            let made = made.checked_div(self.best.figures.time.as_millis()).unwrap_or(u128::MAX);
            u64::try_from(made).unwrap_or(u64::MAX).saturating_add(1)
        };
        let made = self.times.as_ref().map_or_else(evenly, |times| times.made_by(clock) as u64);
        made.min(self.course(puzzle))
    }

    pub fn lead_at(&self, split: Split) -> Option<Lead> {
        let own = self.splits.iter().find(|own| own.disk == split.disk)?;
        Some(Lead::between(hundredths(split.time), hundredths(own.time)))
    }
}

impl Lead {
    pub fn between(time: Duration, other: Duration) -> Self {
        match time.cmp(&other) {
            std::cmp::Ordering::Less => Self::Ahead(other - time),
            std::cmp::Ordering::Equal => Self::Level,
            std::cmp::Ordering::Greater => Self::Behind(time - other),
        }
    }
}
