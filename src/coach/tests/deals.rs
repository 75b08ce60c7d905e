//! Rush's deals, which have to be the same for everyone. The known answers come from a separate
//! program, which dealt by the same rules.

use std::collections::HashSet;

use fastrand::Rng;

use crate::coach::Chain;
use crate::coach::dice::Dice;
use crate::puzzle::{Disk, DiskCount, Move, Position, Puzzle, Rod};
use crate::screens::rush::Run;
use crate::testing::*;

#[test]
fn the_dice_roll_the_published_values_of_splitmix64() {
    let mut dice = Dice::new(1_234_567);
    assert_eq!(
        [dice.roll(), dice.roll(), dice.roll()],
        [6457827717110365317, 3203168211198807973, 9817491932198370423]
    );
}

fn positions(seed: u64, answer: impl Fn(Puzzle) -> Move) -> Vec<Puzzle> {
    let mut run = Run::new(seed);
    (0..40).map(|_| run.answer(answer(run.puzzle)).puzzle).collect()
}

fn best(puzzle: Puzzle) -> Move {
    Chain::of(puzzle).unwrap().next_move()
}

#[test]
fn a_seed_deals_one_run_whatever_the_answers() {
    let run = positions(1, best);
    assert_eq!(run, positions(1, |puzzle| neighbours(puzzle)[0].0));
    assert_ne!(run, positions(2, best));
    let starts: Vec<String> =
        run.iter().step_by(4).map(|puzzle| puzzle.start().to_string()).collect();
    assert_eq!(starts[..8].join(" "), "CBA AACA ACCCA CCAABA CAAACCA CABCABAB BCBACAAAB ACCCACACA");
    assert!(run.iter().map(|puzzle| puzzle.disk_count()).is_sorted());
    assert_eq!(run.iter().collect::<HashSet<_>>().len(), run.len());
}

#[test]
fn every_disk_of_a_rush_position_matters() {
    let mut search = Search::default();
    for puzzle in (0..30).flat_map(|seed| positions(seed, best)) {
        let mut shortest_moves = |start: Position| -> Vec<Move> {
            let before = search.distance(puzzle.starting_at(start));
            let closer = neighbours(puzzle.starting_at(start))
                .into_iter()
                .filter(|&(_, next)| search.distance(puzzle.starting_at(next)) < before);
            closer.map(|(step, _)| step).collect()
        };
        let start = puzzle.start();
        assert_eq!(
            (neighbours(puzzle.starting_at(start)).len(), shortest_moves(start)),
            (3, vec![best(puzzle)])
        );
        for disk in puzzle.disk_count().iter().skip(1) {
            let changed = shortest_moves(start.with(disk, start.rod_of(disk).left()));
            assert_ne!(changed, [best(puzzle)], "{start} with {disk} moved");
        }
    }
}

#[test]
fn no_way_of_guessing_scores_two() {
    type Habit = fn(Puzzle, Move) -> bool;
    fn is_best_for_smallest(puzzle: Puzzle, step: Move, count: u8) -> bool {
        let small =
            Position::from_fn(DiskCount::clamped(count), |disk| puzzle.start().rod_of(disk));
        Chain::of(classic(count).starting_at(small)).is_some_and(|chain| chain.next_move() == step)
    }
    let habits: [(&str, Habit); 9] = [
        ("any move", |_, _| true),
        ("disk 1", |_, step| step.disk == Disk::SMALLEST),
        ("the other disk", |_, step| step.disk != Disk::SMALLEST),
        ("to the goal", |_, step| step.to == Rod::C),
        ("off the goal", |_, step| step.from == Rod::C),
        ("rightwards", |_, step| step.to == step.from.right()),
        ("off the largest", |puzzle, step| {
            step.from == puzzle.start().rod_of(puzzle.disk_count().largest())
        }),
        ("the last two links", |puzzle, step| is_best_for_smallest(puzzle, step, 2)),
        ("onto disk 2", |puzzle, step| puzzle.start().top(step.to) == Disk::new(2)),
    ];
    let (mut rng, runs) = (Rng::with_seed(1), 3000);
    for (name, likes) in habits {
        let mut total = 0;
        for seed in 0..runs {
            let mut run = Run::new(seed);
            while run.lives() > 0 {
                let mut moves = neighbours(run.puzzle);
                rng.shuffle(&mut moves);
                let liked = moves.iter().find(|(step, _)| likes(run.puzzle, *step));
                run.answer(liked.unwrap_or(&moves[0]).0);
            }
            total += run.score();
        }
        let mean = total as f64 / runs as f64;
        assert!(mean < 2.0, "{name}: {mean}");
    }
}
