//! `practice.jsonl`: a line for each lesson finished, drill answered and slip worth drilling.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::format::{self, Decoded, FileKind, Log};
use crate::coach::{Answer, Drill, DrillKind, Milestone};

pub struct PracticeFile;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Line {
    Lesson(String),
    Answer {
        #[serde(with = "DrillKindName")]
        kind: DrillKind,
        start: String,
        goal: String,
        right: bool,
        time_ms: u64,
        date: Timestamp,
    },
    Mistake {
        start: String,
        goal: String,
    },
}

/// The names of the drill kinds in the file.
#[derive(Serialize, Deserialize)]
#[serde(remote = "DrillKind", rename_all = "snake_case")]
enum DrillKindName {
    FirstMove,
    BestMove,
    Endgame,
    OwnMistake,
}

impl Log for PracticeFile {}

impl FileKind for PracticeFile {
    type Value = Vec<Milestone>;
    const NAME: &'static str = "practice";
    const TITLE: &'static str = "The practice file";

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Vec<Milestone>> {
        let unsolved =
            |start: &str, goal: &str| format::puzzle(start, goal).filter(|p| !p.is_solved());
        format::each_line(lines, |line| match line {
            Line::Lesson(id) => Some(Milestone::Lesson(id)),
            Line::Answer { kind, start, goal, right, time_ms, date } => {
                let drill = Drill { kind, puzzle: unsolved(&start, &goal)? };
                let time = Duration::from_millis(time_ms);
                Some(Milestone::Answered(Answer { drill, right, time }, date))
            }
            Line::Mistake { start, goal } => unsolved(&start, &goal).map(Milestone::Mistake),
        })
    }

    fn encode(&self, milestones: &Vec<Milestone>, out: &mut Vec<u8>) {
        for milestone in milestones {
            let line = match *milestone {
                Milestone::Lesson(ref id) => Line::Lesson(id.clone()),
                Milestone::Answered(Answer { drill, right, time }, date) => {
                    let (start, goal) = format::ends(drill.puzzle);
                    let time_ms = format::milliseconds(time);
                    Line::Answer { kind: drill.kind, start, goal, right, time_ms, date }
                }
                Milestone::Mistake(puzzle) => {
                    let (start, goal) = format::ends(puzzle);
                    Line::Mistake { start, goal }
                }
            };
            format::push_line(out, &line);
        }
    }
}
