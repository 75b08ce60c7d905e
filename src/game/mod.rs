//! One attempt at a puzzle, a cursor over a solution, and the records that attempts leave.

mod attempt;
mod playback;
mod recording;
mod records;
mod seek;
mod speed;

pub use attempt::{Game, SavedGame, Slot, Tally};
pub use playback::{Playback, Script};
pub use recording::Recording;
pub use records::{GameId, Record, Records, Standing};
pub use seek::Seek;
pub use speed::{Pace, Speed};

#[cfg(test)]
mod tests;
