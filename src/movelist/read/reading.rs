//! One interpretation of a list's numbers as rods, disks and steps.

use itertools::iproduct;

use super::Refusal;
use super::mention::Mention;
use crate::puzzle::{Disk, Rod};

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    /// The numbers that stand for rods A, B and C in the list.
    pub rods: [u16; 3],
    pub order: Order,
    pub disks: Numbering,
}

/// Which of a mention's three numbers are its rods, and what the remaining one is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order {
    /// The source's index in [`Mention::numbers`].
    from: usize,
    to: usize,
    pub third: Third,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Third {
    Disk,
    /// The remaining number is a step number, or anything else that is no part of the move.
    Step,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbering {
    /// Disk numbers count up from the smallest disk, which has this number.
    Up(u16),
    Down(u16),
}

impl Order {
    /// The numbers come as source, target, disk.
    pub const DISK_LAST: Self = Self { from: 0, to: 1, third: Third::Disk };

    /// The numbers come as a disk or a step, then the source, then the target.
    pub fn usual(third: Third) -> Self {
        Self { from: 1, to: 2, third }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        let orders = iproduct!([Third::Disk, Third::Step], 0..3, 0..3);
        orders.filter(|(_, from, to)| from != to).map(|(third, from, to)| Self { from, to, third })
    }

    /// Whether this order takes its rods from `Mention::rods`, either way round, which leaves
    /// `Mention::beside` as the disk or step.
    pub fn keeps_the_pair(self) -> bool {
        self.third_place() == 0
    }

    pub fn third_number(self, mention: &Mention) -> Option<u16> {
        Some(mention.numbers()?[self.third_place()])
    }

    fn third_place(self) -> usize {
        3 - self.from - self.to
    }
}

impl Reading {
    /// The reading that takes each move back.
    pub fn reversed(self) -> Self {
        Self { order: Order { from: self.order.to, to: self.order.from, ..self.order }, ..self }
    }

    pub fn interpret(self, mention: &Mention) -> Result<(Rod, Rod, Option<Disk>), Refusal> {
        let (order, [first, second]) = (self.order, mention.rods);
        let (from, to, third) = match mention.numbers() {
            Some(all) => (all[order.from], all[order.to], order.third_number(mention)),
            None if order.from < order.to => (first, second, None),
            None => (second, first, None),
        };
        // In a list with step numbers, a line may still name its disk.
        let is_named = order.keeps_the_pair() && mention.wording.has_disk();
        let disk = third.filter(|_| order.third == Third::Disk || is_named);

        let rod = |number| self.rod(number).ok_or(Refusal::FourthRod(mention.line));
        let disk = disk.map(|number| self.disk(number).ok_or(Refusal::NoSuchDisk(mention.line)));
        Ok((rod(from)?, rod(to)?, disk.transpose()?))
    }

    fn rod(self, number: u16) -> Option<Rod> {
        self.rods.iter().position(|&rod| rod == number).map(|at| Rod::ALL[at])
    }

    fn disk(self, number: u16) -> Option<Disk> {
        let smaller_disks = match self.disks {
            Numbering::Up(smallest) => number.checked_sub(smallest)?,
            Numbering::Down(smallest) => smallest.checked_sub(number)?,
        };
        Disk::new(u8::try_from(smaller_disks).ok()?.checked_add(1)?)
    }
}
