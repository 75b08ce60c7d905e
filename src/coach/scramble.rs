use fastrand::Rng;

use crate::puzzle::{Position, Puzzle, Rod};

/// Which ends of a puzzle to deal at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scramble {
    Start,
    StartAndGoal,
}

impl Scramble {
    /// A new puzzle with the size and the rules of `like`, whose largest disk has to move.
    pub fn deal(self, like: Puzzle, rng: &mut Rng) -> Puzzle {
        let disks = like.disk_count();
        let tower = Position::tower(disks, like.goal().tower_rod().unwrap_or(Rod::C));
        let mut scrambled = || loop {
            let position = Position::from_fn(disks, |_| any_rod(rng));
            if position.tower_rod().is_none() || disks.get() == 1 {
                return position;
            }
        };
        loop {
            let goal = if self == Self::Start { tower } else { scrambled() };
            let puzzle = like.starting_at(scrambled()).ending_at(goal);
            if puzzle != like && puzzle.largest_misplaced() == Some(disks.largest()) {
                return puzzle;
            }
        }
    }
}

pub(super) fn any_rod(rng: &mut Rng) -> Rod {
    Rod::ALL[usize::from(rng.u8(0..3))]
}
