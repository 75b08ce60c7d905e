//! The short questions of Practice, their answers, and how a round of them went.

use std::time::Duration;

use strum::{Display, EnumString};

use super::Requirement;
use crate::humanize::counted;
use crate::puzzle::Puzzle;
use crate::solver::distance;

/// The seconds allowed for reading a drill. An answer is slow if it takes this plus `SECONDS_A_STEP`
/// for each disk (in an endgame, for each move).
const SECONDS_TO_READ: u64 = 6;
const SECONDS_A_STEP: u64 = 2;

/// The variants' names are stored in the database, so do not rename them.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq, clap::ValueEnum)]
#[strum(serialize_all = "snake_case")]
pub enum DrillKind {
    FirstMove,
    BestMove,
    Endgame,
    #[value(name = "mistakes")]
    OwnMistake,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    pub kind: DrillKind,
    pub puzzle: Puzzle,
}

/// How the first try at a drill went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub drill: Drill,
    pub right: bool,
    pub time: Duration,
}

impl DrillKind {
    pub const ALL: [Self; 4] = [Self::FirstMove, Self::BestMove, Self::Endgame, Self::OwnMistake];

    pub fn name(self) -> &'static str {
        match self {
            Self::FirstMove => "First move",
            Self::BestMove => "Best move",
            Self::Endgame => "Endgame",
            Self::OwnMistake => "Your mistakes",
        }
    }

    pub fn about(self) -> &'static str {
        match self {
            Self::FirstMove => "the opening move of a whole tower",
            Self::BestMove => "the one right move in a scramble",
            Self::Endgame => "the last few moves, with no mistake",
            Self::OwnMistake => "the positions where you made a mistake",
        }
    }

    fn tip(self) -> &'static str {
        match self {
            Self::FirstMove => {
                "in an odd tower disk 1 goes first to the goal, in an even one to the spare"
            }
            Self::BestMove => "find the largest disk off its goal, and work down from it",
            Self::Endgame => "look for the largest disk off its goal after each move",
            Self::OwnMistake => "stop to ask which disk you are clearing the way for",
        }
    }
}

impl Drill {
    pub fn requirement(self) -> Requirement {
        if self.kind == DrillKind::Endgame { Requirement::Shortest } else { Requirement::BestMove }
    }

    pub fn question(self) -> String {
        let goal = self.puzzle.goal().tower_rod();
        let to = goal.map_or("shown".into(), |rod| rod.to_string());
        match self.kind {
            DrillKind::FirstMove => {
                let disks = counted(self.puzzle.disk_count().get(), "disk");
                format!("A tower of {disks} is going to {to}. Make the first move.")
            }
            DrillKind::BestMove => format!("The goal is {to}. Make the best move."),
            DrillKind::Endgame => {
                format!("The goal is {to}. Finish in {}.", counted(distance(self.puzzle), "move"))
            }
            DrillKind::OwnMistake => {
                format!("You once made a mistake here. The goal is {to}. Make the best move.")
            }
        }
    }
}

impl Answer {
    /// Whether the answer was right but slow, so that the drill should be asked again.
    pub fn is_slow(&self) -> bool {
        let effort = match self.drill.requirement() {
            Requirement::BestMove => self.drill.puzzle.disk_count().get().into(),
            Requirement::Finish | Requirement::Shortest => distance(self.drill.puzzle),
        };
        let slow = effort.saturating_mul(SECONDS_A_STEP).saturating_add(SECONDS_TO_READ);
        self.right && self.time.as_secs() >= slow
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundReport {
    pub right: usize,
    pub asked: usize,
    /// The mean time to answer.
    pub pace: Duration,
    pub advice: String,
}

impl RoundReport {
    pub fn of(answers: &[Answer]) -> Self {
        let trouble = |kind: DrillKind| {
            let of_kind = || answers.iter().filter(move |answer| answer.drill.kind == kind);
            (of_kind().filter(|a| !a.right).count(), of_kind().filter(|a| a.is_slow()).count())
        };
        let worst = DrillKind::ALL.into_iter().max_by_key(|&kind| trouble(kind));
        let advice = match worst.map(|kind| (kind, trouble(kind))) {
            None | Some((_, (0, 0))) => {
                "Nothing went wrong. Keep going, and the drills grow.".into()
            }
            Some((kind, (0, _))) => {
                format!("To be quicker at {}: {}.", kind.about(), kind.tip())
            }
            Some((kind, _)) => format!("Work on {}: {}.", kind.about(), kind.tip()),
        };
        let time: Duration = answers.iter().map(|answer| answer.time).sum();
        Self {
            right: answers.iter().filter(|answer| answer.right).count(),
            asked: answers.len(),
            pace: time / answers.len().max(1) as u32,
            advice,
        }
    }
}
