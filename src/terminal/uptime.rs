//! The app's clock, which leaves out stops: time when the process was suspended or the machine slept.
//!
//! The event loop reads the clocks at least once a [`PULSE`], so a much longer gap means a stop. On
//! Linux, unlike Windows, the monotonic clock pauses during sleep, so a long jump in the date also
//! counts. A shorter stop is detected by the SIGCONT that ends it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use jiff::tz::TimeZone;
use jiff::{SignedDuration, Timestamp};

use crate::context::Now;
use crate::humanize::excerpt;

pub const PULSE: Duration = Duration::from_secs(1);
/// A gap longer than this between clock readings means that the process was suspended or the machine
/// slept, rather than just being busy.
const LONGEST_GAP: Duration = PULSE.saturating_mul(2);

/// If the system date jumps forward by more than this, the machine slept. Clock corrections are
/// smaller, or go backwards.
const LONGEST_STEP: SignedDuration = SignedDuration::from_secs(20);

pub struct Uptime {
    now: Now,
    last_look: Instant,
    was_continued: Arc<AtomicBool>,
}

impl Uptime {
    pub fn start() -> Result<Self> {
        let was_continued = Arc::default();
        #[cfg(unix)]
        signal_hook::flag::register(signal_hook::consts::SIGCONT, Arc::clone(&was_continued))
            .context("cannot listen for signals")?;
        let now = Now { uptime: Duration::ZERO, date: system_date()? };
        Ok(Self { now, last_look: Instant::now(), was_continued })
    }

    pub fn now(&self) -> Now {
        self.now
    }

    /// Updates the time, and returns whether the process was suspended or asleep since the last call.
    pub fn look(&mut self) -> bool {
        let has_stopped = self.advance(Instant::now(), system_date().unwrap_or(self.now.date));
        // The process may have been suspended just after the reading above. Read the clock again, or
        // the next call would see the gap and report the same suspension.
        if has_stopped {
            self.last_look = Instant::now();
        }
        has_stopped
    }

    fn advance(&mut self, instant: Instant, date: Timestamp) -> bool {
        let passed = instant - std::mem::replace(&mut self.last_look, instant);
        let by_date = date.duration_since(std::mem::replace(&mut self.now.date, date));
        let has_stopped = self.was_continued.swap(false, Ordering::SeqCst)
            || passed > LONGEST_GAP
            || by_date > LONGEST_STEP;
        if !has_stopped {
            self.now.uptime += passed;
        }
        has_stopped
    }
}

/// The current time, or an error if it is out of range, where `Timestamp::now` would panic.
pub fn system_date() -> Result<Timestamp> {
    Timestamp::try_from(SystemTime::now())
        .ok()
        .context("the system's date is out of range: set its clock")
}

/// The warning for a `TZ` that cannot be read. A system that names no zone is in UTC, and needs none.
pub fn zone_notice() -> Option<String> {
    let zone = std::env::var_os("TZ").filter(|_| TimeZone::try_system().is_err())?;
    Some(format!(
        "TZ={} is not a known time zone, so dates and the daily puzzle follow UTC. Try one like Europe/Paris.",
        excerpt(&zone.to_string_lossy(), 40)
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sleep_is_left_out_whichever_clock_runs_through_it_and_a_step_of_the_date_is_none() {
        let mut uptime = Uptime::start().unwrap();
        let mut after = |steady, by_date| {
            let (steady, by_date) =
                (Duration::from_secs(steady), SignedDuration::from_secs(by_date));
            let has_stopped = uptime.advance(uptime.last_look + steady, uptime.now.date + by_date);
            (has_stopped, uptime.now.uptime.as_secs())
        };
        let looks = [after(1, 1), after(600, 600), after(1, 600), after(1, 1)];
        assert_eq!(looks, [(false, 1), (true, 1), (true, 1), (false, 2)]);
        assert_eq!([after(1, 9), after(1, -9), after(1, -3600)], [3, 4, 5].map(|up| (false, up)));
    }
}
