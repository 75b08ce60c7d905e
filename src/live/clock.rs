//! Starts and stops a game's clock. Any stop in mid-game marks the time as unfair for records.

use std::time::Duration;

use super::LiveGame;
use crate::game::Unfair;

pub const SECOND: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// Whether the clock has started since this game was opened. It starts by the first move at the
    /// latest, and at once for a daily puzzle.
    pub has_started: bool,
    pub is_paused: bool,
    /// Whether the player is looking at another screen or another window.
    pub is_away: bool,
}

impl LiveGame {
    pub fn is_running(&self) -> bool {
        let Clock { has_started, is_paused, is_away } = self.clock;
        has_started && !is_paused && !is_away && !self.game.is_solved()
    }

    /// Whether the board is hidden, so that it cannot be studied while the clock is stopped.
    pub fn is_covered(&self) -> bool {
        self.clock.is_paused || self.clock.is_away && self.clock.has_started
    }

    pub fn pause(&mut self) {
        self.note_stop();
        self.clock.is_paused = true;
    }

    pub fn go_away(&mut self) {
        self.note_stop();
        self.clock.is_away = true;
    }

    pub fn pass_time(&mut self, time: Duration) {
        if self.is_running() {
            self.game.add_time(time);
        }
    }

    /// How long until the game's time is next a multiple of `beat`. `None` if the clock is stopped.
    pub fn next_tick(&self, beat: Duration) -> Option<Duration> {
        self.is_running().then(|| until_next(beat, self.game.meta().time))
    }

    pub(super) fn note_stop(&mut self) {
        if self.is_running() {
            self.game.mark_unfair(Unfair::Stopped);
            self.saved = None;
        }
    }
}

/// The time from `time` to the next whole multiple of `beat`.
pub fn until_next(beat: Duration, time: Duration) -> Duration {
    beat - Duration::from_nanos((time.as_nanos() % beat.as_nanos()) as u64)
}
