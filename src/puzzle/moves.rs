use std::fmt;

use super::{Disk, Rod};

/// One disk going from one rod to another. It prints as `disk 1 from A to C`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "disk {} from {} to {}", self.disk, self.from, self.to)
    }
}

/// Why the rules refuse a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The source rod has no disk.
    EmptyRod(Rod),
    /// The source and the target are the same rod.
    SameRod(Rod),
    /// The disk would cover a smaller one.
    LargerOnSmaller {
        /// The disk that was to move.
        disk: Disk,
        /// The smaller disk on top of the target.
        onto: Disk,
    },
    /// The move names a disk that is not on top of its source rod.
    NotOnTop {
        /// The disk that the move names.
        named: Disk,
        /// The disk that is on top.
        top: Disk,
        /// The source rod.
        rod: Rod,
    },
    /// The [`Rules`](super::Rules) let no disk go this way. The way by the third rod is then open.
    ClosedRoute {
        /// The source rod.
        from: Rod,
        /// The target rod.
        to: Rod,
    },
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::EmptyRod(rod) => write!(f, "Rod {rod} is empty: there is no disk to take"),
            Self::SameRod(rod) => {
                write!(f, "A disk cannot move from {rod} to {rod}: it must change rods")
            }
            Self::LargerOnSmaller { disk, onto } => {
                write!(f, "Disk {disk} cannot go on disk {onto}: it is larger")
            }
            Self::ClosedRoute { from, to } => {
                write!(
                    f,
                    "The route from {from} to {to} is closed: go by way of {}",
                    from.third(*to)
                )
            }
            Self::NotOnTop { named, top, rod } => {
                write!(f, "Disk {named} cannot leave {rod}: the disk on top there is {top}")
            }
        }
    }
}

impl std::error::Error for IllegalMove {}
