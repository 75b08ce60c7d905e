//! What can be done with a game in the history.

use super::rig::{DataFolder, Rig, SLOPPY_WIN, WIN};
use crate::app::{Mode, StatsRemark, Tab};
use crate::game::{Ending, Merit, Records};
use crate::testing::*;

const STATS: &str = "Shift-Tab";

fn three() -> Rig {
    Rig::playing(classic(3))
}

/// Each game's moves, with `w`, `l` or `u` for won, left or unfinished.
fn listed(rig: &Rig) -> String {
    let row = |entry: &crate::game::Entry| {
        let ending = match entry.ending {
            Ending::Won => 'w',
            Ending::Left => 'l',
            Ending::Unfinished(_) => 'u',
        };
        format!("{}{ending}", entry.record.figures.moves)
    };
    let mut rows: Vec<_> = rig.stats().entries().iter().map(row).collect();
    rows.sort();
    rows.join(" ")
}

/// Opens Stats at the game with this many moves.
fn choose(rig: &mut Rig, moves: u64) -> &mut Rig {
    let entries = rig.keys(STATS).stats().entries();
    let row = entries.iter().position(|entry| entry.record.figures.moves == moves).unwrap();
    rig.keys(&"Down ".repeat(row))
}

fn reopened(folder: &DataFolder) -> String {
    listed(folder.open(classic(3)).keys(STATS))
}

#[test]
fn a_replay_keeps_the_pace_that_was_played_at_any_speed_and_after_a_step() {
    let mut rig = three();
    rig.play(WIN, &[100, 2000, 100, 100, 400, 100]).keys(STATS).keys("Enter");
    let mut made_after =
        |keys, milliseconds| rig.keys(keys).wait(milliseconds).watch().playback.made();
    // The first move comes 600 ms in.
    assert_eq!([599, 1, 100, 1999, 1].map(|wait| made_after("", wait)), [0, 1, 2, 2, 3]);
    assert_eq!(
        [made_after("Left + Space", 999), made_after("", 1), made_after("", 350)],
        [2, 3, 7]
    );
    assert_eq!(rig.keys("Esc").app.mode(), Mode::Stats);
}

#[test]
fn an_old_win_is_reviewed_as_it_placed_then() {
    let mut rig = three();
    rig.keys(SLOPPY_WIN).wait(10).keys("r").keys(WIN).keys("r 13");
    let review = choose(&mut rig, 10).keys("m").review();
    assert_eq!((review.mistakes.len(), review.placing.merit), (2, Merit::FirstBest));
    assert_eq!(rig.keys("Enter 13").app.mode(), Mode::Answered);
    assert_eq!(rig.keys("Esc Esc").app.mode(), Mode::Stats);
    assert!(!rig.has_made(1).game().tally().assisted);
}

#[test]
fn going_on_with_a_left_game_leaves_the_one_in_its_way() {
    let folder = DataFolder::new();
    folder.open::<()>(classic(3)).play("13 12 32", &[100, 200]).keys("r 12").quit();
    for window in [classic(3), classic(4)] {
        let mut rig: Rig = folder.open(window);
        let wanted = folder.left()[0];
        let row = if window == classic(3) { "" } else { "Left" };
        rig.keys(STATS).keys(row);
        let at = rig.stats().entries().iter().position(|it| it.ending == Ending::Left).unwrap();
        rig.keys(&"Down ".repeat(at)).keys("Enter").has_made(wanted).quit();
        assert_eq!(folder.left(), [4 - wanted]);
    }
    let mut rig: Rig = folder.open(None);
    choose(&mut rig, 3).keys("Enter").play("13 21 23 13", &[100, 100, 100]);
    assert_eq!(rig.game().times().unwrap().gaps().sum::<u32>(), 600);
    assert_eq!(
        (reopened(&folder).as_str(), folder.records()[0].figures.is_perfect()),
        ("1l 7w", true)
    );
}

#[test]
fn a_restarted_game_can_be_gone_on_with_from_the_list() {
    let mut rig = three();
    rig.keys("13 12 r").keys(STATS).keys("Enter").stands_at("CBA").quit();
    assert_eq!(reopened(&rig.folder), "2u");
}

#[test]
fn replaying_a_game_that_can_still_be_won_is_help() {
    for keys in ["13 12", "13 12 r", "13 12 r 12"] {
        let mut rig = three();
        choose(rig.keys(keys), 2).keys("w Esc Enter 32 13 21 23 13");
        assert!(rig.folder.records()[0].figures.assisted, "{keys}");
    }
    let mut rig = three();
    assert_eq!(rig.keys("13 12").keys(STATS).keys("m").stats().remark, Some(StatsRemark::NotWon));
    assert!(rig.keys("Enter 32 13 21 23 13").folder.records()[0].figures.is_perfect());
}

