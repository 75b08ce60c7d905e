use crate::coach::Stage;
use crate::game::Playback;
use crate::puzzle::{DiskCount, Move, Position, Puzzle};
use crate::solver::Plan;

/// What is being explained.
#[derive(Clone, Copy)]
pub enum Subject<'a> {
    Solution {
        plan: &'a Plan,
        made: u64,
    },
    /// Somebody's own moves, which have led to `now`.
    Moves {
        puzzle: Puzzle,
        made: &'a [Move],
        now: Position,
    },
}

impl<'a> Subject<'a> {
    pub fn of(playback: &'a Playback) -> Self {
        if let Some(plan) = playback.plan() {
            return Self::Solution { plan, made: playback.made() };
        }
        let moves = playback.recording().map_or(&[][..], |list| list.moves());
        let made = &moves[..playback.made() as usize];
        Self::Moves { puzzle: playback.puzzle(), made, now: playback.position() }
    }

    pub(super) fn disks(self) -> DiskCount {
        self.remaining().disk_count()
    }

    pub(super) fn remaining(self) -> Puzzle {
        match self {
            Self::Solution { plan, made } => {
                plan.puzzle().starting_at(plan.position_after(made).unwrap_or(plan.puzzle().goal()))
            }
            Self::Moves { puzzle, now, .. } => puzzle.starting_at(now),
        }
    }

    pub(super) fn stage(self) -> Option<Stage> {
        match self {
            Self::Solution { plan, made } => Stage::after(plan, made),
            Self::Moves { .. } => None,
        }
    }
}
