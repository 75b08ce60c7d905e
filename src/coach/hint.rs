use super::Goals;
use crate::puzzle::{Disk, Puzzle, Rod};

/// How much a hint gives away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    SubGoal,
    WhichDisk,
    TheMove,
}

impl HintStep {
    pub fn next(self) -> Self {
        match self {
            Self::SubGoal => Self::WhichDisk,
            Self::WhichDisk | Self::TheMove => Self::TheMove,
        }
    }
}

/// A hint's words, and what to mark on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: HintStep,
    pub text: String,
    pub disk: Disk,
    pub target: Option<Rod>,
}

impl Hint {
    /// `None` for a solved puzzle.
    pub fn new(puzzle: Puzzle, step: HintStep) -> Option<Self> {
        let goals = Goals::of(puzzle)?;
        let (lead, next) = (goals.lead(), goals.next_move());
        let (text, disk, target) = match step {
            HintStep::SubGoal => {
                let nearest = goals.waiting().unwrap_or(lead);
                let mut text = goals.sentence(lead);
                if nearest != lead {
                    text = format!("{text} On the way: {}", goals.sentence(nearest));
                }
                (text, nearest.disk, None)
            }
            HintStep::WhichDisk if next == lead => {
                (format!("Move disk {} itself.", next.disk), next.disk, None)
            }
            HintStep::WhichDisk => {
                let blocked = goals.stack()[goals.stack().len() - 2].disk;
                (
                    format!("Move disk {}: it is in the way of disk {blocked}.", next.disk),
                    next.disk,
                    None,
                )
            }
            HintStep::TheMove => (format!("Move {next}."), next.disk, Some(next.to)),
        };
        Some(Self { step, text, disk, target })
    }
}
