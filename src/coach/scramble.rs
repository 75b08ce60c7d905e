//! Random puzzles, for Play and the drills.

use super::Dice;
use crate::puzzle::{Position, Puzzle, Rod};

/// Which of a puzzle's positions are random: the start, or both the start and the goal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scramble {
    Start,
    StartAndGoal,
}

impl Scramble {
    /// A new puzzle with the disk count and rules of `like`. Its largest disk always has to move.
    pub fn deal(self, like: Puzzle, dice: &mut Dice) -> Puzzle {
        let disks = like.disk_count();
        let tower = Position::tower(disks, like.goal().tower_rod().unwrap_or(Rod::C));
        loop {
            let goal = if self == Self::Start { tower } else { dice.scramble(disks) };
            let puzzle = like.starting_at(dice.scramble(disks)).ending_at(goal);
            if puzzle != like && puzzle.largest_misplaced() == Some(disks.largest()) {
                return puzzle;
            }
        }
    }
}
