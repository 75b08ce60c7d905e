//! Any move of a tower transfer, straight from its number.

use super::Transfer;
use crate::puzzle::{Disk, Move, Rod};

/// The bitwise formula, worked for one move number `m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub m: u64,
    /// The actual rods for the formula's 0, 1 and 2. The bare formula takes an odd tower to rod 2, but
    /// an even one to rod 1.
    pub labels: [Rod; 3],
}

impl Formula {
    /// Move `m` of `transfer`, counting from 1. Every route must be open.
    pub fn new(transfer: Transfer, m: u64) -> Self {
        debug_assert!(transfer.rules.are_all_open() && (1..=transfer.distance()).contains(&m));
        // The formula moves disk 1 through rods 0, 2, 1 in turn.
        let [zero, two, one] = transfer.circle(Disk::SMALLEST);
        Self { m, labels: [zero, one, two] }
    }

    /// `m & (m-1)`, which is the source rod modulo 3.
    pub fn source(self) -> u64 {
        self.m & (self.m - 1)
    }

    /// `(m | (m-1)) + 1`, which is the target rod modulo 3. With 64 disks it reaches 2^64.
    pub fn target(self) -> u128 {
        u128::from(self.m | (self.m - 1)) + 1
    }

    pub fn result(self) -> Move {
        Move {
            disk: Disk::smallest_in(self.m).unwrap_or(Disk::SMALLEST),
            from: self.labels[(self.source() % 3) as usize],
            to: self.labels[(self.target() % 3) as usize],
        }
    }
}

pub(super) fn solve<E>(
    transfer: Transfer,
    visit: &mut impl FnMut(Move) -> Result<(), E>,
) -> Result<(), E> {
    (1..=transfer.distance()).try_for_each(|m| visit(Formula::new(transfer, m).result()))
}
