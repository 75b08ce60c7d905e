//! Independent answers and seeded inputs for the unit tests.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use jiff::Timestamp;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::game::{Ending, Figures, Game, GameId, Record};
use crate::puzzle::{DiskCount, Move, Position, Puzzle, Rod};
use crate::store::Store;

pub fn disks(count: u8) -> DiskCount {
    DiskCount::new(count).unwrap()
}

pub fn classic(count: u8) -> Puzzle {
    Puzzle::classic(disks(count))
}

pub fn puzzle(start: &str, goal: &str) -> Puzzle {
    Puzzle::new(start.parse().unwrap(), goal.parse().unwrap()).unwrap()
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

/// Each legal move, with the position it leads to.
pub fn neighbours(position: Position) -> Vec<(Move, Position)> {
    let attempt = |(from, to)| {
        let mut next = position;
        next.play(from, to).ok().map(|step| (step, next))
    };
    pairs("AB AC BA BC CA CB").into_iter().filter_map(attempt).collect()
}

/// Breadth-first search, which knows the rules and nothing of the solver.
#[derive(Default)]
pub struct Search(HashMap<Position, HashMap<Position, u64>>);

impl Search {
    pub fn distance(&mut self, puzzle: Puzzle) -> u64 {
        self.0.entry(puzzle.goal()).or_insert_with(|| flood(puzzle.goal()))[&puzzle.start()]
    }
}

fn flood(goal: Position) -> HashMap<Position, u64> {
    let mut distances = HashMap::from([(goal, 0)]);
    let mut queue = VecDeque::from([(goal, 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for (_, next) in neighbours(position) {
            distances.entry(next).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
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

/// A game of `puzzle` after the moves in `text`.
pub fn played(puzzle: Puzzle, text: &str) -> Game {
    let mut game = Game::new(puzzle);
    for (from, to) in pairs(text) {
        game.play(from, to).unwrap();
    }
    game
}

/// A game of random legal moves that never reaches its goal early.
pub fn wandered(puzzle: Puzzle, moves: usize, seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(puzzle);
    while game.moves().len() < moves {
        let (step, next) = rng.choice(neighbours(game.position())).unwrap();
        if next != puzzle.goal() {
            game.play(step.from, step.to).unwrap();
        }
    }
    game
}

/// An unassisted win without undo.
pub fn record(id: u64, puzzle: Puzzle, moves: u64, seconds: u64) -> Record {
    let (shortest, time) = (crate::solver::distance(puzzle), Duration::from_secs(seconds));
    let figures =
        Figures { puzzle, moves, shortest, time, undos: 0, assisted: false, unfair: None };
    Record { id: GameId(id), date: Timestamp::UNIX_EPOCH, figures, has_replay: false }
}

/// Every left attempt, with its moves.
pub fn left_games(store: &mut Store) -> Vec<Game> {
    let records = store.records();
    let left = store.unsolved().into_iter().filter(|entry| entry.ending == Ending::Left);
    let ids = left.map(|entry| entry.record.id).filter(|&id| !records.is_won(id));
    ids.map(|id| store.find(id).unwrap().game.unwrap()).collect()
}

/// A snapshot's file has the name that it is given, and quotes no code.
pub fn snapshot_settings() -> insta::Settings {
    let mut settings = insta::Settings::clone_current();
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings
}
