//! The whole app, driven by keys and clicks and judged by its screen.

mod anything;
mod daily;
mod eyes;
mod ladder;
mod mouse;
mod play;
mod practice;
mod review;
mod rig;
mod rules;
mod rush;
pub mod screens;
mod stats;
mod watch;
