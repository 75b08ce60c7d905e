//! One attempt at a puzzle, a cursor over a solution, and the records that attempts leave.

mod attempt;
mod daily;
mod ghost;
mod id;
mod overview;
mod pace;
mod playback;
mod record;
mod recording;
mod records;
mod rush;
mod saved;
mod seek;
mod speed;
mod standing;
mod times;

pub use attempt::{Game, Split, Tally};
pub use daily::{Dailies, DailyEdit, DayState};
pub use ghost::{Ghost, Lead};
pub use id::{AttemptId, GameId, fingerprint};
pub use overview::{Overview, TREND_LENGTH, TrendPoint, trend};
pub use pace::Pace;
pub use playback::Playback;
pub use record::{Category, Ending, Entry, Record};
pub use recording::Recording;
pub use records::Records;
pub use rush::RushRecord;
pub use saved::{LeftGame, SaveKey, SavedGame};
pub use seek::Seek;
pub use speed::Speed;
pub use standing::{Merit, Placing, Standing, average};
pub use times::MoveTimes;

#[cfg(test)]
mod tests;
