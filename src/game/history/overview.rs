//! The totals and trend chart that the Stats tab shows for one category of game.

use std::time::Duration;

use super::{GameState, Record, Standing};
use crate::game::{Category, Figures};

/// The most games that a trend chart shows. More would crowd it.
pub const TREND_LENGTH: usize = 100;

#[derive(Debug)]
pub struct Overview {
    pub category: Category,
    pub standing: Standing,
    pub totals: Totals,
    /// A chart point for each recent unassisted win with a fair time, oldest first.
    pub trend: Vec<TrendPoint>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Totals {
    pub attempts: usize,
    pub wins: u64,
    pub perfect: u64,
    pub abandoned: u64,
    pub longest_streak: u64,
    streak: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrendPoint {
    pub score: Duration,
    pub is_perfect: bool,
    /// The time of the best game up to this point. It can go up, because a slower game with fewer moves
    /// ranks higher.
    pub best: Duration,
}

impl Totals {
    pub fn add(&mut self, state: GameState, is_perfect: bool) {
        self.attempts += 1;
        self.wins += u64::from(state == GameState::Won);
        self.perfect += u64::from(is_perfect);
        self.abandoned += u64::from(state.is_abandoned());
        if matches!(state, GameState::Won | GameState::GivenUp) {
            self.streak = if is_perfect { self.streak + 1 } else { 0 };
            self.longest_streak = self.longest_streak.max(self.streak);
        }
    }
}

/// A chart point for each of `wins`, which must have fair times and be oldest first. `earlier_best` is
/// the best game before the first of them.
pub fn trend(earlier_best: Option<Record>, wins: &[Record]) -> Vec<TrendPoint> {
    let mut best = earlier_best.map(|best| best.figures).filter(Figures::is_fair);
    let point = |&Record { figures: win, .. }: &Record| {
        if win.beats(best.as_ref()) {
            best = Some(win);
        }
        Some(TrendPoint { score: win.score()?, is_perfect: win.is_perfect(), best: best?.score()? })
    };
    wins.iter().filter_map(point).collect()
}
