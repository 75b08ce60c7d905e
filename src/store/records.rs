//! `records.jsonl`: a line for each win.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, FileKind, Log};
use crate::game::{GameId, Record};
use crate::solver::distance;

pub struct RecordsFile;

#[derive(Serialize, Deserialize)]
struct Line {
    id: GameId,
    date: Timestamp,
    start: String,
    goal: String,
    moves: u64,
    shortest: u64,
    time_ms: u64,
    undos: u64,
    assisted: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    has_replay: bool,
}

impl Log for RecordsFile {}

impl FileKind for RecordsFile {
    type Value = Vec<Record>;
    const NAME: &'static str = "records";
    const TITLE: &'static str = "The records file";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Vec<Record>> {
        format::each_line(lines, Line::into_record)
    }

    fn encode(&self, records: &Vec<Record>, out: &mut Vec<u8>) {
        records.iter().for_each(|record| format::push_line(out, &Line::of(record)));
    }
}

impl Line {
    fn of(record: &Record) -> Self {
        let Record { id, date, puzzle, moves, shortest, time, undos, assisted, has_replay } =
            *record;
        let (start, goal) = format::ends(puzzle);
        let time_ms = format::milliseconds(time);
        Self { id, date, start, goal, moves, shortest, time_ms, undos, assisted, has_replay }
    }

    /// `None` if no game could have had these figures.
    fn into_record(self) -> Option<Record> {
        let Self { id, date, moves, shortest, undos, assisted, has_replay, .. } = self;
        let puzzle = format::puzzle(&self.start, &self.goal)?;
        let time = Duration::from_millis(self.time_ms);
        let record =
            Record { id, date, puzzle, moves, shortest, time, undos, assisted, has_replay };
        (shortest == distance(puzzle) && moves >= shortest).then_some(record)
    }
}
