//! What a teacher would say about a position, as data: hints, judgements, reviews, explanations,
//! lessons and drills. One rule runs through it: find the largest misplaced disk, and clear its way.

mod drill;
mod goals;
mod hint;
mod judgement;
mod lesson;
mod map;
mod progress;
mod review;
mod stage;

pub use drill::{Answer, Drill, DrillKind, RoundReport, Scramble, deal_round};
pub use goals::Goals;
pub use hint::{Hint, HintStep};
pub use judgement::{Judgement, moves_since_slip};
pub use lesson::{Aid, Demand, Lesson, lessons};
pub use map::{Map, Spot};
pub use progress::{Milestone, Progress};
pub use review::{Mistake, mistakes};
pub use stage::{Stage, Turn};

#[cfg(test)]
mod tests;
