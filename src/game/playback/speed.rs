use std::str::FromStr;
use std::time::Duration;

use crate::humanize::roughly;

/// Progress is elapsed nanoseconds multiplied by a `Speed`. This much progress makes one move.
pub(super) const ONE_MOVE: u128 = 1000 * 1_000_000_000;

/// Thousandths of a move per second. Integers keep even 2^64 moves exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Speed(pub(super) u128);

impl Speed {
    /// Real time, for a replay with recorded times. There a `Speed` is a multiplier, in thousandths,
    /// rather than a rate of moves.
    pub const AS_PLAYED: Self = Self(1000);

    /// Finishes 64 disks in a little over nine seconds.
    const FASTEST: Self = Self(2 * 10_u128.pow(21));

    /// The speeds that the keys step through: small steps while moves can be seen, then powers of ten.
    fn steps() -> impl Iterator<Item = Self> {
        let visible = [250, 500, 1000, 2000, 3000, 5000, 10_000, 20_000, 50_000];
        let powers = (5..=20).map(|power| 10_u128.pow(power));
        visible.into_iter().chain(powers).map(Self).chain([Self::FASTEST])
    }

    pub fn faster(self) -> Self {
        Self::steps().find(|&speed| speed > self).unwrap_or(self)
    }

    pub fn slower(self) -> Self {
        Self::steps().take_while(|&speed| speed < self).last().unwrap_or(self)
    }

    pub fn time_per_move(self) -> Duration {
        Duration::from_nanos((ONE_MOVE / self.0) as u64)
    }

    /// How far the recorded game's clock advances during `time` of replay at this speed.
    pub fn game_time(self, time: Duration) -> Duration {
        saturating_nanos(time.as_nanos().saturating_mul(self.0) / Self::AS_PLAYED.0)
    }

    pub fn real_time(self, game_time: Duration) -> Duration {
        saturating_nanos((game_time.as_nanos() * Self::AS_PLAYED.0).div_ceil(self.0))
    }

    /// The moves per second as text: `0.5`, or `20 thousand`.
    pub fn figure(self) -> String {
        match self.0 {
            ..100_000 => (self.0 as f64 / 1000.0).to_string(),
            _ => roughly(self.0 / 1000),
        }
    }

    pub fn seconds_for(self, moves: u64) -> u128 {
        (u128::from(moves) * 1000).div_ceil(self.0)
    }
}

fn saturating_nanos(nanoseconds: u128) -> Duration {
    Duration::from_nanos(nanoseconds.try_into().unwrap_or(u64::MAX))
}

impl Default for Speed {
    fn default() -> Self {
        Self(2000)
    }
}

impl FromStr for Speed {
    type Err = &'static str;

    /// Parses a number of moves per second, and caps it at `FASTEST`.
    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.replace('_', "").parse::<f64>() {
            Ok(rate) if rate.is_finite() && rate >= 0.01 => {
                Ok(Self((rate * 1000.0).round() as u128).min(Self::FASTEST))
            }
            _ => Err("give moves per second from 0.01 up, such as 0.5, 20 or 2e18"),
        }
    }
}
