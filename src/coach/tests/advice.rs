use crate::coach::*;
use crate::game::Recording;
use crate::solver::Plan;
use crate::testing::*;

#[test]
fn hints_and_verdicts_agree_with_breadth_first_search() {
    let mut search = Search::default();
    for puzzle in all_puzzles(4).filter(|puzzle| !puzzle.is_solved()) {
        let shortest = search.distance(puzzle);
        let hint = |step| Hint::new(puzzle, step).unwrap();
        let (which, the_move) = (hint(HintStep::WhichDisk), hint(HintStep::TheMove));
        let mut hinted = 0;
        for (step, next) in neighbours(puzzle.start()) {
            let wasted = search.distance(puzzle.starting_at(next)) + 1 - shortest;
            match Judgement::of(puzzle, step) {
                Judgement::Shortest => assert_eq!(wasted, 0),
                Judgement::Slip { waste, .. } => assert!(wasted > 0 && wasted == u64::from(waste)),
            }
            if the_move.text == format!("Move {step}.") {
                hinted += 1;
                assert_eq!(wasted, 0, "{puzzle:?}");
                assert_eq!((which.disk, the_move.target), (step.disk, Some(step.to)));
            }
        }
        assert_eq!(hinted, 1);
    }
}

#[test]
fn following_the_hints_wins_in_the_shortest_count() {
    let mut search = Search::default();
    for puzzle in all_puzzles(4) {
        let (mut position, mut moves) = (puzzle.start(), 0);
        while let Some(hint) = Hint::new(puzzle.starting_at(position), HintStep::TheMove) {
            position.play(position.rod_of(hint.disk), hint.target.unwrap()).unwrap();
            moves += 1;
            assert!(moves <= search.distance(puzzle));
        }
        assert_eq!((position, moves), (puzzle.goal(), search.distance(puzzle)));
    }
}

#[test]
fn the_first_hint_gives_the_sub_goal_and_its_reason() {
    let text = |start, goal| Hint::new(puzzle(start, goal), HintStep::SubGoal).unwrap().text;
    assert!(text("BBCAA", "CCCCC").ends_with("Disk 4 must get to B, so disks 1-3 belong on C."));
    assert_eq!(text("AA", "CC"), "Disk 2 must get to C, so disk 1 belongs on B.");
    assert_eq!(text("CCA", "AAC"), "Disk 3 reaches C sooner by way of B, and its way is clear.");
}

#[test]
fn two_equally_short_moves_are_both_right() {
    let swap = puzzle("AB", "BA");
    let verdicts = neighbours(swap.start()).into_iter().map(|(step, _)| Judgement::of(swap, step));
    assert_eq!(verdicts.filter(|verdict| *verdict == Judgement::Shortest).count(), 2);
}

#[test]
fn going_back_finds_the_start_of_the_latest_run_of_slips() {
    assert_eq!(moves_since_slip(&played(classic(4), "AB AC")), None);
    assert_eq!(moves_since_slip(&played(classic(4), "AC AB CB")), Some(3));
    assert_eq!(moves_since_slip(&played(classic(3), "AC AB CA AB")), Some(2));
}

#[test]
fn consecutive_slips_are_one_mistake_in_words() {
    let game = played(classic(4), "AC AB CB");
    let game = Recording::new(game.puzzle(), game.moves().to_vec());
    let found = mistakes(&game);
    assert_eq!(found, [Mistake { moves: 0..3, waste: 3 }]);
    assert_eq!(
        found[0].explain(&game),
        "You built disks 1-2 on B. Disk 3 must get to B, so disks 1-2 belong on C."
    );
}

#[test]
fn the_waste_of_the_mistakes_is_moves_minus_shortest() {
    let mut search = Search::default();
    for (seed, puzzle) in (0..).zip(all_puzzles(4).step_by(97).filter(|p| p.disk_count().get() > 1))
    {
        let game = wandered(puzzle, 200, seed);
        let mut moves = game.moves().to_vec();
        moves.extend(Plan::new(game.remaining()).moves());
        let excess = moves.len() as u64 - search.distance(puzzle);
        let found = mistakes(&Recording::new(puzzle, moves));
        assert_eq!(found.iter().map(|mistake| mistake.waste).sum::<u64>(), excess);
        assert!(found.windows(2).all(|pair| pair[0].moves.end < pair[1].moves.start));
    }
}
