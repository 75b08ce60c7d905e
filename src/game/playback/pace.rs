//! When a playback's moves fall due: evenly, or as somebody played them.

use std::time::Duration;

use super::speed::{ONE_MOVE, Speed};
use crate::game::MoveTimes;

/// The pause before a replay's first move, which would otherwise come at once, at time zero.
const LEAD_IN: Duration = Duration::from_millis(600);

#[derive(Clone, Debug)]
pub struct Pace {
    pub speed: Speed,
    beat: Beat,
}

#[derive(Clone, Debug)]
enum Beat {
    /// Moves come at a steady rate. `progress` counts up to `ONE_MOVE`, when the next move is due.
    Even { progress: u128 },
    /// Moves come at their recorded times. `clock` is the recorded game's time plus `LEAD_IN`.
    AsPlayed { times: MoveTimes, made: usize, clock: Duration },
}

impl Pace {
    pub fn even(speed: Speed) -> Self {
        Self { speed, beat: Beat::Even { progress: 0 } }
    }

    pub fn as_played(times: MoveTimes) -> Self {
        let beat = Beat::AsPlayed { times, made: 0, clock: Duration::ZERO };
        Self { speed: Speed::AS_PLAYED, beat }
    }

    /// Lets `time` pass, and returns how many moves became due.
    pub fn advance(&mut self, time: Duration) -> u64 {
        match &mut self.beat {
            Beat::Even { progress } => {
                let total = time.as_nanos().saturating_mul(self.speed.0).saturating_add(*progress);
                *progress = total % ONE_MOVE;
                u64::try_from(total / ONE_MOVE).unwrap_or(u64::MAX)
            }
            Beat::AsPlayed { times, made, clock } => {
                *clock = clock.saturating_add(self.speed.game_time(time));
                let now_made = clock.checked_sub(LEAD_IN).map_or(0, |clock| times.made_by(clock));
                (now_made - std::mem::replace(made, now_made)) as u64
            }
        }
    }

    /// Resets the timing to the moment just after `moves` moves.
    pub fn go_to(&mut self, moves: u64) {
        match &mut self.beat {
            Beat::Even { progress } => *progress = 0,
            Beat::AsPlayed { times, made, clock } => {
                *made = times.len().min(moves as usize);
                *clock = if *made == 0 { Duration::ZERO } else { LEAD_IN + times.after(*made) };
            }
        }
    }

    pub fn until_next_move(&self) -> Duration {
        match &self.beat {
            Beat::Even { progress } => {
                Duration::from_nanos((ONE_MOVE - progress).div_ceil(self.speed.0) as u64)
            }
            Beat::AsPlayed { times, made, clock } => {
                let due = LEAD_IN + times.after(times.len().min(made + 1));
                self.speed.real_time(due.saturating_sub(*clock))
            }
        }
    }

    /// The time from the latest move to the next.
    pub fn interval(&self) -> Duration {
        match &self.beat {
            Beat::Even { .. } => self.speed.time_per_move(),
            Beat::AsPlayed { times, made, .. } => {
                let is_between_moves = (1..times.len()).contains(made);
                self.speed.real_time(if is_between_moves { times.taken_by(*made) } else { LEAD_IN })
            }
        }
    }

    /// How many moves come in `time`, on average, and rounded up.
    pub fn moves_in(&self, time: Duration) -> u64 {
        let moves = match &self.beat {
            Beat::Even { .. } => (time.as_nanos() * self.speed.0).div_ceil(ONE_MOVE),
            Beat::AsPlayed { times, .. } => {
                let played = times.after(times.len()).as_nanos().max(1);
                (self.speed.game_time(time).as_nanos() * times.len() as u128).div_ceil(played)
            }
        };
        moves.try_into().unwrap_or(u64::MAX)
    }

    pub fn is_as_played(&self) -> bool {
        matches!(self.beat, Beat::AsPlayed { .. }) && self.speed <= Speed::AS_PLAYED
    }

    /// Makes the next move due at once, so that pressing play has an immediate effect. Does nothing
    /// when moves follow their recorded times.
    pub fn hurry(&mut self) {
        if let Beat::Even { progress } = &mut self.beat {
            *progress = ONE_MOVE - 1;
        }
    }
}
