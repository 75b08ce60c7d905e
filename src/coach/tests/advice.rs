use crate::coach::*;
use crate::game::Recording;
use crate::solver::Plan;
use crate::testing::*;

#[test]
fn hints_and_verdicts_agree_with_breadth_first_search() {
    let mut search = Search::default();
    for puzzle in all_puzzles_under_any_rules(4).filter(|puzzle| !puzzle.is_solved()) {
        let shortest = search.distance(puzzle);
        let hint = Hint::new(puzzle, HintStep::WholeChain).unwrap();
        let mut hinted = 0;
        for (step, next) in neighbours(puzzle) {
            let wasted = search.distance(puzzle.starting_at(next)) + 1 - shortest;
            match Judgement::of(puzzle, step) {
                Judgement::Shortest => assert_eq!(wasted, 0),
                Judgement::Slip { waste, reason } => {
                    assert!(wasted > 0 && wasted == waste && reason.moves().eq(hint.chain.moves()));
                }
            }
            if hint.chain.next_move() == step {
                hinted += 1;
                assert_eq!(wasted, 0, "{puzzle:?}");
            }
        }
        assert_eq!(hinted, 1);
    }
}

#[test]
fn following_the_hints_wins_in_the_shortest_count() {
    let mut search = Search::default();
    for puzzle in all_puzzles(4).chain(all_puzzles_under_any_rules(3)) {
        let (mut position, mut moves) = (puzzle.start(), 0);
        while let Some(hint) = Hint::new(puzzle.starting_at(position), HintStep::WholeChain) {
            puzzle.rules().apply(&mut position, hint.chain.next_move()).unwrap();
            moves += 1;
            assert!(moves <= search.distance(puzzle));
        }
        assert_eq!((position, moves), (puzzle.goal(), search.distance(puzzle)));
    }
}

#[test]
fn every_link_of_every_chain_comes_true_on_a_shortest_path() {
    let mut search = Search::default();
    for puzzle in
        all_puzzles(5).chain(all_puzzles_under_any_rules(4)).filter(|puzzle| !puzzle.is_solved())
    {
        let (chain, mut position) = (Chain::of(puzzle).unwrap(), puzzle.start());
        let links = chain.links();
        assert!(links.iter().map(|link| link.disk()).eq(puzzle.disk_count().iter().rev()));
        // Where each disk is bound for: home, or out of the way of the last that has to move.
        let bound_for = |disk| {
            chain
                .moves()
                .rfind(|step| step.disk > disk)
                .map_or(puzzle.goal().rod_of(disk), |step| step.from.third(step.to))
        };
        // From the smallest disk up, each move is made once the smaller ones wait where it says.
        for link in links.into_iter().rev() {
            match link {
                Link::Home(disk) => assert_eq!(position.rod_of(disk), puzzle.goal().rod_of(disk)),
                Link::Stays(disk, rod) => assert_eq!(position.rod_of(disk), rod),
                Link::Moves(_) | Link::Chooses(_) | Link::GoesRound(_) => {
                    let step = chain.moves().find(|step| step.disk == link.disk()).unwrap();
                    let before = position;
                    if let Some(SubTower { disks, to }) = Chain::needs(step) {
                        position = position.with_tower(disks, to);
                    }
                    assert!(step != chain.next_move() || position == before);
                    puzzle.rules().apply(&mut position, step).unwrap();
                    let there = search.distance(puzzle.ending_at(position));
                    assert_eq!(
                        there + search.distance(puzzle.starting_at(position)),
                        search.distance(puzzle)
                    );
                    let to = bound_for(step.disk);
                    let is_straight = link
                        .choice()
                        .map_or(link == Link::Moves(step), |choice| !choice.is_stopover());
                    assert_eq!(is_straight, step.to == to);
                    assert_eq!(
                        matches!(link, Link::GoesRound(_)),
                        !puzzle.rules().is_open(step.from, to)
                    );
                }
            }
        }
    }
}

#[test]
fn one_slip_can_waste_hundreds_of_moves_on_a_one_way_route() {
    let waste = |puzzle, (step, _)| match Judgement::of(puzzle, step) {
        Judgement::Shortest => 0,
        Judgement::Slip { waste, .. } => waste,
    };
    let mut search = Search::default();
    let puzzles =
        all_positions(6).into_iter().map(|start| under("cyclic", classic(6)).starting_at(start));
    let slips = puzzles.flat_map(|puzzle| {
        neighbours(puzzle)
            .into_iter()
            .map(move |neighbour| (waste(puzzle, neighbour), puzzle, neighbour.1))
    });
    let (most, puzzle, after) = slips.max_by_key(|&(waste, ..)| waste).unwrap();
    assert!(most > 200);
    assert_eq!(most, 1 + search.distance(puzzle.starting_at(after)) - search.distance(puzzle));
}

#[test]
fn two_equally_short_moves_are_both_right() {
    let swap = puzzle("AB", "BA");
    let verdicts = neighbours(swap).into_iter().map(|(step, _)| Judgement::of(swap, step));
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
    assert_eq!(found[0].deed(&game), "You built disks 1-2 on B.");
}

#[test]
fn the_waste_of_the_mistakes_is_moves_minus_shortest() {
    let mut search = Search::default();
    for (seed, puzzle) in
        (0..).zip(all_puzzles_under_any_rules(4).step_by(997).filter(|p| p.disk_count().get() > 1))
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
