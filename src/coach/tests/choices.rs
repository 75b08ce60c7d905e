//! The two counts that are given for a choice, against a search in which the disk's way is fixed.

use std::collections::{HashSet, VecDeque};

use crate::coach::{Chain, Choice, Judgement, Link};
use crate::puzzle::{Disk, Move, Puzzle, Rod};
use crate::solver::Way;
use crate::testing::*;
use crate::text::both_counts;

/// The fewest moves in which the disks from `script`'s first upwards begin with just those moves.
fn fewest_with(script: &[Move], puzzle: Puzzle) -> u64 {
    let mut seen = HashSet::from([(puzzle.start(), 0)]);
    let mut queue = VecDeque::from([(puzzle.start(), 0, 0)]);
    loop {
        let (position, done, moves) = queue.pop_front().expect("the goal is in reach");
        if done == script.len() && position == puzzle.goal() {
            return moves;
        }
        for (step, next) in neighbours(puzzle.starting_at(position)) {
            let is_scripted = script.get(done) == Some(&step);
            let is_free = done == script.len() || step.disk < script[0].disk;
            let done = done + usize::from(is_scripted);
            if (is_free || is_scripted) && seen.insert((next, done)) {
                queue.push_back((next, done, moves + 1));
            }
        }
    }
}

/// The fewest moves if `disk` goes straight to `to`, and if it goes round, before any larger disk moves.
pub fn straight_and_round(puzzle: Puzzle, disk: Disk, to: Rod) -> [u64; 2] {
    let from = puzzle.start().rod_of(disk);
    let larger = Chain::of(puzzle).unwrap().moves().rfind(|step| step.disk > disk);
    [vec![from, to], vec![from, from.third(to), to]].map(|rods| {
        let steps = rods.windows(2).map(|pair| Move { disk, from: pair[0], to: pair[1] });
        fewest_with(&Vec::from_iter(steps.chain(larger)), puzzle)
    })
}

/// Holds the words for `choice` to the search's counts.
pub fn assert_true(choice: Choice, puzzle: Puzzle) {
    let (way, words) = (choice.way, both_counts(choice).to_string());
    let [straight, round] = straight_and_round(puzzle, way.disk, way.to);
    let stop = way.from.third(way.to);
    let expected = match round < straight {
        true => format!("by way of {stop}, {round} moves, or straight, {straight}"),
        false => format!("straight, {straight} moves, or by way of {stop}, {round}"),
    };
    assert_eq!(words.replace(" move,", " moves,"), expected, "{puzzle:?}");
}

fn choices(chain: Chain) -> Vec<Choice> {
    chain.links().into_iter().filter_map(Link::choice).collect()
}

/// Every unsolved puzzle of up to 3 disks, and a sample of those with 4 and 5.
fn sample() -> impl Iterator<Item = Puzzle> {
    let larger = all_puzzles_under_any_rules(5).step_by(499);
    all_puzzles_under_any_rules(3).chain(larger).filter(|puzzle| !puzzle.is_solved())
}

#[test]
fn every_pair_of_counts_is_true_in_a_hint_and_after_any_mistake() {
    let mut pairs = 0;
    for puzzle in sample() {
        let reasons =
            neighbours(puzzle).into_iter().map(|(step, _)| match Judgement::of(puzzle, step) {
                Judgement::Slip { reason, .. } => reason,
                Judgement::Shortest => Chain::of(puzzle).unwrap(),
            });
        let mut stated = Vec::from_iter(reasons.flat_map(choices));
        stated.dedup();
        pairs += stated.len();
        stated.into_iter().for_each(|choice| assert_true(choice, puzzle));
    }
    assert!(pairs > 1000, "{pairs}");
}

#[test]
fn a_disk_that_goes_round_an_open_route_always_has_its_counts() {
    for puzzle in sample() {
        for link in Chain::of(puzzle).unwrap().links() {
            if let Link::GoesRound(Move { from, to, .. }) = link {
                assert!(!puzzle.rules().is_open(from, from.third(to)), "{puzzle:?}");
            }
        }
    }
}

#[test]
fn a_close_call_of_the_largest_disk_between_two_scrambles_has_its_counts() {
    let is_scrambled = |puzzle: &Puzzle| {
        [puzzle.start(), puzzle.goal()].iter().all(|end| end.tower_rod().is_none())
    };
    for puzzle in sample().filter(is_scrambled).filter(|puzzle| puzzle.disk_count().get() > 2) {
        let disk = puzzle.disk_count().largest();
        let (from, to) = (puzzle.start().rod_of(disk), puzzle.goal().rod_of(disk));
        if from != to && Way::all_open(puzzle.rules(), disk, from, to).count() == 2 {
            let [straight, round] = straight_and_round(puzzle, disk, to);
            let link = Chain::of(puzzle).unwrap().links()[0];
            assert_eq!(link.choice().is_some(), round <= straight + 4, "{puzzle:?}");
        }
    }
}

#[test]
fn a_needless_stopover_gets_both_counts_however_far_apart_they_are() {
    let (far, stopover) = (puzzle("CCCA", "ABBC"), played(puzzle("CCCA", "ABBC"), "AB").moves()[0]);
    let [straight, round] = straight_and_round(far, stopover.disk, Rod::C);
    assert!(round > straight + 4);
    assert_eq!(choices(Chain::of(far).unwrap()), []);
    let Judgement::Slip { reason, .. } = Judgement::of(far, stopover) else { panic!() };
    let [choice] = choices(reason)[..] else { panic!() };
    assert_true(choice, far);
}

#[test]
fn the_longer_way_is_counted_exactly_past_the_range_of_a_u64() {
    // The 63 smaller disks are a tower on B at both ends. Going round, they cross three times.
    let tower = "B".repeat(63);
    let puzzle = puzzle(&format!("{tower}A"), &format!("{tower}C"));
    let stopover = Move { disk: disks(64).largest(), from: Rod::A, to: Rod::B };
    let choice = Chain::of(puzzle).unwrap().against(&[stopover]).wrong_choice().unwrap();
    assert_eq!((choice.moves, choice.moves_the_other_way()), (1, 3 * ((1 << 63) - 1) + 2));
}
