//! What the recursive function is doing between two moves, worked out without running it.
//!
//! ```text
//! hanoi(n, source, goal, spare):
//!     if n == 0: return
//!     hanoi(n - 1, source, spare, goal)
//!     move(n, source, goal)
//!     hanoi(n - 1, spare, goal, source)
//! ```
//!
//! The count of moves made is the stack: its bit for disk d is 1 if the call for d disks is in its
//! second half. So a step is three numbers, and any of them can be reached at once.

use super::Stage;
use crate::puzzle::{Disk, Move, Rod};
use crate::solver::{Leg, Plan, Transfer};

/// One thing that the function does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallStep {
    /// What the outermost call moves.
    pub tower: Transfer,
    /// Of that tower's moves.
    pub made: u64,
    /// The `n` of the innermost call, which is 0 in the base case.
    pub height: u8,
    pub doing: Doing,
}

/// A call on the stack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Call {
    pub height: u8,
    pub source: Rod,
    pub goal: Rod,
    pub doing: Doing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Starting,
    /// Waiting for its first call.
    Clearing,
    /// About to move its disk.
    Moving,
    /// Waiting for its second call.
    Stacking,
    Returning,
}

/// Every call and return that follows `made` moves of a plan, and last the next move if there is one.
pub fn steps_after(plan: &Plan, made: u64) -> Vec<CallStep> {
    let mut steps = Vec::new();
    // The transfer that the last move finished still has to return.
    if let Some((Leg::Tower(tower), nth)) = plan.locate(made)
        && nth == tower.distance()
    {
        steps.extend(calls_and_returns(tower, nth));
    }
    if let Some(Stage { tower, formula, alone, .. }) = Stage::after(plan, made) {
        let made = formula.m - 1;
        let height = formula.result().disk.number();
        steps.extend(calls_and_returns(tower, made).filter(|_| !alone));
        steps.push(CallStep { tower, made, height, doing: Doing::Moving });
    }
    steps
}

/// Calls go down to the base case from under the disk that has just moved. Then every call returns
/// whose second half that has finished.
fn calls_and_returns(tower: Transfer, made: u64) -> impl Iterator<Item = CallStep> {
    let step = move |doing| move |height| CallStep { tower, made, height, doing };
    let first_call = tower.disks.get().min(made.trailing_zeros() as u8);
    let calls = (0..=first_call).rev().map(step(Doing::Starting));
    calls.chain((0..=made.trailing_ones() as u8).map(step(Doing::Returning)))
}

impl CallStep {
    /// The outermost call first.
    pub fn stack(self) -> Vec<Call> {
        let (mut source, mut goal) = (self.tower.from, self.tower.to);
        let mut calls = Vec::new();
        for disk in self.tower.disks.iter().rev().filter(|disk| disk.number() > self.height) {
            let is_past_its_move = self.made & disk.bit() != 0;
            let doing = if is_past_its_move { Doing::Stacking } else { Doing::Clearing };
            calls.push(Call { height: disk.number(), source, goal, doing });
            let spare = source.third(goal);
            if is_past_its_move { source = spare } else { goal = spare }
        }
        calls.push(Call { height: self.height, source, goal, doing: self.doing });
        calls
    }
}

impl Call {
    /// The move that it makes itself, unless it is the base case.
    pub fn own_move(self) -> Option<Move> {
        Disk::new(self.height).map(|disk| Move { disk, from: self.source, to: self.goal })
    }
}

impl std::fmt::Display for Call {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let Self { height, source, goal, .. } = *self;
        write!(f, "hanoi({height}, {source}, {goal}, {})", source.third(goal))
    }
}
