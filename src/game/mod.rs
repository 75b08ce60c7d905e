//! Attempts at puzzles, the history of their results, and playback of moves.

mod attempt;
mod history;
mod playback;

pub use attempt::*;
pub use history::*;
pub use playback::*;

#[cfg(test)]
mod tests;
