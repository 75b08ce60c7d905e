//! One attempt at a puzzle, a cursor over a solution, and the records that attempts leave.

mod attempt;
mod id;
mod playback;
mod recording;
mod records;
mod saved;
mod seek;
mod speed;

pub use attempt::{Game, Tally};
pub use id::{AttemptId, GameId, fingerprint};
pub use playback::Playback;
pub use recording::Recording;
pub use records::{Merit, Record, Records, Standing};
pub use saved::{LeftGame, SaveKey, SavedGame};
pub use seek::Seek;
pub use speed::{Pace, Speed};

#[cfg(test)]
mod tests;
