//! What can be done with a game in the history.

use crate::app::tests::rig::{DataFolder, Rig, SLOPPY_WIN, WIN};
use crate::game::{GameState, Record};
use crate::screens::exercise::ANSWERED;
use crate::screens::stats::{self, Feedback};
use crate::screens::watch::WATCHING;
use crate::testing::*;

const STATS: &str = "Shift-Tab";

fn three() -> Rig {
    Rig::playing(classic(3))
}

fn entries(rig: &Rig) -> Vec<Record> {
    (0..).map_while(|row| rig.stats().games.at(row)).collect()
}

/// Each game's moves, with `w`, `l` or `u` for won, left or unfinished.
fn listed(rig: &Rig) -> String {
    let row = |entry: &Record| {
        let ending = match entry.state {
            GameState::Won => 'w',
            GameState::Abandoned | GameState::GivenUp => 'l',
            GameState::Unfinished => 'u',
        };
        format!("{}{ending}", entry.figures.moves)
    };
    let mut rows: Vec<_> = entries(rig).iter().map(row).collect();
    rows.sort();
    rows.join(" ")
}

/// Opens Stats at the game with this many moves.
fn choose(rig: &mut Rig, moves: u64) -> &mut Rig {
    let entries = entries(rig.keys(STATS));
    let row = entries.iter().position(|entry| entry.figures.moves == moves).unwrap();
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
    assert_eq!(rig.keys("Esc").app.context.mode, stats::BROWSING);
}

#[test]
fn an_old_win_is_reviewed_as_it_placed_then() {
    let mut rig = three();
    rig.keys(SLOPPY_WIN).wait(10).keys("r").keys(WIN).keys("r 13");
    let review = choose(&mut rig, 10).keys("m").review();
    assert_eq!((review.mistakes.len(), review.placing.old_best), (2, None));
    assert_eq!(rig.keys("Down Enter 13").app.context.mode, ANSWERED);
    assert_eq!(rig.keys("Esc Esc").app.context.mode, stats::BROWSING);
    assert!(!rig.has_made(1).game().meta().assisted);
}

