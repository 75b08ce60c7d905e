//! The best game, as something to race. It knows only the clock and how many moves have been made,
//! so it cannot give a slip away.

use std::time::Duration;

use super::Record;
use crate::game::{Game, MoveTimes, Split};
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
    /// `None` unless `best` has a time to race.
    pub fn new(best: Record, replay: Option<&Game>) -> Option<Self> {
        let times = replay.and_then(Game::times).cloned();
        let splits = replay.map(Game::splits).unwrap_or_default();
        best.figures.is_fair().then_some(Self { best, times, splits })
    }

    /// How many moves it has made when the clock shows `clock`.
    pub fn made_by(&self, clock: Duration) -> u64 {
        let evenly = || {
            let timed_moves = u128::from(self.best.figures.moves.saturating_sub(1));
            let made = clock.as_millis().saturating_mul(timed_moves);
            let made = made.checked_div(self.best.figures.time.as_millis()).unwrap_or(u128::MAX);
            u64::try_from(made).unwrap_or(u64::MAX).saturating_add(1)
        };
        let made = self.times.as_ref().map_or_else(evenly, |times| times.made_by(clock) as u64);
        made.min(self.best.figures.moves)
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
