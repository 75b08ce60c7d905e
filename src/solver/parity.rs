//! The odd-and-even method. On odd moves, disk 1 steps round the rods in a fixed direction. On even
//! moves, there is only one legal move that does not involve disk 1.

use super::Transfer;
use crate::puzzle::{Disk, Move, Position};

pub(super) fn solve<E>(
    transfer: Transfer,
    visit: &mut impl FnMut(Move) -> Result<(), E>,
) -> Result<(), E> {
    let disk = Disk::SMALLEST;
    let mut position = Position::tower(transfer.disks, transfer.from);
    loop {
        let from = position.rod_of(disk);
        let to = transfer.next_stop(disk, from);
        position = position.with(disk, to);
        visit(Move { disk, from, to })?;

        // With both other rods empty, the tower has arrived.
        let (left, right) = (to.left(), to.right());
        let Ok(other) = position.check(left, right).or_else(|_| position.check(right, left)) else {
            return Ok(());
        };
        position = position.with(other.disk, other.to);
        visit(other)?;
    }
}
