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
    /// The mean time of an answer, right or wrong.
    pub fn pace(&self) -> Option<Duration> {
        self.time.checked_div(self.score.saturating_add(self.misses))
    }

    pub fn best_score(records: &[Self]) -> Option<u32> {
        records.iter().map(|record| record.score).max()
    }
}
