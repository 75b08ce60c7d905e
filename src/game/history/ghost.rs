//! The best game, as an opponent to race. It holds only times, not positions, so it cannot reveal that
//! the player has made a mistake.

use std::time::Duration;

use crate::game::{Game, MoveTimes, Split};
use crate::humanize::hundredths;

#[derive(Clone, Debug)]
pub struct Ghost {
    times: MoveTimes,
    splits: Vec<Split>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lead {
    Ahead(Duration),
    Level,
    Behind(Duration),
}

impl Ghost {
    /// `None` if the time of `best` is unfair, or if any of its moves has no recorded time.
    pub fn new(best: &Game) -> Option<Self> {
        let times = best.times().filter(|_| best.figures().is_fair())?;
        Some(Self { times: times.clone(), splits: best.splits() })
    }

    pub fn moves(&self) -> u64 {
        self.times.len() as u64
    }

    /// How many moves the best game had made when its clock showed `clock`.
    pub fn made_by(&self, clock: Duration) -> u64 {
        self.times.made_by(clock) as u64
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
