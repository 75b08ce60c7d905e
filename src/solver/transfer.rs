use super::{bitwise, counter, parity, recursive};
use crate::puzzle::{Disk, DiskCount, Move, Position, Rod};

/// The smallest `disks` moving, as a tower, between two different rods.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Transfer {
    pub disks: DiskCount,
    pub from: Rod,
    pub to: Rod,
}

/// Four ways to find the same moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
        self.disks.all_ones()
    }

    /// The rods that `disk` visits, round and round. The largest disk heads straight for the
    /// goal, and each smaller one circles the other way from the one before.
    pub fn circle(self, disk: Disk) -> [Rod; 3] {
        if (self.disks.get() - disk.number()).is_multiple_of(2) {
            [self.from, self.to, self.spare()]
        } else {
            [self.from, self.spare(), self.to]
        }
    }

    /// The rod that follows `rod` in the circle of `disk`.
    pub fn next_stop(self, disk: Disk, rod: Rod) -> Rod {
        let [first, second, _] = self.circle(disk);
        if first.right() == second { rod.right() } else { rod.left() }
    }

    /// `position` with this tower's disks where `made` of its moves leave them.
    pub fn position_after(self, made: u64, position: Position) -> Position {
        self.disks.iter().fold(position, |position, disk| {
            // Disk d moves at each odd multiple of 2^(d-1).
            let turns = (made / disk.bit()).div_ceil(2);
            position.with(disk, self.circle(disk)[(turns % 3) as usize])
        })
    }

    /// Hands each move to `visit` in order, until that fails.
    pub fn solve<E>(
        self,
        method: Method,
        visit: &mut impl FnMut(Move) -> Result<(), E>,
    ) -> Result<(), E> {
        match method {
            Method::Bitwise => bitwise::solve(self, visit),
            Method::Counter => counter::solve(self, visit),
            Method::Recursive => recursive::solve(self, visit),
            Method::Parity => parity::solve(self, visit),
        }
    }
}
