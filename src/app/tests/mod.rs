//! The app under keys and a pretend clock, on a real data folder.

mod data_folder;
mod fairness;
pub mod frame_rig;
pub mod frames;
mod keys;
mod model;
pub mod rig;
