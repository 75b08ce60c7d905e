//! What the recursive function is doing between two moves, worked out without running it.
//!
//! ```text
//! hanoi(n, source, goal, spare):
//!     if n == 0: return
//!     if is_open(source, goal):
//!         hanoi(n - 1, source, spare, goal)
//!         move(n, source, goal)
//!         hanoi(n - 1, spare, goal, source)
//!     else:
//!         hanoi(n - 1, source, goal, spare)
//!         move(n, source, spare)
//!         hanoi(n - 1, goal, source, spare)
//!         move(n, spare, goal)
//!         hanoi(n - 1, source, goal, spare)
//! ```
//!
//! A move separates each inner call from the next, so the number of moves made tells which inner call
//! is running. Repeating that at each depth gives the whole stack, without replaying earlier steps.

use derive_more::Display;

use crate::puzzle::{Move, Rod};
use crate::solver::{Leg, Plan, Transfer};

/// One step of the recursive function: a call, a move or a return.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CallStep {
    /// The tower transfer that the outermost call carries out.
    pub(crate) tower: Transfer,
    /// How many moves of that transfer have been made.
    pub made: u64,
    /// The `n` of the innermost call, which is 0 in the base case.
    pub height: u8,
    pub doing: Doing,
}

#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[display("hanoi({height}, {source}, {goal}, {})", source.third(*goal))]
pub struct Call {
    pub height: u8,
    pub source: Rod,
    pub goal: Rod,
    pub doing: Doing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doing {
    Starting,
    /// Waiting for its first inner call, which moves the smaller disks out of the way.
    Clearing,
    /// About to make this move.
    Moving(Move),
    /// Waiting for its middle inner call, made only when the disk needs two moves via the spare rod.
    Crossing,
    /// Waiting for its last inner call, which stacks the smaller disks on the goal.
    Stacking,
    Returning,
}

struct Frame {
    call: Call,
    made: u64,
    moves: u64,
}

/// The recursion's steps after move `made` of `plan`: its calls and returns, then the next move, if
/// any. That move's entry is `None` if it lies outside every tower transfer.
pub fn steps_after(plan: &Plan, made: u64) -> Vec<Option<CallStep>> {
    let mut steps = Vec::new();
    // If the last move finished a tower transfer, that transfer's calls still have to return.
    if let Some((Leg::Tower(tower), nth)) = plan.locate(made)
        && nth == tower.distance()
    {
        steps.extend(calls_and_returns(tower, nth).into_iter().map(Some));
    }
    match made.checked_add(1).and_then(|next| plan.locate(next)) {
        Some((Leg::Tower(tower), nth)) => {
            let (made, step) = (nth - 1, tower.move_at(nth));
            let (height, doing) = (step.disk.number(), Doing::Moving(step));
            steps.extend(calls_and_returns(tower, made).into_iter().map(Some));
            steps.push(Some(CallStep { tower, made, height, doing }));
        }
        Some((Leg::Single(_), _)) => steps.push(None),
        None => {}
    }
    steps
}

/// The steps after `made` moves of `tower` and before the next move. The function calls down to the
/// base case, and then returns from every call on the stack that has no moves left.
fn calls_and_returns(tower: Transfer, made: u64) -> Vec<CallStep> {
    let frames = frames(tower, made);
    let step =
        |doing| move |frame: &Frame| CallStep { tower, made, height: frame.call.height, doing };
    let calls = frames.iter().filter(|frame| frame.made == 0).map(step(Doing::Starting));
    let returns = frames.iter().rev().filter(|frame| frame.made == frame.moves);
    calls.chain(returns.map(step(Doing::Returning))).collect()
}

/// The calls in progress after `made` moves of `tower`, from the outermost to the base case.
fn frames(tower: Transfer, mut made: u64) -> Vec<Frame> {
    let (mut source, mut goal) = (tower.from, tower.to);
    let mut frames = Vec::new();
    for disk in tower.disks.iter().rev() {
        let own = Transfer { disks: disk.and_smaller(), from: source, to: goal, ..tower };
        let (way, made_by_own) = (own.way(), made);
        let inner_calls = [
            Some((Doing::Clearing, source, way.aside_before())),
            way.is_round.then_some((Doing::Crossing, goal, source)),
            Some((Doing::Stacking, way.aside_after(), goal)),
        ];
        for (doing, from, to) in inner_calls.into_iter().flatten() {
            let moves = way.smaller_tower(from, to, tower.rules).map_or(0, Leg::distance);
            if made <= moves {
                let call = Call { height: disk.number(), source, goal, doing };
                frames.push(Frame { call, made: made_by_own, moves: own.distance() });
                (source, goal) = (from, to);
                break;
            }
            made -= moves + 1;
        }
    }
    let base_case = Call { height: 0, source, goal, doing: Doing::Returning };
    frames.push(Frame { call: base_case, made: 0, moves: 0 });
    frames
}

impl CallStep {
    /// The calls on the stack, outermost first.
    pub fn stack(self) -> Vec<Call> {
        let calls = frames(self.tower, self.made).into_iter().map(|frame| frame.call);
        let at_work = |call: Call| {
            if call.height == self.height { Call { doing: self.doing, ..call } } else { call }
        };
        calls.filter(|call| call.height >= self.height).map(at_work).collect()
    }
}
