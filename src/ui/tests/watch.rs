use super::rig::Rig;
use crate::app::{Input, Showing};
use crate::game::{Playback, Recording, SavedGame, Script, Speed};
use crate::puzzle::Rod;
use crate::testing::*;

#[test]
fn autoplay_keeps_its_pace_and_ends_on_solved() {
    let mut rig = Rig::watching(classic(3), 0);
    rig.shows("disk 1 from A to C").keys("Space").wait(1200).shows("3 of 7").lacks("Solved");
    rig.keys("Space")
        .wait(5000)
        .shows("Paused")
        .shows("3 of 7")
        .keys("Space")
        .wait(2000)
        .shows("Solved");
    assert_eq!(rig.wait(1000).app.next_deadline(), None);
}

#[test]
fn the_fastest_speed_finishes_64_disks_in_ten_seconds() {
    let mut rig = Rig::watching(classic(64), 0);
    rig.keys("-").shows("585 billion years left").keys(&"+".repeat(40)).keys("Space");
    rig.wait(9000).lacks("Solved").wait(1000).shows("Solved");
}

#[test]
fn the_timeline_steps_skips_and_seeks() {
    let mut rig = Rig::watching(classic(5), 0);
    rig.keys("Left Right Right Left").shows("1 of 31");
    for end_of_sub_tower in [3, 7, 15, 31, 31] {
        rig.keys("s").shows(&format!("{end_of_sub_tower} of 31"));
    }
    rig.keys("Home").shows(" 0 of 31").keys("g 50% Enter").shows("15 of 31");
    rig.keys("g 32 Enter").shows("the range is 0 to 31").send(Input::Paste("2\x1b0".into()));
    rig.keys("Enter").shows("20 of 31").keys("g 3 Esc End").shows("Solved");
}

#[test]
fn the_bar_can_be_clicked_and_dragged_past_its_ends() {
    let mut rig = Rig::watching(classic(64), 0);
    let row = rig.screen().lines().position(|line| line.contains("Paused")).unwrap() as u16;
    assert!(rig.drag(&[(44, row)]).app.watch.playback.made().abs_diff(1 << 63) < 1 << 58);
    rig.drag(&[(44, row), (79, 3)]).shows("Solved").drag(&[(44, row), (0, 0)]);
    assert_eq!(rig.app.watch.playback.made(), 0);
}

#[test]
fn the_size_and_the_goal_change_in_place() {
    let mut rig = Rig::watching(classic(3), 2);
    rig.keys("]")
        .shows("4 disks A → C")
        .keys("b")
        .shows("A → B")
        .keys("a [")
        .shows("3 disks B → A");
}

#[test]
fn autoplay_starts_from_the_players_position_and_gives_the_game_back() {
    let mut rig = Rig::playing(classic(3));
    rig.keys("12 p")
        .shows("disk 1 from B to C")
        .wait(1100)
        .keys("t")
        .stands_at("CBA")
        .shows("Assisted");
    rig.solve(puzzle("CBA", "CCC"), 9).shows("Solved").keys("l").stands_at("BAA");
    assert!(rig.records()[0].assisted);
}

#[test]
fn taking_over_at_the_start_does_not_displace_the_players_game() {
    let mut rig = Rig::playing(classic(3));
    rig.keys("13 12 Tab t").stands_at("AAA").solve(classic(3), 7).shows("Solved").wait(1000);
    assert_eq!(rig.saved[&classic(3).into()].game.moves().len(), 2);
    rig.keys("l").stands_at("CBA").lacks("Assisted");
}

#[test]
fn a_list_marks_its_waste_and_stops_with_the_reason() {
    let moves = played(classic(3), "AC AB CA").moves().to_vec();
    let playback = Playback::new(Script::Recording(Recording::new(classic(3), moves)));
    let showing = Showing {
        playback,
        speed: Speed::default(),
        playing: false,
        stopped_by: Some("Why.".into()),
    };
    let mut rig = Rig::launch(SavedGame::fresh(classic(3)), Some(showing));
    rig.shows("─+─").keys("s").shows("disk 1 from C to A +1 wasted").keys("Space").wait(1000);
    rig.shows("Illegal").shows("Why.").lacks("Solved");
}

#[test]
fn every_top_disk_is_numbered_and_every_disk_counted() {
    let spread = puzzle(&"ABC".repeat(22)[..64], &"C".repeat(64));
    for made in (0..40).map(|step| step * (u64::MAX / 67)) {
        for explanation in ["", "eee", "eeee"] {
            let mut rig = Rig::watching(spread, made);
            let position = rig.keys(explanation).app.watch.playback.position();
            for rod in Rod::ALL {
                let (Some(top), count) = (position.top(rod), position.stack(rod).count()) else {
                    continue;
                };
                let third = |line: &str| {
                    line.chars().skip(1 + 26 * rod.index()).take(26).collect::<String>()
                };
                let column: Vec<String> = rig.screen().lines().skip(1).map(third).collect();
                let labels = column.iter().position(|row| row.contains(rod.letter())).unwrap();
                let numbers: Vec<u8> = column[..labels]
                    .iter()
                    .filter_map(|row| {
                        row.trim_matches(|c: char| !c.is_ascii_digit()).parse::<u8>().ok()
                    })
                    .collect();
                assert_eq!(numbers[0], top.number());
                assert!(
                    numbers.len() == count || column[labels].contains(&format!("{count} on {rod}"))
                );
            }
        }
    }
}

#[test]
fn watch_follows_the_size_in_play_until_given_a_puzzle_of_its_own() {
    let mut rig = Rig::playing(classic(5));
    rig.keys("12 p Esc + Tab").shows("6 disks").shows("Paused").shows("0 of 63");
    rig.keys("] Esc - Tab").shows("7 disks");
}
