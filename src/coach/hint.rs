//! A hint, which gives the best move at once, and its reason on request.

use super::Chain;
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    BestMove,
    WholeChain,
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
}
