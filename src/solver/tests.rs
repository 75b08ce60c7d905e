use proptest::prelude::*;

use super::*;
use crate::puzzle::{DiskCount, Move, Position, Puzzle, Rod, Rules};
use crate::testing::*;

#[test]
fn plans_agree_with_breadth_first_search() {
    let mut search = Search::default();
    for puzzle in all_puzzles(5).chain(all_puzzles_under_any_rules(4)) {
        let plan = Plan::new(puzzle);
        let shortest = search.distance(puzzle);
        assert_eq!((distance(puzzle), plan.distance()), (shortest, shortest), "{puzzle:?}");
        let mut position = puzzle.start();
        for (step, number) in plan.moves().zip(1..) {
            puzzle.rules().apply(&mut position, step).unwrap();
            assert_eq!(plan.move_at(number), Some(step));
            assert_eq!(plan.position_after(number), Some(position));
        }
        assert_eq!(position, puzzle.goal());
        assert_eq!((plan.move_at(0), plan.move_at(shortest + 1)), (None, None));
        assert_eq!(plan.position_after(shortest + 1), None);
    }
}

#[test]
fn published_sequences() {
    let moved: Vec<u8> = Plan::new(classic(4)).moves().map(|step| step.disk.number()).collect();
    assert_eq!(moved, [1, 2, 1, 3, 1, 2, 1, 4, 1, 2, 1, 3, 1, 2, 1], "OEIS A001511");
    let rods = |count| -> Vec<_> {
        Plan::new(classic(count)).moves().map(|step| (step.from, step.to)).collect()
    };
    assert_eq!(rods(3), pairs("AC AB CB AC BA BC AC"));
    assert_eq!(rods(2), pairs("12 13 23"), "CSES 2165");
    let eight = Plan::new(Puzzle::towers(disks(8), Rod::A, Rod::B));
    assert_eq!(eight.position_after(216).unwrap().to_string(), "AAACCABB");
}

#[test]
fn published_distances() {
    assert_eq!(distance(classic(64)), 18_446_744_073_709_551_615, "OEIS A000225");
    assert_eq!(distance(puzzle("ABC", "CBA")), 3, "UVa 10795");
    assert_eq!(distance(puzzle("CCA", "AAC")), 5);
    assert_eq!(distance(puzzle("AB", "BA")), 3);

    let sum_to = |goal: Position| -> u64 {
        let starts = all_positions(goal.disk_count().get());
        starts.into_iter().map(|start| distance(Puzzle::new(start, goal).unwrap())).sum()
    };
    assert_eq!([1, 2, 3].map(|count| sum_to(classic(count).goal())), [2, 18, 126], "OEIS A060589");
    let all_pairs = |count| all_positions(count).into_iter().map(sum_to).sum::<u64>() / 2;
    assert_eq!([1, 2, 3, 4].map(all_pairs), [3, 72, 1419, 26580], "OEIS A290004");
}

#[test]
fn published_distances_under_other_rules() {
    for (rules, route, expected, source) in [
        ("cyclic", "AB", [1, 5, 15, 43, 119, 327, 895], "OEIS A005665"),
        ("cyclic", "AC", [2, 7, 21, 59, 163, 447, 1223], "OEIS A005666"),
        ("adjacent", "AC", [2, 8, 26, 80, 242, 728, 2186], "OEIS A024023"),
        ("AB,BA,BC,CA", "BC", [1, 4, 11, 30, 77, 200, 511], "OEIS A026583"),
        ("AB,BA,BC,CA", "BA", [1, 3, 9, 23, 61, 155, 401], "OEIS A026599"),
        ("AB,BA,BC,CA,CB", "AC", [2, 7, 19, 47, 113, 267, 629], "R. J. Mathar, SeqFan, July 2022"),
    ] {
        let (from, to) = pairs(route)[0];
        let moves = |count| distance(under(rules, Puzzle::towers(disks(count), from, to)));
        assert_eq!([1, 2, 3, 4, 5, 6, 7].map(moves), expected, "{source}");
    }
    assert_eq!(distance(under("adjacent", classic(40))), 3_u64.pow(40) - 1);
}

