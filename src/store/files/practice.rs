//! `practice.jsonl`: a line for each lesson finished, drill answered and slip worth drilling.

use std::time::Duration;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{Letters, ends, milliseconds, puzzle};
use crate::coach::{Answer, Drill, DrillKind, Milestone};
use crate::store::disk::{Kind, Log};

pub struct PracticeFile;

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Line {
    Lesson(String),
    Answer {
        kind: DrillKind,
        start: Letters,
        goal: Letters,
        right: bool,
        time_ms: u64,
        date: Timestamp,
    },
    Mistake {
        start: Letters,
        goal: Letters,
    },
}

impl Log for PracticeFile {
    type Line = Line;
    type Item = Milestone;

    fn kind(&self) -> Kind {
        Kind::new("practice", "The practice file", &["lesson", "answer", "mistake"])
    }

    fn item(line: Line) -> Option<Milestone> {
        match line {
            Line::Lesson(id) => Some(Milestone::Lesson(id)),
            Line::Answer { kind, start, goal, right, time_ms, date } => {
                let drill = Drill { kind, puzzle: puzzle(start, goal)? };
                let time = Duration::from_millis(time_ms);
                Some(Milestone::Answered(Answer { drill, right, time }, date))
            }
            Line::Mistake { start, goal } => puzzle(start, goal).map(Milestone::Mistake),
        }
    }

    fn line(milestone: &Milestone) -> Line {
        match *milestone {
            Milestone::Lesson(ref id) => Line::Lesson(id.clone()),
            Milestone::Answered(Answer { drill, right, time }, date) => {
                let ((start, goal), time_ms) = (ends(drill.puzzle), milliseconds(time));
                Line::Answer { kind: drill.kind, start, goal, right, time_ms, date }
            }
            Milestone::Mistake(puzzle) => {
                let (start, goal) = ends(puzzle);
                Line::Mistake { start, goal }
            }
        }
    }
}
