//! The Tower of Hanoi, exact up to 64 disks.
//!
//! [`puzzle`] holds the pieces and the rules, and [`solver`] finds shortest solutions between any
//! two positions. The rest of the crate is the `hanoi` program, which is private but for [`run`].
//!
//! ```
//! use hanoi::puzzle::{DiskCount, Puzzle, Rod};
//! use hanoi::solver::Plan;
//!
//! let disks = DiskCount::new(64).unwrap();
//! let plan = Plan::new(Puzzle::towers(disks, Rod::A, Rod::C));
//! assert_eq!(plan.distance(), u64::MAX);
//! assert_eq!(plan.move_at(1 << 63).unwrap().to_string(), "disk 64 from A to C");
//! ```

pub mod puzzle;
pub mod solver;

mod app;
mod cli;
mod coach;
mod config;
mod context;
mod cycle;
mod game;
mod humanize;
mod keys;
mod live;
mod movelist;
mod places;
mod plain;
mod screen;
mod screens;
mod store;
mod terminal;
mod text;
mod widgets;

pub use cli::run;

#[cfg(test)]
mod testing;
