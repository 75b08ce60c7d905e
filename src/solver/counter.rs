//! The binary-counter method. Each move adds 1 to a counter with a bit for each disk. The disk whose
//! bit turns on moves to the next rod that can take it, going round in a fixed direction.

use super::Transfer;
use crate::puzzle::{Disk, Move, Position};

pub(super) fn solve<E>(
    transfer: Transfer,
    visit: &mut impl FnMut(Move) -> Result<(), E>,
) -> Result<(), E> {
    // Use disk 1's direction, which depends on the transfer. Always going clockwise, say, would take
    // half of all towers to the wrong rod.
    let onward = |rod| transfer.next_stop(Disk::SMALLEST, rod);
    let mut position = Position::tower(transfer.disks, transfer.from);
    let mut bits = vec![false; usize::from(transfer.disks.get())];
    while let Some(disk) = increment(&mut bits, transfer.disks.iter()) {
        let from = position.rod_of(disk);
        let next = onward(from);
        let to = if position.check(from, next).is_ok() { next } else { onward(next) };
        position = position.with(disk, to);
        visit(Move { disk, from, to })?;
    }
    Ok(())
}

/// Adds 1 to the counter `bits`, and returns the disk whose bit turned on. `None` on overflow.
fn increment(bits: &mut [bool], disks: impl Iterator<Item = Disk>) -> Option<Disk> {
    for (bit, disk) in bits.iter_mut().zip(disks) {
        *bit = !*bit;
        if *bit {
            return Some(disk);
        }
    }
    None
}
