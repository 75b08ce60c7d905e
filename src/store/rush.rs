//! `rush.jsonl`: a line for each run.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, FileKind, Log};
use crate::game::RushRecord;

pub struct RushFile;

#[derive(Serialize, Deserialize)]
struct Line {
    date: Timestamp,
    /// As text, because many JSON tools round integers above 2^53.
    seed: String,
    score: u32,
    misses: u32,
    time_ms: u64,
}

impl Log for RushFile {}

impl FileKind for RushFile {
    type Value = Vec<RushRecord>;
    const NAME: &'static str = "rush";
    const TITLE: &'static str = "The file of Rush scores";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Vec<RushRecord>> {
        format::each_line(lines, |Line { date, seed, score, misses, time_ms }| {
            let time = Duration::from_millis(time_ms);
            Some(RushRecord { date, seed: seed.parse().ok()?, score, misses, time })
        })
    }

    fn encode(&self, records: &Vec<RushRecord>, out: &mut Vec<u8>) {
        for &RushRecord { date, seed, score, misses, time } in records {
            let time_ms = format::milliseconds(time);
            format::push_line(out, &Line { date, seed: seed.to_string(), score, misses, time_ms });
        }
    }
}
