//! How the player has done in one category.

use std::time::Duration;

use super::Record;
use crate::game::Category;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub games: u64,
    pub perfect: u64,
    /// Perfect games in a row, up to the latest.
    pub streak: u64,
    pub longest_streak: u64,
    pub best: Option<Record>,
    pub recent: Recent,
}

/// The scores of the last twelve fair and unassisted wins, latest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Recent([Option<Duration>; 12]);

/// A win, set against the games before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    pub merit: Merit,
    /// The best that it had to beat.
    pub rival: Option<Record>,
    pub streak: u64,
    /// With this win.
    pub recent: Recent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Merit {
    #[default]
    Ordinary,
    FirstBest,
    NewBest,
    /// An earlier win of this game was undone, and is the one that counts.
    WonBefore,
}

impl Standing {
    pub fn placing_of_second_win(self) -> Placing {
        Placing {
            merit: Merit::WonBefore,
            rival: self.best,
            streak: self.streak,
            recent: self.recent,
        }
    }

    /// Counts the category's next win.
    pub fn add(&mut self, win: &Record) -> Placing {
        let rival = self.best;
        let merit = match rival {
            _ if !win.figures.beats(rival.as_ref().map(|best| &best.figures)) => Merit::Ordinary,
            Some(_) => Merit::NewBest,
            None => Merit::FirstBest,
        };
        if merit != Merit::Ordinary {
            self.best = Some(*win);
        }
        self.games += 1;
        self.perfect += u64::from(win.figures.is_perfect());
        self.streak = if win.figures.is_perfect() { self.streak + 1 } else { 0 };
        self.longest_streak = self.longest_streak.max(self.streak);
        if let Some(score) = win.figures.score().filter(|_| !win.figures.assisted) {
            self.recent.0.rotate_right(1);
            self.recent.0[0] = Some(score);
        }
        Placing { merit, rival, streak: self.streak, recent: self.recent }
    }
}

impl Recent {
    /// The means of the last 5 and the last 12 without their best and worst, each rounded to the nearest
    /// score. `None` until there are that many.
    pub fn averages(self, category: Category) -> [Option<Duration>; 2] {
        let unit = category.precision().as_nanos();
        [5, 12].map(|count| {
            let middle = without_extremes(self.0.into_iter().flatten(), count)?;
            let mean = middle.iter().map(Duration::as_nanos).sum::<u128>() / middle.len() as u128;
            ((mean + unit / 2) / unit * unit).try_into().ok().map(Duration::from_nanos)
        })
    }
}

/// The first `count` of `scores`, less the highest and the lowest. `None` if there are fewer.
pub(super) fn without_extremes<T: Ord>(
    scores: impl Iterator<Item = T>,
    count: usize,
) -> Option<Vec<T>> {
    let mut scores: Vec<T> = scores.take(count).collect();
    scores.sort();
    (scores.len() == count).then(|| scores.drain(1..count - 1).collect())
}
