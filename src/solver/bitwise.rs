//! Computes any move of a tower transfer directly from the bits of its move number.

use super::Transfer;
use crate::puzzle::{Disk, Move, Rod};

/// The bitwise formula, worked for one move number `m`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Formula {
    pub m: u64,
    /// The real rods that the formula's 0, 1 and 2 stand for. They vary because the formula takes an
    /// odd number of disks to rod 2, but an even number to rod 1.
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

    /// `m & (m-1)`. Modulo 3, this is the source rod's index in `labels`.
    pub fn source(self) -> u64 {
        self.m & (self.m - 1)
    }

    /// `(m | (m-1)) + 1`. Modulo 3, this is the target rod's index in `labels`. With 64 disks it
    /// reaches 2^64, hence the `u128`.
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
