//! `rush.jsonl`: a line for each run.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::milliseconds;
use crate::game::{RushRecord, Unfair};
use crate::store::disk::{Kind, Log};

pub struct RushFile;

#[derive(Serialize, Deserialize)]
pub struct Line {
    date: Timestamp,
    /// As text, because many JSON tools round integers above 2^53.
    seed: String,
    score: u32,
    misses: u32,
    time_ms: u64,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unfair: Option<Unfair>,
}

impl Log for RushFile {
    type Line = Line;
    type Item = RushRecord;

    fn kind(&self) -> Kind {
        Kind::new("rush", "The file of Rush scores", &["seed", "score"])
    }

    fn item(Line { date, seed, score, misses, time_ms, unfair }: Line) -> Option<RushRecord> {
        let time = Duration::from_millis(time_ms);
        Some(RushRecord { date, seed: seed.parse().ok()?, score, misses, time, unfair })
    }

    fn line(&RushRecord { date, seed, score, misses, time, unfair }: &RushRecord) -> Line {
        Line { date, seed: seed.to_string(), score, misses, time_ms: milliseconds(time), unfair }
    }
}
