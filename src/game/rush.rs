//! What runs of Rush leave in the history.

use std::time::Duration;

use jiff::Timestamp;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RushRecord {
    pub date: Timestamp,
    pub seed: u64,
    pub score: u32,
    pub misses: u32,
    pub time: Duration,
}

impl RushRecord {
    /// The mean score of the last `count` runs without their best and worst, if there are that many.
    pub fn average(runs: &[Self], count: usize) -> Option<f64> {
        let latest = &runs[runs.len().checked_sub(count)?..];
        let mut scores: Vec<_> = latest.iter().map(|run| run.score).collect();
        scores.sort();
        let middle = scores.get(1..count - 1)?;
        Some(middle.iter().copied().map(f64::from).sum::<f64>() / middle.len() as f64)
    }

    /// The mean time of an answer, right or wrong.
    pub fn pace(&self) -> Option<Duration> {
        self.time.checked_div(self.score.saturating_add(self.misses))
    }

    pub fn best_score(records: &[Self]) -> Option<u32> {
        records.iter().map(|record| record.score).max()
    }
}
