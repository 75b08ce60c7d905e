use crate::puzzle::{Disk, Move, Rod};
use crate::solver::{Formula, Leg, Plan, Transfer};

/// One move of a solution, with the tower transfer that it belongs to and its number in that transfer
/// (`formula.m`). The explanations "Bits" and "Odd and even" are built from this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub tower: Transfer,
    pub formula: Formula,
    /// Whether the move belongs to no tower transfer. The formula needs one, so `tower` is then made
    /// up: the moved disk and all smaller ones, going the same way as the move.
    pub alone: bool,
}

/// Which disk moves next, by the rule that disk 1 makes every odd-numbered move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// Disk 1 moves to the next rod in its fixed cycle of the three rods.
    Smallest,
    /// Disk 1 rests, which leaves one legal move between the other two rods.
    Other { resting_on: Rod },
}

impl Stage {
    /// The stage of the next move after `made` moves. `None` if no move is left, or if the rules close
    /// a route, as the bitwise formula needs every route open.
    pub fn after(plan: &Plan, made: u64) -> Option<Self> {
        let rules = plan.puzzle().rules();
        let (leg, nth) = plan.locate(made.checked_add(1)?).filter(|_| rules.are_all_open())?;
        let (tower, m, alone) = match leg {
            Leg::Tower(tower) => (tower, nth, false),
            Leg::Single(Move { disk, from, to }) => {
                (Transfer { disks: disk.and_smaller(), from, to, rules }, disk.bit(), true)
            }
        };
        Some(Self { tower, formula: Formula::new(tower, m), alone })
    }

    pub fn turn(&self) -> Turn {
        let circle = self.tower.circle(Disk::SMALLEST);
        match self.formula.m {
            m if m % 2 == 1 => Turn::Smallest,
            m => Turn::Other { resting_on: circle[(m / 2 % 3) as usize] },
        }
    }
}
