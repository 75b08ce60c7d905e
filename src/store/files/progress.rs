//! A line for each milestone.

use std::time::Duration;

use jiff::Timestamp;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::{Letters, ends, milliseconds, puzzle};
use crate::coach::{Answer, Drill, DrillKind, LadderWin, Mark, Milestone};
use crate::store::disk::{Kind, Log};

/// There are two, since earlier releases take an unknown line in the first for damage.
#[derive(Clone, Copy)]
pub enum ProgressFile {
    /// `practice.jsonl`: lessons finished, drills answered and slips worth drilling.
    Practice,
    /// `puzzles.jsonl`: wins on the ladder, and daily puzzles solved late.
    Puzzles,
}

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
    Ladder {
        id: String,
        moves: u64,
        star: bool,
        date: Timestamp,
    },
    LateDaily(Date),
}

impl ProgressFile {
    pub const ALL: [Self; 2] = [Self::Practice, Self::Puzzles];

    pub fn of(milestone: &Milestone) -> Self {
        match milestone {
            Milestone::Lesson(_) | Milestone::Answered(..) | Milestone::Mistake(_) => {
                Self::Practice
            }
            Milestone::Climbed(_) | Milestone::LateDaily(_) => Self::Puzzles,
        }
    }
}

impl Log for ProgressFile {
    type Line = Line;
    type Item = Milestone;

    fn kind(&self) -> Kind {
        match self {
            Self::Practice => {
                Kind::new("practice", "The practice file", &["lesson", "answer", "mistake"])
            }
            Self::Puzzles => {
                Kind::new("puzzles", "The file of solved puzzles", &["ladder", "late_daily"])
            }
        }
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
            Line::Ladder { id, moves, star, date } => {
                let mark = if star { Mark::Star } else { Mark::Solved };
                Some(Milestone::Climbed(LadderWin { id, moves, mark, date }))
            }
            Line::LateDaily(date) => Some(Milestone::LateDaily(date)),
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
            Milestone::Climbed(LadderWin { ref id, moves, mark, date }) => {
                Line::Ladder { id: id.clone(), moves, star: mark == Mark::Star, date }
            }
            Milestone::LateDaily(date) => Line::LateDaily(date),
        }
    }
}
