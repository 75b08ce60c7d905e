//! How one disk reaches its target rod: straight, or "round" via the third rod. During each of its
//! moves, all smaller disks must be on the rod that the move does not use.

use super::{Leg, Transfer};
use crate::puzzle::{Disk, Move, Rod, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Way {
    pub disk: Disk,
    pub from: Rod,
    pub to: Rod,
    pub is_round: bool,
}

impl Way {
    /// The ways that `rules` leave open for this move: straight, round by the third rod, or both.
    pub fn all_open(rules: Rules, disk: Disk, from: Rod, to: Rod) -> impl Iterator<Item = Self> {
        let spare = from.third(to);
        let straight = rules.is_open(from, to).then_some(false);
        let round = (rules.is_open(from, spare) && rules.is_open(spare, to)).then_some(true);
        straight.into_iter().chain(round).map(move |is_round| Self { disk, from, to, is_round })
    }

    pub fn first_move(self) -> Move {
        let Self { disk, from, to, is_round } = self;
        Move { disk, from, to: if is_round { from.third(to) } else { to } }
    }

    /// The rod on which the smaller disks must wait before the disk's first move.
    pub fn aside_before(self) -> Rod {
        if self.is_round { self.to } else { self.from.third(self.to) }
    }

    /// The rod on which the smaller disks wait during the disk's last move.
    pub fn aside_after(self) -> Rod {
        if self.is_round { self.from } else { self.from.third(self.to) }
    }

    /// Going straight is a single move. Going round is a move to the third rod, a transfer of the
    /// smaller disks from `self.to` back to `self.from`, and a move to `self.to`.
    pub fn legs(self, rules: Rules) -> impl DoubleEndedIterator<Item = Leg> {
        let Self { disk, from, to, is_round } = self;
        let crossing = self.smaller_tower(to, from, rules).filter(|_| is_round);
        let second = is_round.then(|| Leg::Single(Move { disk, from: from.third(to), to }));
        [Some(Leg::Single(self.first_move())), crossing, second].into_iter().flatten()
    }

    /// The transfer of all the smaller disks from `from` to `to`. `None` if there are none.
    pub fn smaller_tower(self, from: Rod, to: Rod, rules: Rules) -> Option<Leg> {
        self.disk.smaller().map(|disks| Leg::Tower(Transfer { disks, from, to, rules }))
    }
}
