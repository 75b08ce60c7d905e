//! Whether the open game's clock runs, and whether it shows.

use std::time::Duration;

use crate::words::TENTHS_UNTIL;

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

    /// How long until the screen shows more than `time`.
    pub(super) fn next_tick(self, time: Duration) -> Option<Duration> {
        let tick = Duration::from_millis(if time < TENTHS_UNTIL { 100 } else { 1000 });
        let into_tick = Duration::from_nanos_u128(time.as_nanos() % tick.as_nanos());
        (self.is_running() && !self.is_hidden).then(|| tick - into_tick)
    }
}
