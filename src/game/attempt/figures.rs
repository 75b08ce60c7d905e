//! What an attempt is measured by, and the one rule for whether its time is fair.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::puzzle::{DiskCount, Puzzle, Rod, Rules};
use crate::words::{hundredths, other_rules, stopwatch};

/// No hand makes 25 moves a second, but a paste or a program does.
const INHUMAN_PACE: Duration = Duration::from_millis(1000 / 25);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub puzzle: Puzzle,
    pub moves: u64,
    pub shortest: u64,
    pub time: Duration,
    pub undos: u64,
    pub assisted: bool,
    /// What was seen during play. [`why_unfair`](Self::why_unfair) looks at the pace too.
    pub unfair: Option<Unfair>,
}

/// Why a time cannot be set against others. The names are saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Unfair {
    /// The scramble, or the seed of a Rush, had been tried before.
    Repeated,
    TooFast,
    /// A run of Rush had no time limit.
    Untimed,
    /// The clock stood still on the way. A reason from a newer release is read as this one.
    #[serde(other)]
    Stopped,
}

/// Games that are compared with each other: under one set of rules, the towers of one size, or its
/// scrambles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub rules: Rules,
    pub scrambled: bool,
    pub disks: DiskCount,
    /// Where a route is closed, a tower's solution depends on its start and its goal.
    pub rods: Option<(Rod, Rod)>,
}

impl Figures {
    pub fn category(&self) -> Category {
        Category::of(self.puzzle)
    }

    pub fn wasted(&self) -> u64 {
        self.moves.saturating_sub(self.shortest)
    }

    pub fn is_perfect(&self) -> bool {
        self.wasted() == 0 && self.undos == 0 && !self.assisted
    }

    pub fn why_unfair(&self) -> Option<Unfair> {
        let limit = INHUMAN_PACE.as_millis() * u128::from(self.timed_moves());
        let is_too_fast = self.timed_moves() > 0 && self.time.as_millis() <= limit;
        self.unfair.or(is_too_fast.then_some(Unfair::TooFast))
    }

    pub fn is_fair(&self) -> bool {
        self.why_unfair().is_none()
    }

    /// The mean time of a move, in whole milliseconds.
    pub fn pace(&self) -> Option<Duration> {
        let milliseconds = self.time.as_millis().checked_div(self.timed_moves().into());
        Some(Duration::from_millis(milliseconds?.try_into().ok()?))
    }

    /// The fair time of a tower, or the fair pace of a scramble, since scrambles differ in length.
    /// It is no finer than it is shown, so that a new best never looks like the old one.
    pub fn score(&self) -> Option<Duration> {
        let is_scramble = self.category().scrambled;
        let score = if is_scramble { self.pace() } else { Some(hundredths(self.time)) };
        score.filter(|_| self.is_fair())
    }

    /// Whether this is a personal best where `best` stood: least waste, then fair, then least score.
    pub fn beats(&self, best: Option<&Self>) -> bool {
        let timing = |game: &Self| (!game.is_fair(), game.score());
        let against = |best: &Self| {
            self.wasted().cmp(&best.wasted()).then_with(|| timing(self).cmp(&timing(best)))
        };
        let is_trivial = self.category().scrambled && self.timed_moves() == 0;
        !self.assisted && !is_trivial && best.is_none_or(|best| against(best).is_lt())
    }

    /// The first move only starts the clock.
    fn timed_moves(&self) -> u64 {
        self.moves.saturating_sub(1)
    }
}

impl Category {
    pub fn of(puzzle: Puzzle) -> Self {
        let (rules, rods) = (puzzle.rules(), puzzle.tower_rods());
        Self {
            rules,
            scrambled: rods.is_none(),
            disks: puzzle.disk_count(),
            rods: rods.filter(|_| !rules.are_all_open()),
        }
    }

    /// `cyclic`, or `cyclic, B to A` for a tower that does not go from A to C. `None` if it is classic.
    pub fn variant(self) -> Option<String> {
        let rods = self.rods.filter(|&rods| rods != (Rod::A, Rod::C));
        Some(
            other_rules(self.rules)?
                + &rods.map_or(String::new(), |(from, to)| format!(", {from} to {to}")),
        )
    }

    /// `7.84` for a tower, and `0.412` for a scramble.
    pub fn show(self, score: Duration) -> String {
        if self.scrambled {
            format!("{}.{:03}", score.as_secs(), score.subsec_millis())
        } else {
            stopwatch(score)
        }
    }

    /// The least difference between two scores.
    pub fn precision(self) -> Duration {
        Duration::from_millis(if self.scrambled { 1 } else { 10 })
    }
}
