//! Ten years of daily puzzles, against breadth-first search and against what the manual claims for them.

use std::collections::{HashMap, HashSet};

use itertools::Itertools;
use jiff::ToSpan;
use jiff::civil::{Date, Weekday, date};

use super::choices::{assert_true, straight_and_round};
use crate::coach::{Chain, Choice, Link, Rung, daily_puzzle};
use crate::humanize::play_command;
use crate::puzzle::{Disk, Move, Position, Puzzle, Rod};
use crate::solver::Plan;
use crate::testing::*;
use crate::text::idea_of;

/// A day's puzzle, with figures that owe nothing to the dealer's own.
struct Day {
    date: Date,
    puzzle: Puzzle,
    /// A shortest solution: each move, and what was left to solve before it.
    solution: Vec<(Puzzle, Move)>,
}

impl Day {
    fn is_trap(&self) -> bool {
        self.is_trap_below(None)
    }

    /// Whether it is shorter for some disk to go round an open route, even with `largest` free to do so.
    fn is_trap_below(&self, largest: Option<Disk>) -> bool {
        let (puzzle, disk) = (self.puzzle, self.puzzle.disk_count().largest());
        going_straight(puzzle, Some(disk), largest) > self.solution.len() as u64
    }

    fn is_close_call(&self) -> bool {
        let (puzzle, disk) = (self.puzzle, self.puzzle.largest_misplaced().unwrap());
        let (from, to) = (puzzle.start().rod_of(disk), puzzle.goal().rod_of(disk));
        let routes = [(from, to), (from, from.third(to)), (from.third(to), to)];
        routes.iter().all(|&(from, to)| puzzle.rules().is_open(from, to)) && {
            let [straight, round] = straight_and_round(puzzle, disk, to);
            (1..=4).contains(&straight.abs_diff(round))
        }
    }

    /// The longest stretch that only carries one tower of three or more disks, as a share of the solution.
    fn rote(&self) -> f64 {
        let positions = self.solution.iter().map(|(rest, _)| rest.start());
        let positions = positions.chain([self.puzzle.goal()]).collect_vec();
        let is_carrying = |&(first, last): &(usize, usize)| {
            let largest =
                self.solution[first..last].iter().map(|(_, step)| step.disk).max().unwrap();
            let is_tower = |at: usize| positions[at].gathered_on(largest.and_smaller()).is_some();
            largest.number() >= 3 && is_tower(first) && is_tower(last)
        };
        let stretches = (0..positions.len()).tuple_combinations().filter(is_carrying);
        stretches.map(|(first, last)| last - first).max().unwrap_or(0) as f64
            / self.solution.len() as f64
    }
}

/// The moves that `disk` and the smaller ones take if each goes straight wherever its route is open. Only
/// `free` takes the better of its two ways.
fn going_straight(puzzle: Puzzle, disk: Option<Disk>, free: Option<Disk>) -> u64 {
    let Some(disk) = disk else { return 0 };
    let (from, to) = (puzzle.start().rod_of(disk), puzzle.goal().rod_of(disk));
    // The smaller disks stand as a tower on one of `rods` for each move of `disk`.
    let waiting_on = |rods: &[Rod]| {
        let towers = rods.iter().map(|&rod| Position::tower(puzzle.disk_count(), rod));
        let stops = [puzzle.start()].into_iter().chain(towers).chain([puzzle.goal()]);
        let smaller = disk.smaller().map(|disks| disks.largest());
        let leg = |(start, goal)| {
            going_straight(puzzle.starting_at(start).ending_at(goal), smaller, None)
        };
        stops.tuple_windows().map(leg).sum::<u64>() + rods.len() as u64
    };
    if from == to {
        return waiting_on(&[]);
    }
    let (third, is_open) = (from.third(to), |from, to| puzzle.rules().is_open(from, to));
    match (is_open(from, to), is_open(from, third) && is_open(third, to)) {
        (false, _) => waiting_on(&[to, from]),
        (true, true) if free == Some(disk) => waiting_on(&[third]).min(waiting_on(&[to, from])),
        (true, _) => waiting_on(&[third]),
    }
}

fn ten_years() -> Vec<Day> {
    let mut search = Search::default();
    let day = |date| {
        let (puzzle, mut solution) = (daily_puzzle(date), Vec::new());
        let mut position = puzzle.start();
        for step in Plan::new(puzzle).moves() {
            solution.push((puzzle.starting_at(position), step));
            puzzle.rules().apply(&mut position, step).unwrap();
        }
        assert_eq!((position, solution.len() as u64), (puzzle.goal(), search.distance(puzzle)));
        Day { date, puzzle, solution }
    };
    date(2026, 1, 5).series(1.day()).take(7 * 522).map(day).collect()
}

