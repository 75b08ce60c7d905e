//! The app under keys and a pretend clock, on a real data folder.

mod daily;
mod fairness;
pub mod frames;
mod games;
mod keys;
mod ladder;
mod model;
mod play;
mod practice;
mod race;
pub mod rig;
mod rush;
mod stats;
mod watch;
