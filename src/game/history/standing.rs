//! A category's best game, streak and recent times, with which the next win is compared.

use std::time::Duration;

use super::Record;
use crate::humanize::hundredths;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    /// The current number of perfect games in a row.
    pub streak: u64,
    pub best: Option<Record>,
    /// The times of the last twelve unassisted wins whose time was fair, latest first.
    pub recent: Vec<Duration>,
}

/// How a win compares with the games before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    pub is_new_best: bool,
    pub old_best: Option<Record>,
    pub streak: u64,
    /// The mean times of the last 5 and the last 12 wins, as `Standing::averages` gives them after this
    /// win is added.
    pub averages: [Option<Duration>; 2],
}

impl Standing {
    pub const RECENT: usize = 12;

    pub fn add(&mut self, win: &Record) -> Placing {
        let old_best = self.best;
        let is_best = win.figures.beats(old_best.as_ref().map(|best| &best.figures));
        if is_best {
            self.best = Some(*win);
        }
        self.streak = if win.figures.is_perfect() { self.streak + 1 } else { 0 };
        if let Some(score) = win.figures.score().filter(|_| !win.figures.assisted) {
            self.recent.insert(0, score);
            self.recent.truncate(Self::RECENT);
        }
        let is_new_best = is_best && old_best.is_some();
        Placing { is_new_best, old_best, streak: self.streak, averages: self.averages() }
    }

    /// The means of the last 5 and the last 12 times, each without its best and worst, to the nearest
    /// hundredth. Each is `None` until there are enough times.
    pub fn averages(&self) -> [Option<Duration>; 2] {
        [5, Self::RECENT].map(|count| {
            let middle = without_extremes(self.recent.iter().copied(), count)?;
            let mean = middle.iter().sum::<Duration>() / middle.len() as u32;
            Some(hundredths(mean + Duration::from_millis(5)))
        })
    }
}

/// The first `count` scores, without their highest and lowest. `None` if there are too few.
pub fn without_extremes<T: Ord>(scores: impl Iterator<Item = T>, count: usize) -> Option<Vec<T>> {
    let mut scores: Vec<T> = scores.take(count).collect();
    scores.sort();
    (scores.len() == count).then(|| scores.drain(1..count - 1).collect())
}
