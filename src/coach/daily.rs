//! The puzzle for each date. Saved games rely on it, and so do friends who compare results: change
//! nothing that would alter any date's puzzle.

use std::ops::RangeInclusive;

use jiff::civil::{Date, Weekday};

use super::dice::Dice;
use super::{Chain, Link};
use crate::puzzle::{DiskCount, Position, Puzzle};
use crate::solver::distance;

/// The odds (1 in N) that a weekend puzzle's shortest solution moves the largest disk twice.
const TWISTS_ONE_IN: u64 = 3;

struct Level {
    disks: DiskCount,
    shortest: RangeInclusive<u64>,
    scrambles_goal: bool,
}

impl Level {
    fn of(weekday: Weekday) -> Self {
        let (disks, shortest) = match weekday {
            Weekday::Monday => (4, 8..=15),
            Weekday::Tuesday => (5, 16..=23),
            Weekday::Wednesday => (5, 24..=31),
            Weekday::Thursday => (6, 32..=39),
            Weekday::Friday => (6, 40..=47),
            Weekday::Saturday => (6, 44..=60),
            Weekday::Sunday => (7, 61..=80),
        };
        let scrambles_goal = matches!(weekday, Weekday::Saturday | Weekday::Sunday);
        Self { disks: DiskCount::clamped(disks), shortest, scrambles_goal }
    }
}

pub fn daily_puzzle(date: Date) -> Puzzle {
    let Level { disks, shortest, scrambles_goal } = Level::of(date.weekday());
    let digits =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let mut dice = Dice::new(digits.cast_unsigned());
    let has_twist = scrambles_goal && dice.roll().is_multiple_of(TWISTS_ONE_IN);

    let suits = |puzzle: &Puzzle| {
        let lead = Chain::of(*puzzle).map(|chain| chain.lead_link());
        lead.map(Link::disk) == Some(disks.largest())
            && matches!(lead, Some(Link::StopsOver(_))) == has_twist
            && shortest.contains(&distance(*puzzle))
    };
    loop {
        let start = dice.scramble(disks);
        let goal =
            if scrambles_goal { dice.scramble(disks) } else { Position::tower(disks, dice.rod()) };
        if let Some(puzzle) = Puzzle::new(start, goal).filter(suits) {
            return puzzle;
        }
    }
}
