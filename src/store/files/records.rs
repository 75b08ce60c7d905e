//! `records.jsonl` and `other-records.jsonl`: a line for each win.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Family, Letters, Routes, ends, is_false, milliseconds, puzzle_under};
use crate::game::{Figures, GameId, Record, Unfair};
use crate::solver::distance;
use crate::store::disk::{Kind, Log};

pub struct RecordsFile(pub Family);

#[derive(Serialize, Deserialize)]
pub struct Line {
    id: GameId,
    date: Timestamp,
    start: Letters,
    goal: Letters,
    #[serde(default, skip_serializing_if = "Routes::are_classic")]
    rules: Routes,
    moves: u64,
    shortest: u64,
    time_ms: u64,
    undos: u64,
    assisted: bool,
    #[serde(default, skip_serializing_if = "is_false")]
    has_replay: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    unfair: Option<Unfair>,
}

impl Log for RecordsFile {
    type Line = Line;
    type Item = Record;

    fn kind(&self) -> Kind {
        const KEYS: &[&str] = &["id", "moves"];
        match self.0 {
            Family::Classic => Kind::new("records", "The records file", KEYS),
            Family::OtherRules => {
                Kind::new("other-records", "The records file for other rules", KEYS)
            }
        }
    }

    fn item(line: Line) -> Option<Record> {
        let Line { id, date, moves, shortest, undos, assisted, has_replay, unfair, .. } = line;
        let (puzzle, time) =
            (puzzle_under(line.rules, line.start, line.goal)?, Duration::from_millis(line.time_ms));
        let figures = Figures { puzzle, moves, shortest, time, undos, assisted, unfair };
        let is_possible = shortest == distance(puzzle) && moves >= shortest;
        is_possible.then_some(Record { id, date, figures, has_replay })
    }

    fn line(&Record { id, date, figures, has_replay }: &Record) -> Line {
        let Figures { puzzle, moves, shortest, time, undos, assisted, unfair } = figures;
        let ((start, goal), time_ms) = (ends(puzzle), milliseconds(time));
        Line {
            id,
            date,
            start,
            goal,
            rules: Routes::of(puzzle),
            moves,
            shortest,
            time_ms,
            undos,
            assisted,
            has_replay,
            unfair,
        }
    }
}