#[test]
fn every_day_is_a_short_trap_or_close_call_and_little_of_it_is_rote() {
    let days = ten_years();
    for day in &days {
        assert!((8..=30).contains(&day.solution.len()), "{}", day.date);
        assert!(day.is_trap() || day.is_close_call(), "{}", day.date);
    }
    // Each weekday's extremes may one day fall in the same year, so add them up.
    let in_364_days = |holds: fn(&Day) -> bool| {
        let extremes = (0..7).map(|weekday| {
            let weeks =
                days[weekday..].iter().step_by(7).map(|day| usize::from(holds(day))).collect_vec();
            weeks.windows(52).map(|year| year.iter().sum::<usize>()).minmax().into_option().unwrap()
        });
        extremes.fold((0, 0), |(least, most), (min, max)| (least + min, most + max))
    };
    let (fewest_traps, most_traps) = in_364_days(Day::is_trap);
    let (fewest_lively, _) = in_364_days(|day| day.rote() < 1.0 / 3.0);
    assert!(
        100 * fewest_traps >= 60 * 364 && 100 * most_traps <= 70 * 364,
        "{fewest_traps} to {most_traps}"
    );
    assert!(fewest_lively > 364 / 2, "{fewest_lively}");
}

#[test]
fn the_week_rises_in_depth() {
    for day in ten_years() {
        let (disks, rules) = (day.puzzle.disk_count(), day.puzzle.rules());
        let is_hidden = day.is_trap_below(Some(disks.largest()));
        let is_as_promised = match day.date.weekday() {
            Weekday::Monday => rules.are_all_open() && disks.get() == 4 && !is_hidden,
            Weekday::Tuesday | Weekday::Wednesday => !rules.are_all_open() && !is_hidden,
            Weekday::Thursday | Weekday::Friday => !rules.are_all_open(),
            Weekday::Saturday | Weekday::Sunday => is_hidden,
        };
        assert!(is_as_promised, "{}: {:?}", day.date, day.puzzle);
    }
}

#[test]
fn no_puzzle_comes_twice_in_364_days_or_from_the_ladder() {
    let ladder: HashSet<String> = Rung::all().map(|rung| essence(rung.puzzle())).collect();
    let mut last_dealt = HashMap::new();
    for (date, number) in date(2026, 1, 5).series(1.day()).zip(0..3654) {
        let essence = essence(daily_puzzle(date));
        assert!(!ladder.contains(&essence), "{date}");
        assert!(
            last_dealt.insert(essence, number).is_none_or(|last| number - last >= 364),
            "{date}"
        );
    }
}

#[test]
fn every_pair_of_counts_on_the_way_is_true_and_the_idea_gives_one_of_them() {
    for day in ten_years().into_iter().unique_by(|day| essence(day.puzzle)) {
        let (idea, mut is_founded) = (idea_of(day.puzzle).unwrap(), false);
        let mut stopovers = HashSet::new();
        for (&(rest, _), made) in day.solution.iter().zip(0..) {
            for choice in Chain::of(rest).unwrap().links().into_iter().filter_map(Link::choice) {
                assert_true(choice, rest);
                let (way, counts) =
                    (choice.way, [choice.moves.into(), choice.moves_the_other_way()]);
                let ([fewer, more], stop) =
                    (counts.map(|left| made + left), way.from.third(way.to));
                let deed = if way.is_round {
                    format!("stopped on {stop}")
                } else {
                    "went straight".into()
                };
                is_founded |= idea.ends_with(&format!(": {fewer} moves, not {more}."))
                    && idea.starts_with(&format!("Disk {} {deed}", way.disk));
                stopovers.extend(choice.is_stopover().then_some(choice.way.disk));
            }
        }
        assert!(is_founded && idea.len() <= 74, "{}: {idea}", day.date);
        let found = Choice::all_in(day.puzzle).into_iter().filter(Choice::is_stopover);
        assert_eq!(stopovers, found.map(|choice| choice.way.disk).collect(), "{}", day.date);
        assert_eq!(stopovers.is_empty(), !day.is_trap(), "{}", day.date);
    }
}

#[test]
fn every_system_deals_the_same_puzzles() {
    let week = date(2026, 12, 21).series(1.day()).take(7).map(daily_puzzle).map(play_command);
    assert_eq!(
        week.collect_vec(),
        [
            "hanoi play --from CCBA --to AAAB",
            "hanoi play --from CCA --to BBC --rules AB,AC,BC,CA",
            "hanoi play --from CBBA --to CAAB --rules AB,AC,BA,BC,CB",
            "hanoi play --from CBAB --to BBCA --rules AB,BA,BC,CA,CB",
            "hanoi play --from CBBA --to BBCC --rules AC,BA,BC,CB",
            "hanoi play --from CBAC --to BBAA --rules AB,AC,BA,BC,CA",
            "hanoi play --from CAAAC --to CCABB --rules AB,AC,BA,CA,CB",
        ]
    );
}

#[test]
fn the_first_and_last_dates_have_puzzles() {
    for date in [Date::MIN, Date::MAX] {
        assert!((8..=30).contains(&Search::default().distance(daily_puzzle(date))));
    }
}
