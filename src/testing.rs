//! Independent answers and seeded inputs for the unit tests.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use itertools::Itertools;
use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::game::{Figures, Game, GameId, GameState, Record};
use crate::puzzle::{DiskCount, Move, Position, Puzzle, Rod, Rules};

pub fn disks(count: u8) -> DiskCount {
    DiskCount::new(count).unwrap()
}

pub fn classic(count: u8) -> Puzzle {
    Puzzle::classic(disks(count))
}

pub fn puzzle(start: &str, goal: &str) -> Puzzle {
    Puzzle::new(start.parse().unwrap(), goal.parse().unwrap()).unwrap()
}

pub fn under(rules: &str, puzzle: Puzzle) -> Puzzle {
    puzzle.under(rules.parse().unwrap()).unwrap()
}

/// Every list of routes that is accepted.
pub fn all_rules() -> Vec<Rules> {
    let lists = ["AB", "AC", "BA", "BC", "CA", "CB"].into_iter().powerset();
    lists.filter_map(|routes| routes.join(",").parse().ok()).collect()
}

/// The rod pairs in text such as `"AC AB CB"`.
pub fn pairs(text: &str) -> Vec<(Rod, Rod)> {
    let rods: Vec<Rod> = text.chars().filter_map(|letter| letter.try_into().ok()).collect();
    rods.chunks(2).map(|pair| (pair[0], pair[1])).collect()
}

pub fn all_positions(count: u8) -> Vec<Position> {
    let digit = |code: usize, place: u8| code / 3_usize.pow(place.into()) % 3;
    (0..3_usize.pow(count.into()))
        .map(|code| {
            Position::from_fn(disks(count), |disk| Rod::ALL[digit(code, disk.number() - 1)])
        })
        .collect()
}

/// Every puzzle of up to `most` disks.
pub fn all_puzzles(most: u8) -> impl Iterator<Item = Puzzle> {
    (1..=most).flat_map(|count| {
        let starts = all_positions(count);
        all_positions(count).into_iter().flat_map(move |goal| {
            starts.clone().into_iter().map(move |start| Puzzle::new(start, goal).unwrap())
        })
    })
}

/// The same under each set of rules.
pub fn all_puzzles_under_any_rules(most: u8) -> impl Iterator<Item = Puzzle> {
    all_rules()
        .into_iter()
        .flat_map(move |rules| all_puzzles(most).map(move |puzzle| puzzle.under(rules).unwrap()))
}

/// Each legal move from the start of `puzzle`, with the position it leads to.
pub fn neighbours(puzzle: Puzzle) -> Vec<(Move, Position)> {
    let attempt = |(from, to)| {
        let mut next = puzzle.start();
        puzzle.rules().play(&mut next, from, to).ok().map(|step| (step, next))
    };
    pairs("AB AC BA BC CA CB").into_iter().filter_map(attempt).collect()
}

/// Breadth-first search, which knows the rules and nothing of the solver.
#[derive(Default)]
pub struct Search(HashMap<(Position, Rules), HashMap<Position, u64>>);

impl Search {
    pub fn distance(&mut self, puzzle: Puzzle) -> u64 {
        self.0.entry((puzzle.goal(), puzzle.rules())).or_insert_with(|| flood(puzzle))
            [&puzzle.start()]
    }
}

/// Back from the goal.
fn flood(puzzle: Puzzle) -> HashMap<Position, u64> {
    let any_route = puzzle.under(Rules::CLASSIC).unwrap();
    let mut distances = HashMap::from([(puzzle.goal(), 0)]);
    let mut queue = VecDeque::from([(puzzle.goal(), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for (back, before) in neighbours(any_route.starting_at(position)) {
            if puzzle.rules().check(before, back.to, back.from).is_ok() {
                distances.entry(before).or_insert_with(|| {
                    queue.push_back((before, distance + 1));
                    distance + 1
                });
            }
        }
    }
    distances
}

/// The same under every naming of the rods, and whatever large disks are home from the start.
pub fn essence(puzzle: Puzzle) -> String {
    let disks = puzzle.largest_misplaced().unwrap().and_smaller();
    let named = |names: Vec<Rod>| {
        let name = |rod: Rod| names[rod as usize];
        let ends = disks
            .iter()
            .map(|disk| (name(puzzle.start().rod_of(disk)), name(puzzle.goal().rod_of(disk))));
        let routes = puzzle.rules().open_routes().map(|(from, to)| (name(from), name(to))).sorted();
        format!("{:?} {:?}", ends.collect_vec(), routes.collect_vec())
    };
    Rod::ALL.into_iter().permutations(3).map(named).min().unwrap()
}

/// The same cases on every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1883),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Puzzles whose start and goal are each a tower or a scramble.
pub fn puzzles(count: impl Strategy<Value = u8>) -> impl Strategy<Value = Puzzle> {
    count.prop_flat_map(|count| {
        let size = usize::from(count);
        let letters = || {
            let letter = || prop::sample::select(&["A", "B", "C"][..]);
            prop_oneof![
                letter().prop_map(move |rod| rod.repeat(size)),
                prop::collection::vec(letter(), size).prop_map(|rods| rods.concat()),
            ]
        };
        (letters(), letters()).prop_map(|(start, goal)| puzzle(&start, &goal))
    })
}

/// The same under any rules that allow as many disks.
pub fn puzzles_under_any_rules(count: impl Strategy<Value = u8>) -> impl Strategy<Value = Puzzle> {
    (puzzles(count), prop::sample::select(all_rules()))
        .prop_map(|(puzzle, rules)| puzzle.under(rules).unwrap_or(puzzle))
}

/// Unsolved, of any size, and under other rules about half of the time.
pub fn puzzles_to_play() -> impl Strategy<Value = Puzzle> {
    let classic = puzzles(prop_oneof![1..4_u8, 1..20_u8, 60..=64_u8]);
    let other = puzzles_under_any_rules(prop_oneof![1..4_u8, 1..20_u8, 38..=40_u8]);
    prop_oneof![classic, other].prop_filter("unsolved", |puzzle| !puzzle.is_solved())
}

/// A game of `puzzle` after the moves in `text`.
pub fn played(puzzle: Puzzle, text: &str) -> Game {
    let mut game = Game::new(puzzle);
    for (from, to) in pairs(text) {
        game.play(from, to).unwrap();
    }
    game
}

/// A game of random legal moves that never reaches its goal. It ends early if no other move is left.
pub fn wandered(puzzle: Puzzle, moves: usize, seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(puzzle);
    for _ in 0..moves {
        let mut choices = neighbours(game.remaining());
        choices.retain(|&(_, next)| next != puzzle.goal());
        let Some((step, _)) = rng.choice(choices) else { break };
        game.play(step.from, step.to).unwrap();
    }
    game
}

/// An unassisted win without undo.
pub fn record(id: u64, puzzle: Puzzle, moves: u64, seconds: u64) -> Record {
    let (shortest, time) = (crate::solver::distance(puzzle), Duration::from_secs(seconds));
    let figures =
        Figures { puzzle, moves, shortest, time, undos: 0, assisted: false, unfair: None };
    Record {
        id: GameId(id),
        date: Timestamp::UNIX_EPOCH,
        state: GameState::Won,
        figures,
        has_replay: false,
    }
}

/// A snapshot's file has the name that it is given, and quotes no code.
pub fn snapshot_settings() -> insta::Settings {
    let mut settings = insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings
}
