use std::collections::HashSet;

use proptest::prelude::*;

use crate::coach::*;
use crate::puzzle::{Disk, Rod, Rules};
use crate::solver::Plan;
use crate::testing::*;

/// Checks what each explanation claims after `made` moves against the moves the plan makes.
fn check_claims(plan: &Plan, made: u64) {
    let stage = Stage::after(plan, made);
    assert_eq!(stage.is_some(), plan.puzzle().rules().are_all_open());
    stage.into_iter().for_each(|stage| check_counting(plan, made, stage));
    check_chain_and_map(plan, made);
}

fn check_counting(plan: &Plan, made: u64, stage: Stage) {
    let (position, next) = (plan.position_after(made).unwrap(), plan.move_at(made + 1).unwrap());
    let (m, labels) = (u128::from(stage.formula.m), stage.formula.labels);
    assert_eq!(m.trailing_zeros() + 1, u32::from(next.disk.number()));
    assert_eq!(labels[((m & (m - 1)) % 3) as usize], next.from);
    assert_eq!(labels[(((m | (m - 1)) + 1) % 3) as usize], next.to);
    assert!(plan.legs().len() > 1 || stage.alone || stage.formula.m == made + 1);

    let circle = stage.tower.circle(next.disk);
    assert!((0..3).any(|at| (circle[at], circle[(at + 1) % 3]) == (next.from, next.to)));
    match stage.turn() {
        Turn::Smallest => assert_eq!(next.disk, Disk::SMALLEST),
        Turn::Other { resting_on } => {
            assert_eq!(position.rod_of(Disk::SMALLEST), resting_on);
            let others =
                neighbours(plan.puzzle().starting_at(position)).into_iter().map(|(step, _)| step);
            assert_eq!(others.filter(|step| step.disk.number() > 1).collect::<Vec<_>>(), [next]);
        }
    }
}

fn check_chain_and_map(plan: &Plan, made: u64) {
    let (position, next) = (plan.position_after(made).unwrap(), plan.move_at(made + 1).unwrap());
    let rules = plan.puzzle().rules();
    let chain = Chain::of(plan.puzzle().starting_at(position)).unwrap();
    assert_eq!(chain.next_move(), next);
    for goal in chain.moves() {
        // The goal's move is made as soon as what it needs is so.
        let needs = Chain::needs(goal);
        let wait = needs
            .map_or(0, |sub| crate::solver::gather_distance(position, sub.disks, sub.to, rules));
        assert_eq!(plan.move_at(made + wait + 1), Some(goal));
    }
    if let Some(sub) = chain.sub_tower() {
        let end = made + chain.moves_to_finish_sub_tower();
        let stands =
            |made| plan.position_after(made).unwrap().gathered_on(sub.disks) == Some(sub.to);
        assert!(stands(end) && !stands(end - 1) && next.disk <= sub.disks.largest());
    }

    let map = Map::fitting(position.disk_count(), 16);
    let reached = map.route(plan).into_iter().rfind(|&(number, _)| number <= made);
    assert_eq!(reached.unwrap().1, map.spot(position));
}

#[test]
fn every_claim_holds_on_every_small_puzzle() {
    for plan in all_puzzles(4)
        .chain((5..=8).map(classic))
        .chain(all_puzzles_under_any_rules(4).step_by(23))
        .map(Plan::new)
    {
        (0..plan.distance()).for_each(|made| check_claims(&plan, made));
    }
}

#[test]
fn every_claim_holds_at_the_edges_of_64_disks() {
    for made in [0, (1 << 63) - 1, 1 << 63, u64::MAX - 1] {
        check_claims(&Plan::new(classic(64)), made);
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn every_claim_holds_on_tall_towers(puzzle in puzzles_under_any_rules(prop_oneof![5..64_u8, Just(40), Just(64)]), pick: u64) {
        let plan = Plan::new(puzzle);
        if let Some(made) = pick.checked_rem(plan.distance()) {
            check_claims(&plan, made);
        }
    }
}

#[test]
fn the_map_gives_each_position_its_own_spot_and_each_move_one_step() {
    let map = Map::fitting(disks(4), 100);
    let spots: HashSet<Spot> = all_positions(4).into_iter().map(|at| map.spot(at)).collect();
    assert_eq!((spots.len(), &spots), (81, &map.spots().collect()));
    for position in all_positions(4) {
        for (_, next) in neighbours(classic(4).starting_at(position)) {
            let [here, there] = [position, next].map(|at| map.spot(at));
            let b = i64::from(here.towards_b) - i64::from(there.towards_b);
            let c = i64::from(here.towards_c) - i64::from(there.towards_c);
            assert_eq!(b.abs() + c.abs() + (b + c).abs(), 2);
        }
    }
    assert_eq!(map.edges(Rules::CLASSIC).len(), (3 * 81 - 3) / 2);
    assert!(map.route(&Plan::new(classic(4))).iter().all(|(_, spot)| spot.towards_b == 0));
    let corner = map.spot(crate::puzzle::Position::tower(disks(4), Rod::B));
    assert_eq!(corner, Spot { towards_b: 15, towards_c: 0 });
}

#[test]
fn a_trail_holds_every_edge_walked_once() {
    let game = wandered(puzzle("ABCAB", "CCCCC"), 3000, 7);
    for map in [4, 32].map(|dots| Map::fitting(disks(5), dots)) {
        let mut position = game.puzzle().start();
        let mut walked = HashSet::new();
        for &step in game.moves() {
            let from = map.spot(position);
            position.apply(step).unwrap();
            walked.extend(Some([from, map.spot(position)]).filter(|[from, to]| from != to));
        }
        let trail = map.trail(game.puzzle().start(), game.moves());
        assert_eq!((trail.len(), trail.into_iter().collect()), (walked.len(), walked));
    }
}

#[test]
fn the_map_has_an_edge_for_each_open_move_and_no_other() {
    let map = Map::fitting(disks(4), 100);
    let both_ways = |[one, other]: [Spot; 2]| [[one, other], [other, one]];
    for rules in all_rules() {
        let moves = all_positions(4).into_iter().flat_map(|at| {
            let from_here = neighbours(classic(4).starting_at(at).under(rules).unwrap());
            from_here
                .into_iter()
                .map(move |(_, next)| [at, next].map(|position| map.spot(position)))
        });
        let drawn: HashSet<_> = map.edges(rules).into_iter().flat_map(both_ways).collect();
        assert_eq!(drawn, moves.flat_map(both_ways).collect(), "{rules}");
    }
    let curve = map.route(&Plan::new(under("adjacent", classic(4))));
    assert_eq!(
        curve.into_iter().map(|(_, spot)| spot).collect::<HashSet<_>>(),
        map.spots().collect()
    );
}
