//! The saved result of each Rush run, and how it is written and read.

use std::time::Duration;

use jiff::Timestamp;
use rusqlite::{Connection, Result};

use super::columns::{Text, integer, optional, parsed};
use super::write::execute;
use super::{Change, Reader};
use crate::game::{GameId, Unfair, without_extremes};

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
    /// The mean score of the last `count` fair runs, without the best and worst. `None` if there are
    /// fewer than `count`.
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

impl Change {
    /// Saves or updates a run. If an earlier saved run has the same seed, this one is marked unfair.
    pub fn run(record: RushRecord) -> Self {
        Self::new(move |db| {
            let is_repeat = Reader(db).is_repeat(record.id, record.seed)?;
            let unfair = if is_repeat { Some(Unfair::Repeated) } else { record.unfair };
            insert_run(db, RushRecord { unfair, ..record })?;
            Ok(unfair != record.unfair)
        })
    }
}

impl Reader<'_> {
    pub fn runs(self) -> Result<Vec<RushRecord>> {
        let sql = "SELECT id, date, seed, score, misses, time_ms, unfair FROM rush ORDER BY seq";
        self.rows(sql, [], |row| {
            let (id, date, seed) = (parsed(row, 0)?, row.get(1)?, parsed(row, 2)?);
            let (score, misses, time) =
                (row.get(3)?, row.get(4)?, Duration::from_millis(row.get(5)?));
            Ok(RushRecord { id, date, seed, score, misses, time, unfair: optional(row, 6)? })
        })
    }

    /// Whether the earliest saved run with `seed` is a run other than `id`.
    pub fn is_repeat(self, id: GameId, seed: u64) -> Result<bool> {
        let first = "SELECT id != ? FROM rush WHERE seed = ? ORDER BY seq LIMIT 1";
        Ok(self.rows(first, (Text(id), Text(seed)), |row| row.get(0))?.pop().unwrap_or(false))
    }

    pub fn best_score(self, except: Option<GameId>) -> Result<Option<u32>> {
        let best = "SELECT max(score) FROM rush WHERE unfair IS NULL AND id IS NOT ?";
        self.0.query_one(best, [except.map(Text)], |row| row.get(0))
    }
}

pub(super) fn insert_run(db: &Connection, record: RushRecord) -> Result<()> {
    let RushRecord { id, date, seed, score, misses, time, unfair } = record;
    let sql = "INSERT INTO rush VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) \
               DO UPDATE SET date = ?2, score = ?4, misses = ?5, time_ms = ?6, unfair = ?7";
    let time_ms = integer(time.as_millis());
    execute(db, sql, (Text(id), date, Text(seed), score, misses, time_ms, unfair.map(Text)))
}
