//! No key loses a game, and no key hides help.

use crate::app::Input;
use crate::app::tests::rig::{DataFolder, Rig, WIN};
use crate::game::GameState;
use crate::places::Request;
use crate::puzzle::{Puzzle, Rules};
use crate::screens::play::WON;
use crate::testing::*;

fn open(folder: &DataFolder, puzzle: impl Into<Option<Puzzle>>) -> Rig {
    folder.open(puzzle)
}

#[test]
fn each_puzzle_keeps_its_game() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("13 12 + 12 Tab Tab Tab Tab Tab s l").stands_at("BAAA");
    rig.keys("-").stands_at("CBA").keys("u y").stands_at("CBA");
    assert_eq!(rig.folder.abandoned(), [0; 0]);
}

#[test]
fn a_move_is_saved_at_once() {
    let mut rig: Rig = Rig::playing(classic(3));
    for made in [2, 4, 6] {
        open(&rig.keys("12 21").folder, None).has_made(made);
    }
}

#[test]
fn a_key_that_is_no_move_leaves_another_windows_game_in_place() {
    for resumed in [0, 2] {
        for key in ["h", "p", "e", "o", "+", "r u", "z"] {
            let folder = DataFolder::new();
            open(&folder, classic(6)).solve(classic(6), resumed).quit();
            let (mut busy, mut idle) = (open(&folder, classic(6)), open(&folder, classic(6)));
            busy.solve(busy.game().remaining(), 50 - resumed).quit();
            idle.keys(key).wait(2000).quit();
            open(&folder, classic(6)).has_made(50);
            assert_eq!(folder.abandoned(), [0; 0], "{key}");
        }
    }
}

#[test]
fn coming_back_to_a_puzzle_finds_another_windows_moves() {
    let folder = DataFolder::new();
    let mut first = open(&folder, classic(5));
    first.keys("+ -");
    open(&folder, classic(6)).solve(classic(6), 50).quit();
    first.keys("+").has_made(50);
    first.solve(first.game().remaining(), 1).quit();
    open(&folder, None).has_made(51);
}

#[test]
fn the_latest_move_keeps_the_puzzle_and_the_other_game_is_left_once() {
    let folder = DataFolder::new();
    let (mut one, mut other) = (open(&folder, classic(4)), open(&folder, classic(4)));
    for _ in 0..3 {
        one.keys("12 21").wait(300);
        other.keys("13 32 21").wait(300);
    }
    open(&folder, None).has_made(9);
    assert_eq!(folder.abandoned(), [6]);
    one.solve(classic(4), 15).quit();
    assert_eq!((folder.abandoned(), folder.records().len()), (vec![9], 1));
    other.keys("13");
    open(&folder, None).has_made(10);
}

#[test]
fn a_window_that_is_behind_on_an_attempt_follows_it() {
    let folder = DataFolder::new();
    open(&folder, classic(6)).solve(classic(6), 2).quit();
    let (mut busy, mut behind) = (open(&folder, None), open(&folder, None));
    busy.solve(busy.game().remaining(), 48).quit();
    behind.keys("21").wait(300).has_made(50).keys("u").quit();
    open(&folder, None).has_made(49);
    assert_eq!(folder.abandoned(), [0; 0]);
}

#[test]
fn an_attempt_won_in_two_windows_is_one_record() {
    let folder = DataFolder::new();
    open(&folder, classic(3)).keys("13 12").quit();
    let [mut first, mut second, mut third] = [(); 3].map(|()| open(&folder, None));
    first.keys("32 13 21 23 13");
    assert_eq!(second.stall().keys("31 12 13 21 23 13").review().figures.moves, 8);
    assert_eq!(second.catch_up().review().figures.moves, 7);
    assert_eq!(third.keys("32").wait(300).app.context.mode, WON);
    for rig in [&mut first, &mut second, &mut third] {
        rig.quit();
        assert_eq!(rig.keys("r").in_play().standing.best, folder.records().pop());
    }
    assert!(matches!(folder.records()[..], [only] if only.figures.moves == 7));
    assert_eq!(folder.attempts().len(), 1);
}

#[test]
fn a_restart_in_a_window_that_is_behind_can_be_taken_back_with_every_move() {
    let folder = DataFolder::new();
    open(&folder, classic(6)).solve(classic(6), 2).quit();
    let (mut busy, mut idle) = (open(&folder, None), open(&folder, None));
    busy.solve(busy.game().remaining(), 48).quit();
    idle.keys("r").quit();
    open(&folder, classic(6)).keys("u").has_made(50);
}

#[test]
fn a_disk_that_hangs_holds_up_no_move_and_a_late_read_replaces_none() {
    let folder = DataFolder::new();
    open(&folder, classic(4)).solve(classic(4), 5).quit();
    open(&folder, classic(3)).stall().keys("+").has_made(0).catch_up().has_made(5).keys("-");
    open(&folder, classic(3)).stall().keys("+ 13").catch_up().has_made(1).quit();
    assert_eq!(folder.abandoned(), [5]);

    let mut rig = open(&folder, classic(3));
    let is_new_best =
        rig.stall().play(WIN, &[200; 6]).keys("r").by_hand(WIN).review().placing.is_new_best;
    assert_eq!((is_new_best, folder.records().len()), (true, 0));
    assert_eq!(
        (rig.catch_up().review().placing.is_new_best, folder.records().len()),
        (is_new_best, 2)
    );
}

#[test]
fn the_game_just_put_away_comes_back_while_the_disk_hangs() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.stall().keys("13 12 + -").stands_at("CBA").keys("r h u").stands_at("CBA").keys("32");
    assert!(rig.catch_up().has_made(3).game().meta().assisted);
    assert_eq!(rig.folder.attempts().len(), 1);
}

