//! The puzzle for each date. Friends compare their results, so a change to any date's puzzle has to be
//! told in the changelog.
//!
//! Short puzzles that make a player count are scarce, and dealing at random would soon repeat one. So
//! each weekday has a stock of all that suit it, and works through them in a fixed order.

use std::ops::RangeInclusive;
use std::sync::OnceLock;

use itertools::{Itertools, iproduct};
use jiff::civil::{Date, Weekday};

use super::{Choice, Dice, Rung};
use crate::puzzle::Rod::{A, B, C};
use crate::puzzle::{DiskCount, Position, Puzzle, Rod, Rules};
use crate::solver::{Plan, distance, gather_distance};

/// Apart from the names of the rods, no other closed routes ever reward a stopover.
const ONE_CLOSED: Rules = Rules::CLASSIC.without(A, C);
const TWO_CLOSED: Rules = ONE_CLOSED.without(C, B);

/// The six ways to name the three rods.
const NAMINGS: [[Rod; 3]; 6] = [[A, B, C], [A, C, B], [B, A, C], [B, C, A], [C, A, B], [C, B, A]];

/// In a puzzle of more moves than this, a stopover must save more than one to be worth finding.
const SHORT: u64 = 16;

/// What a puzzle turns on.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Twist {
    /// The largest disk could set off sooner by way of the third rod, but straight is a little shorter.
    Decoy,
    /// The largest disk stops over.
    Stopover,
    /// A smaller disk stops over.
    Hidden,
    /// A smaller disk stops over, and that is not the only choice.
    Twofold,
}

/// All the puzzles of one size, set of rules and twist, within a range of lengths.
struct Level {
    disks: DiskCount,
    rules: Rules,
    twist: Twist,
    moves: RangeInclusive<u64>,
}

/// The week. No two levels overlap, and the lengths give each day over 52 puzzles, so none comes twice in
/// 364 days. They also make nearly half of the days from Monday to Friday decoys, so that a stopover is no safe
/// guess there. Short decoys run out before the weekend, when the question is where the stopover lies.
fn levels(day: Weekday) -> Vec<Level> {
    use Twist::*;
    let level = |disks, rules, twist, moves| Level {
        disks: DiskCount::clamped(disks),
        rules,
        twist,
        moves,
    };
    match day {
        Weekday::Monday => vec![
            level(4, Rules::CLASSIC, Stopover, 9..=13),
            level(4, Rules::CLASSIC, Decoy, 10..=12),
        ],
        Weekday::Tuesday => vec![
            level(3, ONE_CLOSED, Stopover, 8..=10),
            level(3, TWO_CLOSED, Stopover, 8..=10),
            level(3, ONE_CLOSED, Decoy, 8..=10),
            level(3, TWO_CLOSED, Decoy, 8..=10),
        ],
        Weekday::Wednesday => {
            vec![level(4, ONE_CLOSED, Stopover, 13..=15), level(4, ONE_CLOSED, Decoy, 13..=18)]
        }
        Weekday::Thursday => {
            vec![level(4, ONE_CLOSED, Hidden, 13..=19), level(4, ONE_CLOSED, Decoy, 20..=20)]
        }
        Weekday::Friday => vec![
            level(4, TWO_CLOSED, Stopover, 17..=20),
            level(4, TWO_CLOSED, Hidden, 12..=19),
            level(4, TWO_CLOSED, Decoy, 19..=24),
        ],
        Weekday::Saturday => {
            vec![level(4, ONE_CLOSED, Hidden, 20..=24), level(5, ONE_CLOSED, Hidden, 22..=25)]
        }
        Weekday::Sunday => vec![
            level(4, TWO_CLOSED, Hidden, 20..=28),
            level(4, ONE_CLOSED, Twofold, 20..=28),
            level(4, TWO_CLOSED, Twofold, 20..=28),
            level(5, ONE_CLOSED, Twofold, 22..=27),
        ],
    }
}

pub fn daily_puzzle(date: Date) -> Puzzle {
    static STOCKS: [OnceLock<Vec<Puzzle>>; 7] = [const { OnceLock::new() }; 7];
    let day = date.weekday();
    let stock = STOCKS[day.to_monday_zero_offset() as usize].get_or_init(|| stock(day));
    let days = (date - Date::MIN).get_days().unsigned_abs();
    let week = days as usize / 7;
    stock[week % stock.len()].renamed(Dice::new(days.into()).pick(&NAMINGS))
}

fn stock(day: Weekday) -> Vec<Puzzle> {
    let ladder = iproduct!(Rung::all(), NAMINGS).map(|(rung, names)| rung.puzzle().renamed(names));
    let (ladder, levels) = (ladder.collect_vec(), levels(day));
    let puzzles = levels.iter().flat_map(Level::puzzles).filter(|puzzle| !ladder.contains(puzzle));
    Dice::new(day.to_monday_one_offset() as u64).shuffled(puzzles)
}

impl Level {
    /// Every puzzle of this level. The largest disk always goes from A to C, so that no two differ only in
    /// the names of the rods.
    fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        let rules = NAMINGS.into_iter().map(|names| self.rules.renamed(names)).unique();
        iproduct!(rules, self.positions(A), self.positions(C))
            .filter_map(|(rules, start, goal)| Puzzle::new(start, goal)?.under(rules))
            .filter(|&puzzle| self.moves.contains(&distance(puzzle)))
            .filter(|&puzzle| twist(puzzle) == Some(self.twist) && moves_every_disk(puzzle))
    }

    /// Every position with the largest disk on `rod`.
    fn positions(&self, rod: Rod) -> Vec<Position> {
        let smaller = self.disks.iter().rev().skip(1);
        smaller.fold(vec![Position::tower(self.disks, rod)], |positions, disk| {
            iproduct!(positions, Rod::ALL).map(|(position, rod)| position.with(disk, rod)).collect()
        })
    }
}

/// `None` if the puzzle has no choice, or a dull one.
fn twist(puzzle: Puzzle) -> Option<Twist> {
    let (choices, largest) = (Choice::all_in(puzzle), puzzle.disk_count().largest());
    if choices.iter().any(|choice| choice.margin == 0) {
        return None;
    }
    let choice = Choice::crux(&choices)?;
    let clearing = |rod| {
        largest.smaller().map(|disks| gather_distance(puzzle.start(), disks, rod, puzzle.rules()))
    };
    match (choice.is_stopover(), choice.way.disk == largest) {
        (false, true) => (clearing(C) < clearing(B)).then_some(Twist::Decoy),
        (false, false) => None,
        (true, _) if choice.margin == 1 && choice.moves > SHORT => None,
        (true, true) => Some(Twist::Stopover),
        (true, false) if choices.len() > 1 => Some(Twist::Twofold),
        (true, false) => Some(Twist::Hidden),
    }
}

/// A disk that never moves only disguises a smaller puzzle.
fn moves_every_disk(puzzle: Puzzle) -> bool {
    let moved = Plan::new(puzzle).moves().map(|step| step.disk).collect_vec();
    puzzle.disk_count().iter().all(|disk| moved.contains(&disk))
}
