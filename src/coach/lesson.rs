//! The course in `assets/lessons.toml`.

use std::sync::LazyLock;

use itertools::Itertools;
use serde::Deserialize;

use super::{Stage, Turn};
use crate::humanize::circle;
use crate::puzzle::{Disk, Move, ParseError, Puzzle, Rules};
use crate::solver::Plan;

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The name under which the finished lesson is saved.
    pub id: String,
    pub title: String,
    pub about: String,
    /// Whether the lesson is optional, outside the core course.
    #[serde(default)]
    pub extra: bool,
    #[serde(rename = "step")]
    pub steps: Vec<Step>,
}

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Step {
    #[serde(deserialize_with = "read_puzzle")]
    pub puzzle: Puzzle,
    pub requirement: Requirement,
    pub aid: Option<Aid>,
    /// The rule of thumb that this step teaches. After a wrong move it is quoted before the usual
    /// reason.
    pub short_cut: Option<ShortCut>,
    pub text: String,
    /// Replaces `text` in plain mode, for a step whose `text` mentions keys or the picture.
    pub spoken: Option<String>,
    /// The takeaway, shown once the player completes the step.
    pub moral: String,
}

/// What the player must do to pass a lesson step or a drill.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Requirement {
    /// Reach the goal in any number of moves.
    Finish,
    /// Reach the goal in the fewest moves.
    Shortest,
    /// Make one move that lies on a shortest path.
    BestMove,
}

/// Help that is shown before each move, so that the player sees a method before having to use it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Aid {
    Chain,
    /// Show the move that the step's rule of thumb gives.
    ShortCut,
    /// Like `ShortCut`, but only until the rule starts to repeat itself.
    Opening,
}

/// A rule of thumb that gives the best move when a whole tower goes from one rod to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum ShortCut {
    OddAndEven,
    Circle,
    Counter,
}

impl ShortCut {
    /// This rule's advice for the next move, after `made` moves of `puzzle`'s shortest solution.
    /// `between_digits` separates the binary digits in `Counter`'s advice.
    pub fn says(self, puzzle: Puzzle, made: u64, between_digits: &str) -> Option<String> {
        let stage = Stage::after(&Plan::new(puzzle), made)?;
        let step = stage.formula.result();
        let count = puzzle.disk_count();
        Some(match (self, stage.turn()) {
            (Self::OddAndEven, _) if count.get() % 2 == 1 => {
                format!("{count} is odd, so disk 1 goes first to the goal, {}.", step.to)
            }
            (Self::OddAndEven, _) => {
                format!("{count} is even, so disk 1 goes first to the spare, {}.", step.to)
            }
            (Self::Circle, Turn::Smallest) => {
                format!(
                    "Disk 1's turn. Its circle is {}.",
                    circle(stage.tower.circle(Disk::SMALLEST))
                )
            }
            (Self::Circle, Turn::Other { .. }) => {
                "Leave disk 1, and make the only other move.".into()
            }
            (Self::Counter, _) => {
                let m = stage.formula.m;
                let bits = usize::from(count.get());
                let digits = format!("{m:0bits$b}").chars().join(between_digits);
                let Move { disk, to, .. } = step;
                format!(
                    "Move {m} is {digits}. The rightmost 1 is in place {disk}: disk {disk}, to {to}."
                )
            }
        })
    }
}

pub fn lessons() -> &'static [Lesson] {
    #[derive(Deserialize)]
    struct Course {
        lesson: Vec<Lesson>,
    }
    static COURSE: LazyLock<Course> = LazyLock::new(|| {
        toml::from_str(include_str!("../../assets/lessons.toml")).expect("tests read every lesson")
    });
    &COURSE.lesson
}

/// The index of the lesson about moving the largest disk twice.
pub fn stopover_lesson() -> Option<usize> {
    lessons().iter().position(|lesson| lesson.id == "twice")
}

/// Reads a puzzle that is written as `[start, goal]` or `[start, goal, rules]`.
pub(super) fn read_puzzle<'de, D: serde::Deserializer<'de>>(input: D) -> Result<Puzzle, D::Error> {
    #[derive(Deserialize)]
    struct Written(String, String, #[serde(default)] Option<String>);

    let Written(start, goal, rules) = Written::deserialize(input)?;
    let read = || {
        let rules = rules.map_or(Ok(Rules::CLASSIC), |name| name.parse())?;
        Puzzle::new(start.parse()?, goal.parse()?)
            .and_then(|puzzle| puzzle.under(rules))
            .ok_or(ParseError::DiskCount)
    };
    read().map_err(serde::de::Error::custom)
}
