//! Shortest solutions between any two positions, without ever listing their moves.
//!
//! ```
//! use hanoi::puzzle::{Puzzle, Rules};
//! use hanoi::solver::Plan;
//!
//! // Here the largest disk does best to move twice.
//! let plan = Plan::new(Puzzle::new("CCA".parse()?, "AAC".parse()?).unwrap());
//! assert_eq!(plan.distance(), 5);
//! assert_eq!(plan.move_at(1).unwrap().to_string(), "disk 3 from A to B");
//! assert_eq!(plan.position_after(4).unwrap().to_string(), "AAB");
//!
//! // With disks going only one way round, the same puzzle takes longer.
//! let plan = Plan::new(plan.puzzle().under(Rules::CYCLIC).unwrap());
//! assert_eq!(plan.distance(), 7);
//! # Ok::<(), hanoi::puzzle::ParseError>(())
//! ```

mod bitwise;
mod countdown;
mod counter;
mod leg;
mod lengths;
mod parity;
mod plan;
mod recursive;
mod route;
mod transfer;
mod way;

pub use plan::Plan;
pub use route::distance;

pub(crate) use bitwise::Formula;
pub(crate) use countdown::Countdown;
pub(crate) use leg::Leg;
pub(crate) use route::{distance_by, gather_distance, waste, waste_between, ways};
pub(crate) use transfer::{Method, Transfer};
pub(crate) use way::Way;

#[cfg(test)]
mod tests;
