//! Shortest solutions between any two positions, without ever listing their moves.
//!
//! ```
//! use hanoi::puzzle::Puzzle;
//! use hanoi::solver::Plan;
//!
//! // Here the largest disk does best to move twice.
//! let plan = Plan::new(Puzzle::new("CCA".parse()?, "AAC".parse()?).unwrap());
//! assert_eq!(plan.distance(), 5);
//! assert_eq!(plan.move_at(1).unwrap().to_string(), "disk 3 from A to B");
//! assert_eq!(plan.position_after(4).unwrap().to_string(), "AAB");
//! # Ok::<(), hanoi::puzzle::ParseError>(())
//! ```

mod bitwise;
mod countdown;
mod counter;
mod parity;
mod plan;
mod recursive;
mod route;
mod transfer;

pub use plan::Plan;
pub use route::distance;

pub(crate) use bitwise::Formula;
pub(crate) use countdown::Countdown;
pub(crate) use plan::Leg;
pub(crate) use route::{gather_distance, lead_move, straight_distance, waste, waste_between};
pub(crate) use transfer::{Method, Transfer};

#[cfg(test)]
mod tests;
