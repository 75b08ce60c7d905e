use super::Chain;
use crate::game::Game;
use crate::puzzle::{Move, Puzzle};
use crate::solver;

/// Whether a move lies on a shortest solution. If there are several, any of them counts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Judgement {
    Shortest,
    Slip {
        /// The moves wasted: 1 or 2 under the classic rules, and possibly far more with one-way routes.
        waste: u64,
        /// What should have been played instead, and why.
        reason: Chain,
    },
}

impl Judgement {
    /// Judges `step`, which must be legal in `before`'s start position. `before` must be unsolved.
    pub fn of(before: Puzzle, step: Move) -> Self {
        match (waste(before, step), Chain::of(before)) {
            (waste @ 1.., Some(reason)) => Self::Slip { waste, reason: reason.against(&[step]) },
            _ => Self::Shortest,
        }
    }
}

fn waste(before: Puzzle, step: Move) -> u64 {
    solver::waste(before, before.start().with(step.disk, step.to), 1)
}

/// How many moves to undo to get back to just before the latest run of wasteful moves. `None` if no
/// move was wasteful.
pub fn moves_since_slip(game: &Game) -> Option<usize> {
    let mut position = game.position();
    let slips = game.moves().iter().rev().map(|&step| {
        position = position.with(step.disk, step.from);
        waste(game.puzzle().starting_at(position), step) > 0
    });
    let latest_run = slips.zip(1..).skip_while(|&(slip, _)| !slip).take_while(|&(slip, _)| slip);
    latest_run.last().map(|(_, back)| back)
}
