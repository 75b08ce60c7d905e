//! Whether the open game's clock runs, and whether it shows.

use std::time::Duration;

use crate::game::Game;
use crate::words::TENTHS_UNTIL;

/// After this long without a move the clock ticks in whole seconds, so that waiting costs nothing.
const BRISK: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// The clock and the race are not shown. The time is still kept.
    pub is_hidden: bool,
    pub is_paused: bool,
    /// A move has been made since the game was opened.
    pub has_started: bool,
}

impl Clock {
    pub(super) fn is_running(self) -> bool {
        self.has_started && !self.is_paused
    }

    /// How long until the screen shows a later time for `game`.
    pub(super) fn next_tick(self, game: &Game) -> Option<Duration> {
        let time = game.tally().time;
        let times = game.latest_times();
        let is_brisk = time < TENTHS_UNTIL && time < times.after(times.len()) + BRISK;
        let tick = Duration::from_millis(if is_brisk { 100 } else { 1000 });
        (self.is_running() && !self.is_hidden).then(|| until_next(tick, time))
    }
}

pub(super) const SECOND: Duration = Duration::from_secs(1);

/// From `time` to the next whole multiple of `beat`.
pub(super) fn until_next(beat: Duration, time: Duration) -> Duration {
    beat - Duration::from_nanos((time.as_nanos() % beat.as_nanos()) as u64)
}
