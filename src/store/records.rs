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
}

impl Log for RecordsFile {}

impl FileKind for RecordsFile {
    type Value = Vec<Record>;
    const NAME: &'static str = "records";
    const TITLE: &'static str = "The records file";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Vec<Record>> {
        format::each_line(lines, |line: Line| {
            let Line { id, date, moves, shortest, undos, assisted, .. } = line;
            let puzzle = format::puzzle(&line.start, &line.goal)?;
            let time = Duration::from_millis(line.time_ms);
            let is_possible = shortest == distance(puzzle) && moves >= shortest;
            is_possible.then_some(Record {
                id,
                date,
                puzzle,
                moves,
                shortest,
                time,
                undos,
                assisted,
            })
        })
    }

    fn encode(&self, records: &Vec<Record>, out: &mut Vec<u8>) {
        for &Record { id, date, puzzle, moves, shortest, time, undos, assisted } in records {
            let (start, goal) = format::ends(puzzle);
            let time_ms = format::milliseconds(time);
            let line = Line { id, date, start, goal, moves, shortest, time_ms, undos, assisted };
            format::push_line(out, &line);
        }
    }
}
