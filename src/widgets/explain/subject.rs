use crate::coach::{CallStep, Stage};
use crate::puzzle::{DiskCount, Move, Position, Puzzle};
use crate::solver::Plan;

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Solution {
        plan: &'a Plan,
        made: u64,
        /// The recursive function's step, which is worked out only while the Code panel is shown.
        call: Option<CallStep>,
    },
    /// The moves that a player has made, which have led to the position `now`.
    Moves { puzzle: Puzzle, made: &'a [Move], now: Position },
}

impl Subject<'_> {
    pub(super) fn disks(self) -> DiskCount {
        self.remaining().disk_count()
    }

    pub(super) fn remaining(self) -> Puzzle {
        match self {
            Self::Solution { plan, made, .. } => {
                plan.puzzle().starting_at(plan.position_after(made).unwrap_or(plan.puzzle().goal()))
            }
            Self::Moves { puzzle, now, .. } => puzzle.starting_at(now),
        }
    }

    /// The state before the last move, so that a solved puzzle has a move to explain. `None` if
    /// unsolved.
    pub(super) fn before_solved(self) -> Option<Self> {
        match self {
            _ if !self.remaining().is_solved() => None,
            Self::Solution { plan, made, call } => {
                Some(Self::Solution { plan, made: made.checked_sub(1)?, call })
            }
            Self::Moves { puzzle, made, now } => {
                let (last, made) = made.split_last()?;
                Some(Self::Moves { puzzle, made, now: now.with(last.disk, last.from) })
            }
        }
    }

    pub(super) fn call(self) -> Option<CallStep> {
        match self {
            Self::Solution { call, .. } => call,
            Self::Moves { .. } => None,
        }
    }

    pub(super) fn stage(self) -> Option<Stage> {
        match self {
            Self::Solution { plan, made, .. } => Stage::after(plan, made),
            Self::Moves { .. } => None,
        }
    }
}