#[test]
fn a_game_that_could_not_be_read_at_launch_appears_once_it_can() {
    let folder = DataFolder::new();
    open(&folder, classic(3)).keys("13 12").quit();
    let lock = folder.connect();
    lock.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut rig = open(&folder, None);
    assert!(rig.has_made(0).app.notices.not_saving.is_some());
    drop(lock);
    assert!(rig.catch_up().has_made(2).app.notices.not_saving.is_none());
}

#[test]
fn an_undone_win_stands_and_what_follows_it_resumes_but_is_on_no_record() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.by_hand(WIN).keys("u u");
    let mut later = open(&rig.folder, None);
    assert!(later.has_made(5).keys("23 13").review().game.meta().won_before);
    later.keys("u r u").has_made(6).keys("r 13 u");
    let [(GameState::Won, first), (GameState::Unfinished, _)] = &rig.folder.attempts()[..] else {
        panic!()
    };
    assert!(first.figures().is_perfect() && later.in_play().standing.streak == 1);
}

#[test]
fn a_game_taken_over_from_autoplay_stays_assisted_after_a_restart() {
    let mut rig: Rig = Rig::watching(classic(3), 5);
    assert!(rig.keys("t 23 r 23 13").review().figures.assisted);
    assert!(rig.keys("r 23 13").review().figures.assisted);
}

#[test]
fn a_restart_can_be_taken_back_until_the_first_move_even_after_reopening() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("13 12 r r 11 u").stands_at("CBA").keys("r").quit();
    assert_eq!(rig.folder.abandoned(), [2]);
    open(&rig.folder, classic(3)).keys("u").stands_at("CBA").quit();
    assert_eq!(rig.folder.abandoned(), [0; 0]);
}

#[test]
fn a_restarted_board_is_the_one_to_come_back_to() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("13 12 r + -").has_made(0).keys("u r");
    rig.send(Input::Open(Request::Tower(disks(3), Rules::CLASSIC)))
        .has_made(0)
        .keys("u")
        .has_made(2);
}

#[test]
fn undo_stops_at_the_start_and_the_restarted_attempt_is_left() {
    let mut rig: Rig = Rig::playing(classic(6));
    rig.keys("13 r").solve(classic(6), 40).keys(&"u".repeat(60)).has_made(0);
    rig.keys(&"y".repeat(60)).has_made(40).keys("r 12").quit();
    assert_eq!(rig.folder.abandoned(), [1, 40]);
}

#[test]
fn a_restarted_or_merely_hinted_board_is_not_reopened() {
    for keys in ["13 rrr", "h"] {
        let folder = DataFolder::new();
        open(&folder, classic(64)).keys(keys).quit();
        open(&folder, classic(3)).keys(WIN).quit();
        open(&folder, None).stands_at("AAA");
    }
}

#[test]
fn every_kind_of_help_marks_the_game_for_good() {
    for help in ["h", "o o", "p Esc", "e e e", "Tab t"] {
        let mut rig: Rig = Rig::playing(classic(3));
        rig.keys(help).quit();
        open(&rig.folder, classic(3)).keys(WIN);
        assert!(rig.folder.records()[0].figures.assisted, "{help}");
    }
    let mut rig: Rig = Rig::playing(classic(3));
    assert!(
        rig.keys("z ? Esc Tab Tab Tab Tab Tab").keys(WIN).folder.records()[0].figures.is_perfect()
    );
}

#[test]
fn help_after_a_restart_marks_the_game_that_is_taken_back() {
    for help in ["hhh", "p Esc", "e", "o o", "h r", "h + -", "Tab t"] {
        let mut rig: Rig = Rig::playing(classic(3));
        rig.keys("13 12 32 r").keys(help).keys("u 13 21 23 13");
        assert!(rig.folder.records()[0].figures.assisted, "{help}");
    }
}

#[test]
fn help_in_one_window_marks_the_same_game_in_another() {
    for (helped_keys, assisted) in
        [("h", true), ("r h", true), ("h 32 13 21 23 13", true), ("r 12 h", false)]
    {
        let folder = DataFolder::new();
        open(&folder, classic(3)).keys("13 12").quit();
        let (mut helped, mut winner) = (open(&folder, None), open(&folder, None));
        helped.keys(helped_keys);
        winner.keys("32").wait(300).keys("13 21 23 13");
        let review = winner.review();
        assert_eq!(folder.records().last().unwrap().figures.assisted, assisted, "{helped_keys}");
        assert_eq!(review.figures.assisted, assisted);
    }
}

#[test]
fn passing_by_with_the_coach_on_does_not_mark_another_game() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("13 + o e - +").quit();
    assert!(!open(&rig.folder, classic(3)).game().meta().assisted);
}

#[test]
fn every_failure_to_save_shows_for_as_long_as_it_lasts() {
    let mut rig: Rig = Rig::playing(classic(3));
    for _ in 0..2 {
        rig.folder.set_writable(false);
        rig.keys("12").wait(300);
        assert_eq!(rig.app.notices.waiting.len(), 1);
        rig.wait(9000).keys("+ - 21").wait(300);
        assert!(rig.app.notices.not_saving.is_some());
        rig.folder.set_writable(true);
        rig.keys("u y").wait(300);
        assert!(rig.app.notices.not_saving.is_none());
    }
    open(&rig.folder, None).has_made(4);
    rig.folder.set_writable(false);
    assert!(rig.keys(WIN).quit()[0].contains("not saving"));
    rig.folder.set_writable(true);
    assert_eq!((rig.quit(), rig.folder.records().len()), (vec![], 1));
}
