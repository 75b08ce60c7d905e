//! An attempt's statistics, and the categories within which attempts are compared.

use std::time::Duration;

use strum::{Display, EnumString};

use crate::humanize::{hundredths, other_rules};
use crate::puzzle::{DiskCount, Puzzle, Rod, Rules};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Figures {
    pub puzzle: Puzzle,
    pub moves: u64,
    pub shortest: u64,
    pub time: Duration,
    pub undos: u64,
    pub assisted: bool,
    pub unfair: Option<Unfair>,
}

/// Why a time cannot set a record. The variants' names are stored in the database.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub enum Unfair {
    /// The player had played the same random seed before.
    Repeated,
    TooFast,
    /// A run against the clock had no time limit, because it was played in plain mode.
    Untimed,
    /// The clock stopped during the game: for a pause, say, or a switch to another window.
    Stopped,
}

/// Games that are compared with each other. They share their rules, their disk count and whether they
/// are scrambled.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Category {
    pub rules: Rules,
    pub scrambled: bool,
    pub disks: DiskCount,
    /// The start and goal rods of an unscrambled puzzle. `None` if every route is open, as the choice
    /// of rods then does not affect the solution's length.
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

    pub fn is_fair(&self) -> bool {
        self.unfair.is_none()
    }

    /// The time that counts for records, cut to hundredths as displayed, so that a new best never looks
    /// like a tie. `None` for an unfair time, or for a scramble, as scrambles vary in length.
    pub fn score(&self) -> Option<Duration> {
        (self.is_fair() && !self.category().scrambled).then(|| hundredths(self.time))
    }

    /// Whether this game is the new best. Fewer moves win, then a fair time over an unfair one, then
    /// the shorter time. An assisted or scrambled game is never the best.
    pub fn beats(&self, best: Option<&Self>) -> bool {
        let rank = |game: &Self| (game.moves, !game.is_fair(), game.score());
        let can_be_best = !self.assisted && !self.category().scrambled;
        can_be_best && best.is_none_or(|best| rank(self) < rank(best))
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

    /// The rules as a label: `cyclic`, or `cyclic, B to A` for a tower that does not go from A to C.
    /// `None` under the classic rules.
    pub fn variant(self) -> Option<String> {
        let rods = self.rods.filter(|&rods| rods != (Rod::A, Rod::C));
        Some(
            other_rules(self.rules)?
                + &rods.map_or(String::new(), |(from, to)| format!(", {from} to {to}")),
        )
    }
}
