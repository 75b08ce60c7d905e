use crate::app::tests::frame_rig::{Rig, SLOPPY_WIN, WIN};
use crate::testing::*;

/// Thirty wins at 3 disks, from 12.9 s down to 10.0 s, of which the first ten waste moves.
pub fn improving() -> Rig {
    let mut rig = Rig::playing(classic(3));
    for game in 0..30 {
        let (keys, milliseconds) = (if game < 10 { SLOPPY_WIN } else { WIN }, 12_900 - 100 * game);
        rig.keys("r").keys(&keys[..2]).wait(milliseconds).keys(&keys[2..]).wait(60_000);
    }
    rig
}

#[test]
fn thirty_games_that_improve_read_as_progress() {
    let mut rig = improving();
    rig.keys("n").solve(classic(4), 15).keys("- Shift-Tab").shows("10.00 10.20 10.55 20 of 30");
    let screen = rig.screen();
    let highest = |mark| {
        screen
            .lines()
            .enumerate()
            .filter(|(_, row)| row.contains('│'))
            .find_map(|(row, text)| Some((row, text.chars().position(|c| c == mark)?)))
    };
    let (flawed, perfect) = (highest('×').unwrap(), highest('•').unwrap());
    assert!(flawed.0 < perfect.0 && flawed.1 < perfect.1, "{screen}");
    rig.shows("› Today 22:34 10.00 7 best").keys("End").shows("› Today 22:00 12.90 10 +3 moves");
    rig.keys("Right").shows("4 disks").shows("1 of 1").lacks("12.90");
}

#[test]
fn dates_are_local_and_old_games_say_that_they_have_no_moves() {
    let mut rig = Rig::playing(classic(3));
    let dates = ["2025-12-31T22:30:00Z", "2025-12-31T21:30:00Z", "2026-03-08T22:30:00Z"];
    let dated = |(id, date): (u64, &str)| crate::game::Record {
        date: date.parse().unwrap(),
        ..record(id, classic(3), 7, 9)
    };
    rig.recall((0..).zip(dates).map(dated).collect());
    rig.keys("Shift-Tab").shows("Yesterday 00:30").shows("1 Jan 00:30").shows("31 Dec 2025 23:30");
    rig.shows("Its moves were not kept").lacks("Enter replay");
}

#[test]
fn a_click_selects_a_game_and_another_replays_it() {
    let mut rig = Rig::playing(classic(3));
    rig.play(SLOPPY_WIN, &[300; 9]).wait(10).keys("r").keys(WIN).keys("Shift-Tab");
    rig.click("+3 moves", 0)
        .shows("Perfect")
        .click("+3 moves", 0)
        .shows("a mistake")
        .shows("Your game");
    rig.click("Esc", 0)
        .keys("Ctrl-D")
        .shows("Delete this game for good?")
        .click("Enter delete it", 0)
        .lacks("+3 moves");
}

#[test]
fn every_size_can_be_reached_in_a_narrow_window() {
    let mut rig = Rig::playing(classic(1));
    let games = (1..=64).map(|count| record(count.into(), classic(count), u64::MAX, 9)).collect();
    rig.recall(games).resize(40, 14).keys("Shift-Tab");
    for count in 2..=64 {
        rig.keys("Right").shows(&format!("{count} disks"));
    }
}

#[test]
fn a_time_that_sets_no_record_is_marked_whether_or_not_it_is_selected() {
    let mut rig = Rig::playing(classic(3));
    rig.keys(WIN).keys("r").by_hand(WIN).keys("Shift-Tab");
    rig.shows("0.00* 7 perfect * No record.").keys("Down").shows("* No record: too fast");
}
