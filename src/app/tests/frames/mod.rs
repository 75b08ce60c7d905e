//! The whole app, driven by keys and clicks and judged by its screen.

mod anything;
mod eyes;
mod mouse;

mod newcomer;
mod rules;
pub mod screens;
