use crate::puzzle::{Disk, Move, Rod};
use crate::solver::{Formula, Leg, Plan, Transfer};

/// A move of a plan, seen as move `formula.m` of a tower transfer. The explanations "Bits" and "Odd and
/// even" both work from this.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stage {
    pub tower: Transfer,
    pub formula: Formula,
    /// Whether this is a single move between transfers. If so, `tower` is a made-up transfer that has
    /// it as its middle move.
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
    /// The stage of the move that follows `made` moves. `None` at the end, and where a route is closed: the
    /// formula then does not hold.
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
