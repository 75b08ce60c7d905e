use crate::app::Input;
use crate::app::tests::rig::Rig;
use crate::coach::{Explanation, steps_after};
use crate::game::{Playback, Speed};
use crate::screens::watch::Watch;
use crate::solver::Plan;
use crate::testing::*;

fn made(rig: &Rig) -> u64 {
    rig.watch().playback.made()
}

#[test]
fn autoplay_keeps_its_pace_and_comes_to_rest() {
    let mut rig = Rig::watching(classic(3), 0);
    assert_eq!(made(rig.keys("Space").wait(1200)), 3);
    assert_eq!(made(rig.keys("Space").wait(5000)), 3);
    assert_eq!(made(rig.keys("Space").wait(2000)), 7);
    assert_eq!(rig.wait(3000).app.next_deadline(), None);
}

#[test]
fn the_fastest_speed_finishes_64_disks_in_ten_seconds() {
    let mut rig = Rig::watching(classic(64), 0);
    assert!(made(rig.keys(&"+".repeat(40)).keys("Space").wait(9000)) < u64::MAX);
    assert_eq!(made(rig.wait(1000)), u64::MAX);
}

#[test]
fn the_timeline_steps_skips_and_seeks() {
    let mut rig = Rig::watching(classic(5), 0);
    assert_eq!(made(rig.keys("Left Right Right Left")), 1);
    assert_eq!([(); 5].map(|()| made(rig.keys("n"))), [3, 7, 15, 31, 31]);
    assert_eq!(made(rig.keys("Home")), 0);
    assert_eq!(made(rig.keys("g 50% Enter")), 15);
    assert!(rig.keys("g 32 Enter").watch().prompt.as_ref().unwrap().error.is_some());
    assert_eq!(made(rig.send(Input::Paste("2\x1b0".into())).keys("Enter")), 20);
    assert_eq!(made(rig.keys("g 3 Esc End")), 31);
}

#[test]
fn the_size_and_the_goal_change_in_place() {
    let mut rig: Rig = Rig::watching(classic(3), 2);
    let shown = ["]", "b", "a ["].map(|keys| rig.keys(keys).watch().playback.puzzle());
    assert_eq!(shown, [classic(4), puzzle("AAAA", "BBBB"), puzzle("BBB", "AAA")]);
}

#[test]
fn autoplay_starts_from_the_players_position_and_gives_the_game_back() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("12 p").wait(1100).keys("t").stands_at("CBA");
    rig.solve(puzzle("CBA", "CCC"), 9).keys("l").stands_at("BAA");
    assert!(rig.folder.records()[0].figures.assisted);
}

#[test]
fn taking_over_at_the_start_does_not_displace_the_players_game() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("13 12 Tab t").stands_at("AAA").solve(classic(3), 7).keys("l").stands_at("CBA");
    assert!(!rig.game().meta().assisted && rig.folder.abandoned().is_empty());
}

#[test]
fn watch_follows_the_size_in_play_until_given_a_puzzle_of_its_own() {
    let mut rig: Rig = Rig::playing(classic(5));
    assert_eq!(rig.keys("12 p Esc + Tab").watch().playback.puzzle(), classic(6));
    assert!(!rig.watch().playing);
    assert_eq!(rig.keys("] Esc - Tab").watch().playback.puzzle(), classic(7));
}

#[test]
fn a_loop_carries_the_tower_round_the_rods_without_end() {
    let mut watch = Watch::of(Playback::solving(puzzle("ABC", "BBB")), Speed::default(), false);
    watch.playback.seek(u64::MAX);
    watch.looping = true;
    let mut rig: Rig = Rig::showing(watch);
    rig.keys("Space").wait(1100);
    // A lap is seven moves at two a second, and a second's rest.
    let laps = [(); 4].map(|()| rig.wait(4500).watch().playback.puzzle());
    let towers = [("CCC", "AAA"), ("AAA", "BBB"), ("BBB", "CCC"), ("CCC", "AAA")];
    assert_eq!(laps, towers.map(|(start, goal)| puzzle(start, goal)));
    assert!(rig.keys(&"+".repeat(40)).wait(5000).watch().playing);
}

#[test]
fn steps_by_call_go_through_the_whole_recursion_and_back() {
    for puzzle in [classic(3), puzzle("CABA", "BBBB"), under("cyclic", puzzle("CAB", "AAA"))] {
        let plan = Plan::new(puzzle);
        let steps: Vec<_> = (0..=plan.distance())
            .flat_map(|made| steps_after(&plan, made).into_iter().map(move |step| (made, step)))
            .collect();
        let mut rig: Rig = Rig::watching(puzzle, 1);
        rig.keys("Down Home");
        for (key, order) in [("Down", steps.clone()), ("Up", steps.into_iter().rev().collect())] {
            for step in order {
                assert_eq!((made(&rig), rig.watch().call_step()), step);
                rig.keys(key);
            }
        }
    }
}

#[test]
fn a_clicker_steps_by_move() {
    assert_eq!(made(Rig::watching(classic(3), 0).keys("PageDown PageDown PageUp")), 1);
}

#[test]
fn the_explanation_is_remembered_even_if_it_is_none() {
    let mut rig: Rig = Rig::watching(classic(3), 0);
    for (keys, remembered) in
        [("", Some(Explanation::OddAndEven)), ("e e", Some(Explanation::Code)), ("e e e", None)]
    {
        assert_eq!(rig.keys(keys).folder.open::<()>(None).watch().explanation, remembered);
    }
}
