//! What attempts, daily puzzles and runs of Rush leave behind, and how they compare.

mod daily;
mod ghost;
mod overview;
mod record;
mod rush;
mod standing;

pub use daily::{Dailies, DayState};
pub use ghost::{Ghost, Lead};
pub use overview::{Overview, TREND_LENGTH, Totals, TrendPoint, trend};
pub use record::{GameState, Record};
pub use rush::RushRecord;
pub use standing::{Placing, Standing};
