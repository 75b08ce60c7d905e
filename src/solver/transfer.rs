use super::lengths::Lengths;
use super::{Formula, Leg, Way, bitwise, counter, parity, recursive};
use crate::puzzle::{Disk, DiskCount, Move, Position, Rod, Rules};

/// The task of moving the smallest `disks`, as a tower, from one rod to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Transfer {
    pub disks: DiskCount,
    pub from: Rod,
    pub to: Rod,
    pub rules: Rules,
}

/// Four algorithms that give the same moves. Only `Recursive` works if a route is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Method {
    Bitwise,
    Counter,
    Recursive,
    Parity,
}

impl Transfer {
    pub fn spare(self) -> Rod {
        self.from.third(self.to)
    }

    pub fn distance(self) -> u64 {
        Lengths::under(self.rules).of_tower(self.disks, self.from, self.to)
    }

    /// The fewest moves that a tower of `disks` needs, over all pairs of start and goal rods.
    pub fn fewest_moves(disks: DiskCount, rules: Rules) -> u64 {
        let distance = |(from, to)| Self { disks, from, to, rules }.distance();
        rules.open_routes().map(distance).min().unwrap_or(0)
    }

    /// How the largest disk travels: straight if the rules allow, or else via the third rod.
    pub fn way(self) -> Way {
        let Self { disks, from, to, rules } = self;
        Way { disk: disks.largest(), from, to, is_round: !rules.is_open(from, to) }
    }

    /// The largest disk's moves, and the transfers of the smaller ones around them.
    pub fn parts(self) -> impl DoubleEndedIterator<Item = Leg> {
        let way = self.way();
        let clearing = way.smaller_tower(self.from, way.aside_before(), self.rules);
        let stacking = way.smaller_tower(way.aside_after(), self.to, self.rules);
        clearing.into_iter().chain(way.legs(self.rules)).chain(stacking)
    }

    /// Move `nth`, counting from 1.
    pub fn move_at(self, nth: u64) -> Move {
        if self.rules.are_all_open() {
            return Formula::new(self, nth).result();
        }
        let (part, nth) = Leg::locate(self.parts(), nth).expect("the parts have all of its moves");
        part.move_at(nth)
    }

    /// The cycle of rods that `disk` visits, under classic rules. The largest disk heads straight for
    /// the goal, and each smaller disk cycles in the opposite direction to the next larger one.
    pub fn circle(self, disk: Disk) -> [Rod; 3] {
        if (self.disks.get() - disk.number()).is_multiple_of(2) {
            [self.from, self.to, self.spare()]
        } else {
            [self.from, self.spare(), self.to]
        }
    }

    /// The rod that `disk` moves to from `rod`, following the cycle given by `circle`.
    pub fn next_stop(self, disk: Disk, rod: Rod) -> Rod {
        let [first, second, _] = self.circle(disk);
        if first.right() == second { rod.right() } else { rod.left() }
    }

    /// `position` with this tower's disks placed as they are after `made` moves of the transfer.
    pub fn position_after(self, made: u64, position: Position) -> Position {
        if !self.rules.are_all_open() {
            return Leg::follow(self.parts(), made, position)
                .expect("the parts have all of its moves");
        }
        self.disks.iter().fold(position, |position, disk| {
            // Disk d moves at each odd multiple of 2^(d-1).
            let turns = (made / disk.bit()).div_ceil(2);
            position.with(disk, self.circle(disk)[(turns % 3) as usize])
        })
    }

    /// Calls `visit` with each move in order, and stops at its first error.
    pub fn solve<E>(
        self,
        method: Method,
        visit: &mut impl FnMut(Move) -> Result<(), E>,
    ) -> Result<(), E> {
        match method {
            _ if !self.rules.are_all_open() => recursive::solve(self, visit),
            Method::Bitwise => bitwise::solve(self, visit),
            Method::Counter => counter::solve(self, visit),
            Method::Recursive => recursive::solve(self, visit),
            Method::Parity => parity::solve(self, visit),
        }
    }
}
