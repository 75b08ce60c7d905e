//! How the player has done in one category.

use std::time::Duration;

use super::Record;
use crate::game::Figures;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Standing {
    pub games: u64,
    pub perfect: u64,
    /// Perfect games in a row, up to the latest.
    pub streak: u64,
    pub longest_streak: u64,
    pub best: Option<Record>,
}

/// A win, set against the games before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Placing {
    pub merit: Merit,
    /// The best that it had to beat.
    pub rival: Option<Record>,
    pub streak: u64,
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
        Placing { merit: Merit::WonBefore, rival: self.best, streak: self.streak }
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
        Placing { merit, rival, streak: self.streak }
    }
}

/// The mean score of the last `count` fair and unassisted wins without their best and worst,
/// rounded to the nearest score. `None` until there are that many.
pub fn average<'a>(
    wins: impl DoubleEndedIterator<Item = &'a Record>,
    count: usize,
) -> Option<Duration> {
    let mut wins = wins.rev().map(|win| &win.figures).filter(|win| !win.assisted).peekable();
    let unit = wins.peek()?.category().precision().as_nanos();
    let middle = without_extremes(wins.filter_map(Figures::score), count)?;
    let mean = middle.iter().map(Duration::as_nanos).sum::<u128>() / middle.len() as u128;
    ((mean + unit / 2) / unit * unit).try_into().ok().map(Duration::from_nanos)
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
