//! Times, splits and the ghost, against figures worked out by hand.

use std::time::Duration;

use crate::app::Input;
use crate::app::tests::rig::{Rig, WIN};
use crate::game::{Ghost, Lead};
use crate::testing::*;

/// Disk 3 gets home at move 4, leaves at move 5 and is back at move 6. Disk 2 follows at move 8.
const WASTEFUL: &str = "13 12 32 13 31 13 21 23 13";

fn three() -> Rig {
    Rig::playing(classic(3))
}

fn splits(rig: &Rig) -> Vec<(u8, u128)> {
    rig.game().splits().iter().map(|split| (split.disk.number(), split.time.as_millis())).collect()
}

fn gaps(rig: &Rig) -> Vec<u32> {
    rig.game().times().unwrap().gaps().collect()
}

fn leads(rig: &Rig, ghost: &Ghost) -> Vec<Option<Lead>> {
    rig.game().splits().into_iter().map(|split| ghost.lead_at(split)).collect()
}

fn ghost_at<const N: usize>(rig: &Rig, milliseconds: [u64; N]) -> [u64; N] {
    let ghost = rig.in_play().ghost.as_ref().unwrap();
    milliseconds.map(|time| ghost.made_by(Duration::from_millis(time)))
}

#[test]
fn an_undone_move_takes_its_split_back_and_leaves_its_time_to_the_next() {
    let mut rig = three();
    rig.wait(9000).play("13 12 32 13", &[200, 300, 400]);
    assert_eq!(splits(&rig), [(3, 900)]);
    assert_eq!(splits(rig.wait(100).keys("u")), []);
    rig.wait(250).play("y 21 23 13", &[100, 150, 50]);
    assert_eq!(gaps(&rig), [0, 200, 300, 750, 100, 150, 50]);
    assert_eq!(splits(&rig), [(3, 1250), (2, 1500), (1, 1550)]);
}

#[test]
fn no_pause_and_no_time_between_two_runs_is_counted() {
    let mut rig = three();
    rig.play("13 12", &[200]).wait(100).keys("x").wait(9000).keys("32 u h r").has_made(2);
    rig.keys("x").wait(100).keys("32").wait(50).send(Input::Focus(false)).wait(9000);
    assert!(rig.in_play().live.is_covered());
    rig.send(Input::Focus(true)).wait(50).keys("13").wait(30).send(Input::Tick).quit();
    let mut rig: Rig = rig.folder.open(None);
    rig.wait(9000).play("21 23 13", &[500, 500]);
    assert_eq!(gaps(&rig), [0, 200, 200, 5100, 30, 500, 500]);
    assert_eq!(splits(&rig), [(3, 5500), (2, 6030), (1, 6530)]);
    assert!(rig.folder.records()[0].figures.is_perfect());
}

#[test]
fn a_wasteful_best_is_raced_move_for_move_and_by_its_first_splits() {
    let mut rig = three();
    rig.play(WASTEFUL, &[100, 100, 805, 500, 500, 100, 100, 100]).quit();
    let mut rig: Rig = rig.folder.open(classic(3));
    assert_eq!(
        ghost_at(&rig, [0, 99, 100, 1004, 1005, 2304, 2305, 9000]),
        [1, 1, 2, 3, 4, 8, 9, 9]
    );

    let ghost = rig.in_play().ghost.clone().unwrap();
    rig.play(WIN, &[200, 200, 299, 1000, 510, 200]);
    let [ahead, behind] = [310, 100].map(Duration::from_millis);
    assert_eq!(
        leads(&rig, &ghost),
        [Lead::Ahead(ahead), Lead::Level, Lead::Behind(behind)].map(Some)
    );
    assert!(rig.folder.records()[1].figures.is_perfect());
    assert_eq!(ghost_at(rig.keys("r"), [698, 699, 9000]), [3, 4, 7]);
}

#[test]
fn a_best_without_moves_stands_but_is_not_raced() {
    let mut rig = three();
    let play = rig.recall(vec![record(1, classic(3), 7, 12)]).in_play();
    assert!(play.standing.best.is_some() && play.ghost.is_none());
}

#[test]
fn a_hidden_clock_keeps_time_without_waking_the_screen() {
    let mut rig = three();
    assert_eq!(rig.keys("k r 13").wait(1000).app.next_deadline(), None);
    assert_eq!(gaps(rig.keys("12")), [0, 1000]);
}

#[test]
fn the_clock_ticks_in_tenths_only_while_moves_keep_coming() {
    let mut rig = three();
    let mut tick_after =
        |keys, wait| rig.keys(keys).wait(wait).app.next_deadline().unwrap().as_millis();
    assert_eq!(
        [tick_after("13", 1050), tick_after("", 2000), tick_after("12", 1000)],
        [1100, 4000, 4100]
    );
}
