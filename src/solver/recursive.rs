//! Move the smaller disks aside, move the largest, and put the smaller ones back on it. This is the
//! one method that holds under any rules.

use super::{Leg, Transfer};
use crate::puzzle::Move;

pub(super) fn solve<E>(
    transfer: Transfer,
    visit: &mut impl FnMut(Move) -> Result<(), E>,
) -> Result<(), E> {
    transfer.parts().try_for_each(|part| match part {
        Leg::Single(step) => visit(step),
        Leg::Tower(smaller) => solve(smaller, visit),
    })
}
