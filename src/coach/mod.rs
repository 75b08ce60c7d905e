//! What a teacher would say about a position, as data: hints, verdicts, reviews, explanations,
//! lessons and drills. One rule runs through it: find the largest misplaced disk, and clear its way.

mod drill;
mod goals;
mod hint;
mod lesson;
mod map;
mod progress;
mod review;
mod stage;
mod verdict;

pub use drill::{Answer, Drill, DrillKind, RoundReport, Scramble, deal_round};
pub use goals::Goals;
pub use hint::{Hint, HintStep};
pub use lesson::{Aid, Demand, Lesson, lessons};
pub use map::{Map, Spot};
pub use progress::{Milestone, Progress};
pub use review::{Mistake, mistakes};
pub use stage::{Stage, Turn};
pub use verdict::{Verdict, moves_since_slip};

#[cfg(test)]
mod tests;
