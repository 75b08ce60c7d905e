//! The teaching logic, as data: hints, judgements, reviews, explanations, lessons, drills, the ladder
//! and generated puzzles. It all teaches one method: find the largest misplaced disk, and clear its
//! way.

mod calls;
mod chain;
mod choice;
mod daily;
mod deal;
mod dice;
mod drill;
mod explanation;
mod hint;
mod history;
mod judgement;
mod ladder;
mod lesson;
mod map;
mod progress;
mod review;
mod scramble;
mod stage;

pub use calls::{Call, CallStep, Doing, steps_after};
pub use chain::{Chain, Link, SubTower};
pub use choice::Choice;
pub use daily::daily_puzzle;
pub use deal::{RoundChoice, deal_round};
pub use dice::Dice;
pub use drill::{Answer, Drill, DrillKind, RoundReport};
pub use explanation::{BitsPage, Explanation};
pub use hint::{Hint, HintStep};
pub use history::History;
pub use judgement::{Judgement, moves_since_slip};
pub use ladder::{Chapter, Feat, Ladder, Mark, Rung};
pub use lesson::{Aid, Lesson, Requirement, ShortCut, Step, lessons, stopover_lesson};
pub use map::{Map, Spot};
pub use progress::Progress;
pub use review::{Mistake, mistakes};
pub use scramble::Scramble;
pub use stage::{Stage, Turn};

#[cfg(test)]
mod tests;
