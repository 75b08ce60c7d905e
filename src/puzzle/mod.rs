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
mod moves;
mod position;
mod rod;
mod rules;

use derive_more::Display;

pub use disk::{Disk, DiskCount};
pub use moves::{IllegalMove, Move};
pub use position::Position;
pub use rod::Rod;
pub use rules::Rules;

/// A start position and a goal position with the same disk count, and the rules for moving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Puzzle {
    start: Position,
    goal: Position,
    rules: Rules,
}

impl Puzzle {
    /// A puzzle under the classic rules. Returns `None` if the two positions have different numbers
    /// of disks.
    pub fn new(start: Position, goal: Position) -> Option<Self> {
        (start.disk_count() == goal.disk_count()).then_some(Self {
            start,
            goal,
            rules: Rules::CLASSIC,
        })
    }

    /// The classic puzzle of moving a whole tower from one rod to another.
    pub fn towers(disks: DiskCount, from: Rod, to: Rod) -> Self {
        let [start, goal] = [from, to].map(|rod| Position::tower(disks, rod));
        Self { start, goal, rules: Rules::CLASSIC }
    }

    /// The same start and goal under `rules`. Returns `None` if the puzzle has more disks than their
    /// [`most_disks`](Rules::most_disks).
    pub fn under(self, rules: Rules) -> Option<Self> {
        (self.disk_count() <= rules.most_disks()).then_some(Self { rules, ..self })
    }

    /// Which routes the disks may take.
    pub fn rules(self) -> Rules {
        self.rules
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

    pub(crate) fn ending_at(self, position: Position) -> Self {
        debug_assert_eq!(position.disk_count(), self.disk_count());
        Self { goal: position, ..self }
    }

    pub(crate) fn is_solved(self) -> bool {
        self.start == self.goal
    }

    /// The start and goal rods, if both positions are whole towers.
    pub(crate) fn tower_rods(self) -> Option<(Rod, Rod)> {
        self.start.tower_rod().zip(self.goal.tower_rod())
    }

    /// A tower puzzle of `disks` under `rules`, or `None` if that is too many disks for `rules`. If
    /// `self` moves a tower between two rods, those rods are kept. Otherwise they are A and C.
    pub(crate) fn tower_like(self, disks: DiskCount, rules: Rules) -> Option<Self> {
        let (from, to) =
            self.tower_rods().filter(|(from, to)| from != to).unwrap_or((Rod::A, Rod::C));
        Self::towers(disks, from, to).under(rules)
    }

    /// The puzzle of moving a tower from A to C, with this puzzle's disk count and rules.
    pub(crate) fn usual_tower(self) -> Self {
        Self { rules: self.rules, ..Self::classic(self.disk_count()) }
    }

    pub(crate) fn resized(self, disks: DiskCount) -> Option<Self> {
        self.tower_like(disks, self.rules)
    }

    /// This puzzle under `Rules::next`. If it has too many disks for those rules, returns the tallest
    /// tower puzzle that they allow.
    pub(crate) fn under_next_rules(self) -> Self {
        let rules = self.rules.next();
        self.under(rules).or_else(|| self.tower_like(rules.most_disks(), rules)).unwrap_or(self)
    }

    /// The same puzzle, with rods A, B and C called `names`.
    pub(crate) fn renamed(self, names: [Rod; 3]) -> Self {
        let [start, goal] = [self.start, self.goal].map(|position| {
            Position::from_fn(self.disk_count(), |disk| names[position.rod_of(disk).index()])
        });
        Self { start, goal, rules: self.rules.renamed(names) }
    }

    pub(crate) fn largest_misplaced(self) -> Option<Disk> {
        self.start.largest_difference(self.goal)
    }
}

/// Text that does not name a rod, a disk count, a position or rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display)]
#[non_exhaustive]
pub enum ParseError {
    /// A character other than A, B, C, 1, 2 or 3 where a rod was expected.
    #[display("{_0:?} is not a rod: the rods are A, B and C (or 1, 2 and 3)")]
    NotARod(char),
    /// Fewer than 1 disk, more than 64, or no number at all.
    #[display("a puzzle has 1 to {} disks", DiskCount::MAX)]
    DiskCount,
    /// Text that is neither `classic`, `cyclic`, `adjacent` nor a list of routes.
    #[display("give classic, cyclic, adjacent, or the open routes, as in AB,BC,CA,BA")]
    NotRules,
    /// A list of routes that leaves this rod with no route in, or no route out.
    #[display("rod {_0} is cut off: every rod needs a route in and a route out")]
    CutOff(Rod),
}

impl std::error::Error for ParseError {}

#[cfg(test)]
mod tests;