#[test]
fn going_on_with_a_left_game_leaves_the_one_in_its_way() {
    let folder = DataFolder::new();
    folder.open::<()>(classic(3)).play("13 12 32", &[100, 200]).keys("r 12").quit();
    for window in [classic(3), classic(4)] {
        let mut rig: Rig = folder.open(window);
        let wanted = folder.abandoned()[0];
        let row = if window == classic(3) { "" } else { "Left" };
        rig.keys(STATS).keys(row);
        let at = entries(&rig).iter().position(|entry| entry.state.is_abandoned()).unwrap();
        rig.keys(&"Down ".repeat(at)).keys("Enter").has_made(wanted).quit();
        assert_eq!(folder.abandoned(), [4 - wanted]);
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
    assert_eq!(
        rig.keys("13 12").keys(STATS).keys("m").stats().games.feedback,
        Some(Feedback::NotWon)
    );
    assert!(rig.keys("Enter 32 13 21 23 13").folder.records()[0].figures.is_perfect());
}

#[test]
fn any_game_is_deleted_only_after_a_yes_and_stays_deleted() {
    for (moves, rest) in [(7, "10w 1l 2u"), (1, "10w 2u 7w"), (2, "10w 1l 7w")] {
        let mut rig = three();
        rig.by_hand(SLOPPY_WIN).keys("r").by_hand(WIN).keys("r 12 r 13 12");
        assert_eq!(listed(choose(&mut rig, moves).keys("Ctrl-D d Ctrl-D Esc")), "10w 1l 2u 7w");
        assert_eq!(listed(rig.keys("Ctrl-D Enter")), rest);
        let best = rig.keys("Tab").in_play().standing.best.unwrap();
        assert_eq!(best.figures.moves, if moves == 7 { 10 } else { 7 });
        rig.has_made(if moves == 2 { 0 } else { 2 }).wait(2000).quit();
        assert_eq!(reopened(&rig.folder), rest);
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
    rig.keys("Ctrl-D Enter Enter")
        .has_made(1)
        .keys(STATS)
        .keys("Ctrl-D Enter Tab")
        .has_made(0)
        .quit();
    assert_eq!(folder.attempts(), []);
}

#[test]
fn the_history_is_whole_while_nothing_can_be_saved() {
    let mut rig = three();
    rig.folder.set_writable(false);
    rig.keys(WIN).keys("r 12 r 13 12");
    assert_eq!(choose(&mut rig, 7).keys("Enter").app.context.mode, WATCHING);
    assert_eq!(listed(rig.keys("Esc Tab").keys(STATS)), "1l 2u 7w");
    choose(rig.keys("Tab"), 1).keys("Ctrl-D Enter Tab");
    choose(&mut rig, 7).keys("Ctrl-D Enter Tab");
    assert_eq!(listed(rig.keys(STATS)), "2u");
    rig.folder.set_writable(true);
    rig.quit();
    assert_eq!(reopened(&rig.folder), "2u");
}

#[test]
fn a_game_without_moves_or_with_illegal_ones_says_so() {
    let mut rig = three();
    rig.recall(vec![record(1, classic(3), 9, 5)]);
    assert_eq!(rig.keys(STATS).keys("Enter").stats().games.feedback, Some(Feedback::MovesNotKept));
    rig.keys("Tab").keys(WIN);
    let spoil = "UPDATE attempt SET moves = replace(moves, 'CB', 'BC')";
    rig.folder.connect().execute(spoil, []).unwrap();
    assert_eq!(rig.keys(STATS).keys("m").stats().games.feedback, Some(Feedback::MovesNotKept));
}

#[test]
fn the_card_of_a_deleted_win_claims_no_record() {
    let mut rig = three();
    assert!(rig.by_hand(SLOPPY_WIN).keys("r").by_hand(WIN).review().placing.is_new_best);
    assert!(!rig.keys(STATS).keys("Ctrl-D Enter Tab").review().placing.is_new_best);
    rig.keys("u").has_made(6);
}

#[test]
fn a_long_list_is_read_as_far_as_it_is_scrolled() {
    let mut rig = three();
    rig.recall((0..1000).map(|id| record(id, classic(3), 7, 9)).collect()).keys(STATS);
    let mut after = |keys: &str| rig.keys(keys).stats().games.selected().unwrap().id.0;
    let ids = ["", "End", "Up", "Ctrl-D Enter", "Home", &"PageDown ".repeat(50)].map(&mut after);
    assert_eq!(ids, [999, 0, 1, 0, 999, 499]);
}

#[test]
fn a_replay_marks_an_unfinished_game_that_is_not_open() {
    let folder = DataFolder::new();
    folder.open::<()>(classic(3)).keys("13 12").quit();
    folder.open::<()>(classic(4)).keys(STATS).keys("Left w");
    assert!(folder.attempts()[0].1.meta().assisted);
}

#[test]
fn stats_tells_the_truth_of_a_game_that_another_window_has_moved_on_with() {
    for (elsewhere, keys, rest) in [
        ("Enter 32", "w", "1l 3u"),
        ("Enter 32", "Ctrl-D Enter", "1l 3u"),
        ("Enter 32 13 21 23 13", "Enter", "1l 7w"),
        ("Ctrl-D Enter", "w", "1u"),
    ] {
        let mut rig = three();
        choose(rig.keys("13 12 r 12"), 2);
        choose(&mut rig.folder.open(None), 2).keys(elsewhere).quit();
        assert_eq!(
            rig.keys(keys).stats().games.feedback,
            Some(Feedback::ChangedElsewhere),
            "{keys}"
        );
        assert_eq!([listed(rig.keys("Esc")), reopened(&rig.folder)], [rest; 2]);
    }
}