#[test]
fn any_game_is_deleted_only_after_a_yes_and_stays_deleted() {
    for (moves, rest) in [(7, "10w 1l 2u"), (1, "10w 2u 7w"), (2, "10w 1l 7w")] {
        let mut rig = three();
        rig.by_hand(SLOPPY_WIN).keys("r").by_hand(WIN).keys("r 12 r 13 12");
        assert_eq!(listed(choose(&mut rig, moves).keys("Ctrl-D d Ctrl-D Esc")), "10w 1l 2u 7w");
        assert_eq!(listed(rig.keys("Ctrl-D Enter")), rest);
        let best = rig.keys("Tab").app.context.ghost.as_ref().unwrap().best;
        assert_eq!(best.figures.moves, if moves == 7 { 10 } else { 7 });
        rig.has_made(if moves == 2 { 0 } else { 2 }).wait(2000).quit();
        assert_eq!(reopened(&rig.folder), rest);
        let replays = std::fs::read_dir(rig.folder.path().join("replays")).unwrap();
        assert_eq!(replays.count(), if moves == 2 { 3 } else { 2 });
    }
}

#[test]
fn unfinished_scrambles_can_be_found_and_cleared() {
    let folder = DataFolder::new();
    for start in ["BBA", "BCA"] {
        folder.open::<()>(puzzle(start, "CCC")).keys("21").quit();
    }
    let mut rig: Rig = folder.open(classic(3));
    assert_eq!(listed(rig.keys(STATS).keys("Right")), "1u 1u");
    rig.keys("Ctrl-D Enter Enter").has_made(1).keys(STATS).keys("Ctrl-D Enter").has_made(0).quit();
    assert_eq!(folder.store().game_files(), []);
}

#[test]
fn the_history_is_whole_while_nothing_can_be_saved() {
    let mut rig = three();
    rig.folder.set_writable(false);
    rig.keys(WIN).keys("r 12 r 13 12");
    assert_eq!(choose(&mut rig, 7).keys("Enter").app.mode(), Mode::Watching);
    assert_eq!(listed(rig.keys("Esc Tab").keys(STATS)), "1l 2u 7w");
    choose(rig.keys("Tab"), 1).keys("Ctrl-D Enter Tab");
    choose(&mut rig, 7).keys("Ctrl-D Enter Tab");
    assert_eq!(listed(rig.keys(STATS)), "2u");
    rig.folder.set_writable(true);
    rig.quit();
    assert_eq!(reopened(&rig.folder), "2u");
}

#[test]
fn a_game_without_moves_says_so_and_a_late_answer_opens_nothing() {
    let mut rig = three();
    rig.recall(Records::new(vec![record(1, classic(3), 9, 5)], Vec::new()));
    assert_eq!(rig.keys(STATS).keys("Enter").stats().remark, Some(StatsRemark::MovesNotKept));
    rig.keys("Tab").keys(WIN).held_back = Some(Vec::new());
    assert_eq!(rig.keys(STATS).keys("Enter Tab").catch_up().app.tab, Tab::Play);
    std::fs::remove_dir_all(rig.folder.path().join("replays")).unwrap();
    assert_eq!(rig.keys(STATS).keys("m").stats().remark, Some(StatsRemark::MovesLost));
}

#[test]
fn a_game_whose_win_was_undone_and_deleted_is_on_record_when_it_is_finished() {
    let mut rig = three();
    assert_eq!(listed(rig.keys(WIN).keys("u u").keys(STATS)), "7w");
    assert_eq!(listed(rig.keys("Ctrl-D Enter")), "5u");
    rig.keys("Tab 23 13").quit();
    assert_eq!(reopened(&rig.folder), "7w");
}

#[test]
fn a_replay_marks_an_unfinished_game_in_its_own_file() {
    let folder = DataFolder::new();
    folder.open::<()>(classic(3)).keys("13 12").quit();
    folder.open::<()>(classic(4)).keys(STATS).keys("Left w");
    let file = std::fs::read_to_string(folder.path().join("games/AAA-CCC.jsonl")).unwrap();
    assert!(file.contains(r#""assisted":true"#), "{file}");
}

#[test]
fn stats_tells_the_truth_of_a_game_that_another_window_has_moved_on_with() {
    use StatsRemark::{DeletedElsewhere, PlayedElsewhere};
    for (elsewhere, keys, remark, rest) in [
        ("Enter 32", "w", None, "1l 3u"),
        ("Enter 32", "Ctrl-D Enter", Some(PlayedElsewhere), "1l 3u"),
        ("Enter 32 13 21 23 13", "Enter", Some(PlayedElsewhere), "1l 7w"),
        ("Ctrl-D Enter", "w", Some(DeletedElsewhere), "1u"),
    ] {
        let mut rig = three();
        choose(rig.keys("13 12 r 12"), 2);
        choose(&mut rig.folder.open(None), 2).keys(elsewhere).quit();
        assert_eq!(rig.keys(keys).stats().remark, remark, "{keys}");
        assert_eq!([listed(rig.keys("Esc")), reopened(&rig.folder)], [rest; 2]);
    }
}
