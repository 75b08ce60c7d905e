//! When a game's clock runs. Once it has started, to stop it for any reason makes the time unfair.

use std::time::Duration;

use super::LiveGame;
use crate::game::Unfair;

/// A scramble can be looked at for this long before its clock starts.
const LOOKING_TIME: Duration = Duration::from_secs(15);
pub const SECOND: Duration = Duration::from_secs(1);

/// When a clock starts by itself. Any but `Never` starts at the first move, if it has not yet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    AtOnce,
    AfterLooking,
    OnlyAMove,
    Never,
}

#[derive(Clone, Copy, Debug)]
pub struct Clock {
    start: Start,
    /// The clock has started since the game was put on this board.
    pub has_started: bool,
    pub is_paused: bool,
    /// The player is looking at another screen or another window.
    pub is_away: bool,
}

impl Clock {
    pub(super) fn new(start: Start) -> Self {
        Self { start, has_started: start == Start::AtOnce, is_paused: false, is_away: false }
    }

    pub(super) fn start_by_a_move(&mut self) {
        self.has_started |= self.start != Start::Never;
    }

    fn is_attended(self) -> bool {
        !self.is_paused && !self.is_away
    }
}

impl LiveGame {
    pub fn is_running(&self) -> bool {
        self.clock.has_started && self.clock.is_attended() && !self.game.is_solved()
    }

    /// How long the board can still be looked at before the clock starts by itself.
    pub fn time_to_look(&self) -> Option<Duration> {
        let is_looking = self.clock.start == Start::AfterLooking && !self.clock.has_started;
        is_looking.then(|| LOOKING_TIME.saturating_sub(self.game.tally().looked))
    }

    /// While a clock stands still, its board must not be there to study.
    pub fn is_covered(&self) -> bool {
        let Clock { has_started, is_paused, is_away, .. } = self.clock;
        is_paused || is_away && (has_started || self.time_to_look().is_some())
    }

    pub(in crate::app) fn pause(&mut self) {
        self.note_stop();
        self.clock.is_paused = true;
    }

    pub(in crate::app) fn go_away(&mut self) {
        self.note_stop();
        self.clock.is_away = true;
    }

    pub(in crate::app) fn pass_time(&mut self, mut time: Duration) {
        if let Some(left) = self.time_to_look().filter(|_| self.clock.is_attended()) {
            self.game.add_looking(time.min(left));
            self.clock.has_started = time >= left;
            time = time.saturating_sub(left);
        }
        if self.is_running() {
            self.game.add_time(time);
        }
    }

    /// How long until the clock has counted another `beat`, or the time to look another second.
    pub(in crate::app) fn next_tick(&self, beat: Duration) -> Option<Duration> {
        let tally = self.game.tally();
        match self.time_to_look() {
            Some(_) => self.clock.is_attended().then(|| until_next(SECOND, tally.looked)),
            None => self.is_running().then(|| until_next(beat, tally.time)),
        }
    }

    fn note_stop(&mut self) {
        if self.is_running() {
            self.game.mark_unfair(Unfair::Stopped);
        }
    }
}

/// From `time` to the next whole multiple of `beat`.
pub fn until_next(beat: Duration, time: Duration) -> Duration {
    beat - Duration::from_nanos((time.as_nanos() % beat.as_nanos()) as u64)
}
