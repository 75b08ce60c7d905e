//! The results of past attempts and daily puzzles, and comparisons between them.

mod daily;
mod ghost;
mod overview;
mod record;
mod standing;

pub use daily::{Dailies, DayState, Try};
pub use ghost::{Ghost, Lead};
pub use overview::{Overview, TREND_LENGTH, Totals, TrendPoint, trend};
pub use record::{GameState, Record};
pub use standing::{Placing, Standing, without_extremes};
