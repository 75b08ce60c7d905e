use std::fmt;

use super::{Disk, Position, Rod};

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
            Self::NotOnTop { named, top, rod } => {
                write!(f, "Disk {named} cannot leave {rod}: the disk on top there is {top}")
            }
        }
    }
}

impl std::error::Error for IllegalMove {}

impl Position {
    /// The rules. Every move, whoever makes it, is allowed or refused here.
    pub fn check(self, from: Rod, to: Rod) -> Result<Move, IllegalMove> {
        let disk = self.top(from).ok_or(IllegalMove::EmptyRod(from))?;
        match self.top(to) {
            _ if from == to => Err(IllegalMove::SameRod(from)),
            Some(onto) if onto < disk => Err(IllegalMove::LargerOnSmaller { disk, onto }),
            _ => Ok(Move { disk, from, to }),
        }
    }

    /// Moves the top disk of `from` to `to`. An illegal move changes nothing.
    pub fn play(&mut self, from: Rod, to: Rod) -> Result<Move, IllegalMove> {
        let made = self.check(from, to)?;
        *self = self.with(made.disk, to);
        Ok(made)
    }

    /// Like [`play`](Self::play), but the disk that moves must also be the one named.
    pub fn apply(&mut self, step: Move) -> Result<(), IllegalMove> {
        match self.top(step.from) {
            Some(top) if top != step.disk => {
                Err(IllegalMove::NotOnTop { named: step.disk, top, rod: step.from })
            }
            _ => self.play(step.from, step.to).map(drop),
        }
    }

    /// The one legal move between two rods, unless both are empty.
    pub(crate) fn move_between(self, one: Rod, other: Rod) -> Option<Move> {
        self.check(one, other).or_else(|_| self.check(other, one)).ok()
    }
}
