use derive_more::Display;

use super::{Disk, Rod};

/// One disk going from one rod to another. It prints as `disk 1 from A to C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Display)]
#[display("disk {disk} from {from} to {to}")]
pub struct Move {
    /// The disk that moves.
    pub disk: Disk,
    /// The rod it leaves.
    pub from: Rod,
    /// The rod it lands on.
    pub to: Rod,
}

impl Move {
    /// The move that takes this one back.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from, ..self }
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The source rod has no disk.
    #[display("Rod {_0} is empty: there is no disk to take")]
    EmptyRod(Rod),
    /// The source and the target are the same rod.
    #[display("A disk cannot move from {_0} to {_0}: it must change rods")]
    SameRod(Rod),
    /// The disk would cover a smaller one.
    #[display("Disk {disk} cannot go on disk {onto}: it is larger")]
    LargerOnSmaller {
        /// The disk that was to move.
        disk: Disk,
        /// The smaller disk on top of the target.
        onto: Disk,
    },
    /// The move names a disk that is not on top of its source rod.
    #[display("Disk {named} cannot leave {rod}: the disk on top there is {top}")]
    NotOnTop {
        /// The disk that the move names.
        named: Disk,
        /// The disk that is on top.
        top: Disk,
        /// The source rod.
        rod: Rod,
    },
    /// The [`Rules`](super::Rules) close the direct route. The route via the third rod is always open.
    #[display("The route from {from} to {to} is closed: go by way of {}", from.third(*to))]
    ClosedRoute {
        /// The source rod.
        from: Rod,
        /// The target rod.
        to: Rod,
    },
}

impl std::error::Error for IllegalMove {}
