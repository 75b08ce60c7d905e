//! The app under keys and a pretend clock, on a real data folder.

mod games;
mod keys;
mod model;
mod play;
mod practice;
pub mod rig;
mod watch;
