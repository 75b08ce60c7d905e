//! Move the smaller disks aside, move the largest, and put the smaller ones back on it.

use super::Transfer;
use crate::puzzle::Move;

pub(super) fn solve<E>(
    transfer: Transfer,
    visit: &mut impl FnMut(Move) -> Result<(), E>,
) -> Result<(), E> {
    let Transfer { disks, from, to } = transfer;
    let largest = Move { disk: disks.largest(), from, to };
    let Some(disks) = disks.fewer() else {
        return visit(largest);
    };
    let spare = transfer.spare();
    solve(Transfer { disks, from, to: spare }, visit)?;
    visit(largest)?;
    solve(Transfer { disks, from: spare, to }, visit)
}
