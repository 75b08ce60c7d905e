//! Rods, disks, positions and the rules.
//!
//! ```
//! use hanoi::puzzle::{Position, Rod};
//!
//! let mut position: Position = "AAA".parse()?;
//! position.play(Rod::A, Rod::C)?;
//! assert_eq!(position.to_string(), "CAA");
//!
//! let refusal = position.play(Rod::A, Rod::C).unwrap_err();
//! assert_eq!(refusal.to_string(), "Disk 2 cannot go on disk 1: it is larger");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod disk;
mod position;
mod rod;
mod rules;

use std::fmt;

pub use disk::{Disk, DiskCount};
pub use position::Position;
pub use rod::Rod;
pub use rules::{IllegalMove, Move};

/// A start and a goal with the same number of disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Position,
    goal: Position,
}

impl Puzzle {
    /// Returns `None` if the two positions have different numbers of disks.
    pub fn new(start: Position, goal: Position) -> Option<Self> {
        (start.disk_count() == goal.disk_count()).then_some(Self { start, goal })
    }

    /// The puzzle of moving a whole tower from one rod to another.
    pub fn towers(disks: DiskCount, from: Rod, to: Rod) -> Self {
        Self { start: Position::tower(disks, from), goal: Position::tower(disks, to) }
    }

    /// Where the disks begin.
    pub fn start(self) -> Position {
        self.start
    }

    /// Where the disks must end.
    pub fn goal(self) -> Position {
        self.goal
    }

    /// How many disks the puzzle has.
    pub fn disk_count(self) -> DiskCount {
        self.start.disk_count()
    }

    pub(crate) fn classic(disks: DiskCount) -> Self {
        Self::towers(disks, Rod::A, Rod::C)
    }

    /// What is left of this puzzle once its disks have reached `position`.
    pub(crate) fn starting_at(self, position: Position) -> Self {
        debug_assert_eq!(position.disk_count(), self.disk_count());
        Self { start: position, ..self }
    }

    pub(crate) fn is_solved(self) -> bool {
        self.start == self.goal
    }

    /// The start and goal rods, if both positions are whole towers.
    pub(crate) fn tower_rods(self) -> Option<(Rod, Rod)> {
        self.start.tower_rod().zip(self.goal.tower_rod())
    }

    /// A tower puzzle of another size, between the same rods where that makes sense.
    pub(crate) fn resized(self, disks: DiskCount) -> Self {
        match self.tower_rods() {
            Some((from, to)) if from != to => Self::towers(disks, from, to),
            _ => Self::classic(disks),
        }
    }

    pub(crate) fn largest_misplaced(self) -> Option<Disk> {
        self.start.largest_difference(self.goal)
    }
}

/// Text that does not name a rod, a disk count or a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ParseError {
    /// A character other than A, B, C, 1, 2 or 3 where a rod was expected.
    NotARod(char),
    /// Fewer than 1 disk, more than 64, or no number at all.
    DiskCount,
}

impl fmt::Display for ParseError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotARod(found) => {
                write!(f, "{found:?} is not a rod: the rods are A, B and C (or 1, 2 and 3)")
            }
            Self::DiskCount => write!(f, "a puzzle has 1 to {} disks", DiskCount::MAX),
        }
    }
}

impl std::error::Error for ParseError {}

#[cfg(test)]
mod tests;
