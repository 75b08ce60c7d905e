//! What runs of Rush leave in the history.

use std::time::Duration;

use jiff::Timestamp;

use super::standing::without_extremes;
use crate::game::{GameId, Unfair};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RushRecord {
    pub id: GameId,
    pub date: Timestamp,
    pub seed: u64,
    pub score: u32,
    pub misses: u32,
    pub time: Duration,
    pub unfair: Option<Unfair>,
}

impl RushRecord {
    /// The mean score of the last `count` fair runs without their best and worst, if there are as many.
    pub fn average(runs: &[Self], count: usize) -> Option<f64> {
        let middle = without_extremes(runs.iter().rev().filter_map(Self::fair_score), count)?;
        Some(middle.iter().copied().map(f64::from).sum::<f64>() / middle.len() as f64)
    }

    /// The mean time of an answer, right or wrong.
    pub fn pace(&self) -> Option<Duration> {
        self.time.checked_div(self.score.saturating_add(self.misses))
    }

    pub fn best_score(records: &[Self]) -> Option<u32> {
        records.iter().filter_map(Self::fair_score).max()
    }

    pub fn fair_score(&self) -> Option<u32> {
        self.unfair.is_none().then_some(self.score)
    }
}
