//! The app under keys and a pretend clock, on a real data folder.

mod games;
mod keys;
mod model;
mod play;
mod practice;
mod race;
pub mod rig;
mod stats;
mod watch;
