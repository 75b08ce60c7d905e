//! A hint, which reveals the best move in three stages.

use super::Chain;
use crate::puzzle::{Disk, Puzzle, Rod};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    /// Say only where the largest misplaced disk has to go.
    FirstLink,
    WhichDisk,
    WholeChain,
}

impl HintStep {
    pub fn next(self) -> Self {
        match self {
            Self::FirstLink => Self::WhichDisk,
            Self::WhichDisk | Self::WholeChain => Self::WholeChain,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub step: HintStep,
    pub chain: Chain,
}

impl Hint {
    /// `None` for a solved puzzle.
    pub fn new(puzzle: Puzzle, step: HintStep) -> Option<Self> {
        Chain::of(puzzle).map(|chain| Self { step, chain })
    }

    /// The disk to mark on the board.
    pub fn disk(&self) -> Disk {
        match self.step {
            HintStep::FirstLink => self.chain.lead().disk,
            HintStep::WhichDisk | HintStep::WholeChain => self.chain.next_move().disk,
        }
    }

    pub fn target(&self) -> Option<Rod> {
        (self.step == HintStep::WholeChain).then(|| self.chain.next_move().to)
    }
}
