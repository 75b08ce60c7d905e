//! The ladder's puzzles against breadth-first search, and against what the manual claims for them.

use std::collections::HashSet;

use itertools::Itertools;

use crate::coach::{Chapter, Choice, Requirement, Rung, lessons};
use crate::puzzle::{Move, Puzzle, Rules};
use crate::solver::{Plan, distance};
use crate::testing::*;

/// Saved progress and shared numbers rely on these. Each chapter's shortest counts are beside it.
const RELEASED: [(&str, [u64; 8]); 6] = [
    (
        "keep-off leave-the-goal three-of-five start-again one-move-frees while-it-is-empty false-floor waiting-room",
        [5, 6, 7, 7, 9, 12, 14, 15],
    ),
    (
        "make-way too-soon last-word two-birds there-and-back home-twice small-change spare-is-home",
        [4, 6, 7, 10, 10, 13, 15, 18],
    ),
    (
        "first-stop step-aside twin one-trip no-stop build-on-the-goal straight-by-one stop-by-one",
        [6, 6, 6, 10, 11, 12, 13, 14],
    ),
    (
        "swap small-lap on-the-way full-lap island two-steps early-step long-way-round",
        [3, 5, 8, 9, 11, 15, 17, 19],
    ),
    (
        "right-of-way open-but-slow borrowed-rod with-the-traffic open-and-quick two-waits small-detours out-and-home",
        [4, 7, 8, 9, 9, 11, 15, 18],
    ),
    (
        "great-detour hidden-stop close-call second-summit late-stop great-lap false-stop two-stops",
        [15, 16, 20, 21, 22, 26, 26, 27],
    ),
];

fn puzzles(chapter: usize) -> [Puzzle; 8] {
    Chapter::all().nth(chapter).unwrap().rungs().map(Rung::puzzle)
}

/// Each position on the way to the goal, with the only move that is shortest there.
fn only_way(mut puzzle: Puzzle, search: &mut Search) -> Vec<(Puzzle, Move)> {
    let mut way = Vec::new();
    while !puzzle.is_solved() {
        let left = search.distance(puzzle);
        let nearer = neighbours(puzzle)
            .into_iter()
            .filter(|&(_, next)| search.distance(puzzle.starting_at(next)) < left);
        let (step, next) = nearer
            .exactly_one()
            .unwrap_or_else(|_| panic!("{puzzle:?} has no single shortest way"));
        way.push((puzzle, step));
        puzzle = puzzle.starting_at(next);
    }
    way
}

#[test]
fn ids_and_counts_are_as_released_and_as_search_finds() {
    let mut search = Search::default();
    for (chapter, (ids, counts)) in Chapter::all().zip(RELEASED) {
        assert_eq!(chapter.rungs().map(Rung::id).join(" "), ids);
        for (puzzle, count) in chapter.rungs().map(Rung::puzzle).into_iter().zip(counts) {
            assert_eq!([search.distance(puzzle), distance(puzzle)], [count; 2], "{puzzle:?}");
            assert!(
                only_way(puzzle, &mut search)
                    .into_iter()
                    .map(|(_, step)| step)
                    .eq(Plan::new(puzzle).moves())
            );
        }
    }
    assert!(Rung::all().map(Rung::id).all_unique());
}

#[test]
fn they_are_short() {
    let counts = Rung::all().map(|rung| distance(rung.puzzle())).collect_vec();
    assert!(counts.iter().all(|&count| count <= 30));
    assert_eq!(counts.iter().filter(|&&count| count < 20).count(), 42);
}

#[test]
fn no_two_are_one_puzzle_with_the_rods_renamed_and_no_lesson_plays_one_out() {
    let steps = lessons().iter().flat_map(|lesson| &lesson.steps);
    let steps = steps.filter(|step| step.requirement != Requirement::BestMove);
    let mut seen: HashSet<String> = steps.map(|step| essence(step.puzzle)).collect();
    for rung in Rung::all() {
        assert!(seen.insert(essence(rung.puzzle())), "{rung}");
    }
}

#[test]
fn in_each_it_is_a_mistake_at_some_point_to_put_a_disk_on_its_goal() {
    let mut search = Search::default();
    for rung in Rung::all() {
        let is_home = |step: Move| rung.puzzle().goal().rod_of(step.disk) == step.to;
        let tempts = |(at, best): (Puzzle, Move)| {
            !is_home(best) && neighbours(at).into_iter().any(|(step, _)| is_home(step))
        };
        assert!(only_way(rung.puzzle(), &mut search).into_iter().any(tempts), "{rung}");
    }
}

#[test]
fn each_chapter_keeps_to_its_idea() {
    let is_classic = |puzzle: &Puzzle| puzzle.rules() == Rules::CLASSIC;
    let is_tower = |puzzle: &Puzzle| puzzle.goal().tower_rod().is_some();
    let stops_over = |puzzle: &Puzzle| Choice::all_in(*puzzle).iter().any(Choice::is_stopover);

    assert!(puzzles(0).iter().all(|puzzle| is_classic(puzzle) && is_tower(puzzle)));
    assert!(
        puzzles(1)
            .iter()
            .all(|puzzle| is_classic(puzzle) && !is_tower(puzzle) && !stops_over(puzzle))
    );
    assert!(puzzles(2).iter().all(is_classic));
    assert_eq!(puzzles(2).map(|puzzle| u8::from(stops_over(&puzzle))), [1, 1, 0, 1, 0, 1, 0, 1]);
    assert!(puzzles(3).iter().all(|puzzle| puzzle.rules() == Rules::CYCLIC));
    assert!(puzzles(4).iter().all(|puzzle| !is_classic(puzzle) && puzzle.rules() != Rules::CYCLIC));
    let summit = puzzles(5);
    assert!(
        summit.iter().any(stops_over)
            && summit.iter().map(|puzzle| puzzle.rules()).unique().count() > 3
    );
}