/// The first `most` moves that `method` finds.
fn listed(transfer: Transfer, method: Method, most: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    let _stopped = transfer.solve(method, &mut |step| {
        moves.push(step);
        if moves.len() < most { Ok(()) } else { Err(()) }
    });
    moves
}

#[test]
fn the_four_methods_make_the_same_moves() {
    for count in (1..=9).chain([63, 64]) {
        for (from, to) in pairs("AB AC BA BC CA CB") {
            let transfer = Transfer { disks: disks(count), from, to, rules: Rules::CLASSIC };
            let expected = listed(transfer, Method::Recursive, 1000);
            assert_eq!(expected.len() as u64, transfer.distance().min(1000));
            for method in [Method::Bitwise, Method::Counter, Method::Parity] {
                assert_eq!(listed(transfer, method, 1000), expected, "{method:?} {transfer:?}");
            }
        }
    }
}

#[test]
fn a_countdown_follows_any_moves_even_past_the_goal() {
    let (mut search, mut rng) = (Search::default(), fastrand::Rng::with_seed(1));
    for mut puzzle in all_puzzles(4).chain(all_puzzles_under_any_rules(4).step_by(19)) {
        let mut countdown = Countdown::new(puzzle);
        for _ in 0..40 {
            assert_eq!(countdown.distance(), search.distance(puzzle), "{puzzle:?}");
            let (step, next) = rng.choice(neighbours(puzzle)).unwrap();
            countdown.follow(step);
            puzzle = puzzle.starting_at(next);
        }
    }
}

fn assert_move_is_legal(plan: &Plan, number: u64) {
    let mut position = plan.position_after(number - 1).unwrap();
    plan.puzzle().rules().apply(&mut position, plan.move_at(number).unwrap()).unwrap();
    assert_eq!(Some(position), plan.position_after(number));
    assert_eq!(distance(plan.puzzle().starting_at(position)), plan.distance() - number);
}

#[test]
fn the_moves_whose_formula_overflows_a_u64_are_right() {
    for (from, to) in pairs("AB AC BA BC CA CB") {
        let plan = Plan::new(Puzzle::towers(DiskCount::MAX, from, to));
        for zeros in 0..64 {
            assert_move_is_legal(&plan, u64::MAX << zeros);
        }
        assert_eq!(plan.position_after(u64::MAX), Some(plan.puzzle().goal()));
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_move_of_any_64_disk_plan_is_legal(puzzle in puzzles(Just(64)), pick: u64) {
        let plan = Plan::new(puzzle);
        prop_assert_eq!(Countdown::new(puzzle).distance(), plan.distance());
        prop_assert_eq!(plan.distance(), distance(Puzzle::new(puzzle.goal(), puzzle.start()).unwrap()));
        prop_assert_eq!(plan.position_after(plan.distance()), Some(puzzle.goal()));
        if let Some(before) = pick.checked_rem(plan.distance()) {
            assert_move_is_legal(&plan, before + 1);
            // A distance is the shortest when no move lowers it by more than one.
            let here = plan.position_after(before).unwrap();
            for (_, next) in neighbours(puzzle.starting_at(here)) {
                prop_assert!(distance(puzzle.starting_at(next)).abs_diff(plan.distance() - before) <= 1);
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn any_move_of_any_40_disk_plan_is_legal_under_its_rules(puzzle in puzzles_under_any_rules(Just(40)), pick: u64) {
        let plan = Plan::new(puzzle);
        let backwards = Puzzle::new(puzzle.goal(), puzzle.start()).unwrap().under(puzzle.rules().reversed());
        prop_assert_eq!([Countdown::new(puzzle).distance(), distance(backwards.unwrap())], [plan.distance(); 2]);
        prop_assert_eq!(plan.position_after(plan.distance()), Some(puzzle.goal()));
        if let Some(before) = pick.checked_rem(plan.distance()) {
            assert_move_is_legal(&plan, before + 1);
            for (_, next) in neighbours(puzzle.starting_at(plan.position_after(before).unwrap())) {
                prop_assert!(distance(puzzle.starting_at(next)) + 1 >= plan.distance() - before);
            }
        }
    }
}
