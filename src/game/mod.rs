//! An attempt at a puzzle, the history that attempts leave, and a cursor over a solution.

mod attempt;
mod history;
mod playback;

pub use attempt::*;
pub use history::*;
pub use playback::*;

#[cfg(test)]
mod tests;
