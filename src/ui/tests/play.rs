use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};

use super::rig::Rig;
use crate::app::Input;
use crate::game::SavedGame;
use crate::testing::*;

const WIN: &str = "13 12 32 13 21 23 13";
/// Slips at moves 1 and 7.
pub const SLOPPY_WIN: &str = "12 23 12 32 13 21 12 21 23 13";

fn three() -> Rig {
    Rig::playing(classic(3))
}

#[test]
fn every_way_of_moving_makes_the_same_move() {
    for keys in ["13", "ac", "AC", "Space Right Right Enter", "Enter Left Space", "1 Left Enter"] {
        three().keys(keys).stands_at("CAA").shows("Moves 1");
    }
    three().drag(&[(0, 1)]).drag(&[(79, 22)]).stands_at("CAA");
    three().drag(&[(12, 14), (40, 3), (66, 5)]).stands_at("CAA");
}

#[test]
fn putting_a_disk_back_is_no_move() {
    for keys in ["11", "1 Esc", "1 Right Esc", "2"] {
        three().keys(keys).shows("Moves 0").keys("12").stands_at("BAA");
    }
    three().drag(&[(12, 14), (40, 3), (12, 5)]).shows("Moves 0").keys("12").stands_at("BAA");
}

#[test]
fn an_illegal_move_says_why_and_empties_the_hand() {
    let mut rig = three();
    rig.keys("13 12 32 12").shows("Disk 3 cannot go on disk 1: it is larger").shows("Moves 3");
    rig.keys("13").stands_at("BBC");
}

#[test]
fn releases_pastes_and_alt_are_understood() {
    let mut rig = three();
    let release =
        KeyEvent::new_with_kind(KeyCode::Char('1'), KeyModifiers::NONE, KeyEventKind::Release);
    rig.keys("1")
        .send(Input::Key(release))
        .send(Input::Paste("2q".into()))
        .keys("3")
        .stands_at("CAA");
    let escape_then_three = KeyEvent::new(KeyCode::Char('3'), KeyModifiers::ALT);
    rig.keys("1").send(Input::Key(escape_then_three)).keys("2").stands_at("BAA");
}

#[test]
fn a_win_compares_with_the_shortest_and_offers_the_next_size() {
    three().keys(SLOPPY_WIN).shows("Solved in 10 moves and 0:00: 3 more than the shortest.");
    three().keys(WIN).shows("perfect!").shows("n next: 4 disks").keys("n").stands_at("AAAA");
}

#[test]
fn the_clock_runs_from_the_first_move_and_only_while_playing() {
    let mut rig = three();
    rig.wait(5000).keys("13").wait(2500).shows("Time 0:02");
    rig.keys("Tab").wait(9000).keys("BackTab ?").wait(9000).keys("Esc");
    rig.resize(10, 5).wait(9000).resize(80, 24);
    rig.send(Input::Focus(false)).wait(9000).send(Input::Focus(true));
    rig.keys("+").wait(9000).keys("-").wait(9000).shows("Time 0:02");
    rig.keys("12").wait(600).shows("Time 0:03");
}

#[test]
fn an_idle_board_asks_for_no_wake_ups() {
    assert_eq!(three().keys("1").wait(1000).app.next_deadline(), None);
    assert_eq!(three().keys(WIN).wait(1000).app.next_deadline(), None);
}

#[test]
fn a_small_window_says_what_it_needs_and_keeps_the_game() {
    let mut rig = three();
    rig.keys("13").resize(39, 14).shows("40x14").keys("12 r +").resize(40, 14).stands_at("CAA");
}

#[test]
fn a_move_is_saved_within_a_second_even_while_more_keep_coming() {
    let mut rig = three();
    for _ in 0..5 {
        rig.keys("12 21").wait(100);
    }
    assert!(!rig.saved[&classic(3).into()].game.moves().is_empty());
}

#[test]
fn nothing_discards_a_game() {
    let mut rig = three();
    rig.keys("13 12 + 12 Tab Tab Tab Tab s l").stands_at("BAAA");
    rig.keys("-").stands_at("CBA").shows("Resumed").keys("u y").stands_at("CBA");
    rig.keys("r r").stands_at("AAA").keys("12 u u").stands_at("CBA").shows("Moves 2");
}

#[test]
fn a_restart_can_be_taken_back_after_reopening() {
    let mut rig = three();
    rig.keys("13 12 r").wait(1000);
    Rig::launch(rig.saved[&classic(3).into()].clone(), None).keys("u").stands_at("CBA");
}

#[test]
fn every_kind_of_help_marks_the_game_for_good() {
    for help in ["h", "o o", "p BackTab", "e e e", "Tab t"] {
        let mut rig = three();
        rig.keys(help).keys("12 u").wait(1000);
        let mut reopened = Rig::launch(rig.saved[&classic(3).into()].clone(), None);
        reopened.keys(WIN).shows("Solved").lacks("best");
        assert!(reopened.records()[0].assisted, "{help}");
    }
    assert!(three().keys("z ? Esc Tab Tab Tab Tab").keys(WIN).records()[0].is_perfect());
}

#[test]
fn passing_by_with_the_coach_on_does_not_mark_another_game() {
    let mut rig = three();
    rig.keys("13 + o e - +").wait(1000);
    assert!(!rig.saved[&classic(3).into()].game.tally().assisted);
}

#[test]
fn a_best_is_shown_and_beaten() {
    let mut rig = three();
    rig.keys(SLOPPY_WIN).keys("r").shows("Your best 10 in 0:00");
    rig.keys(WIN).shows("New best!").keys("r").keys(SLOPPY_WIN).lacks("New best");
    assert_eq!(rig.records().len(), 3);
}

#[test]
fn undoing_a_win_and_winning_again_is_one_game() {
    let mut rig = three();
    rig.keys(WIN).keys("u").lacks("Solved").keys("13").shows("Solved").lacks("perfect");
    rig.keys("u").shows("Your best 7").keys("h 12 23").shows("The first win counts");
    assert!(matches!(rig.records()[..], [only] if only.is_perfect()));
}

#[test]
fn a_win_mended_after_its_review_sets_no_best() {
    let mut rig = three();
    rig.keys("12 23 12 32 13 21 23 13").shows("Solved in 8").keys("uuuuuuuu").keys(WIN);
    rig.shows("Solved in 7").lacks("New best").keys("r").shows("Your best 8");
}

#[test]
fn hints_come_in_three_steps() {
    let mut rig = three();
    rig.keys("h").shows("Disk 3 must get to C, so disks 1-2 belong on B.").lacks("Move disk");
    rig.keys("h").shows("Move disk 1").lacks("from A");
    rig.keys("h").shows("disk 1 from A to C").shows("▸").shows("▼").keys("13").lacks("Hint");
}

#[test]
fn the_coach_judges_and_one_key_goes_back() {
    let mut rig = three();
    rig.keys("o 13").shows("on a shortest path").keys("31").shows("+2").shows("Best finish now 9");
    rig.keys("12 23 z").stands_at("CAA").shows("Moves 1");
}

#[test]
fn a_scramble_shows_the_command_that_deals_it() {
    let mut rig = Rig::playing(classic(5));
    let start = rig.keys("s").app.play.table.game.puzzle().start();
    rig.shows(&format!("hanoi play --from {start} --to C")).lacks("Goal");
    let dealt = rig.keys("d").app.play.table.game.puzzle();
    rig.shows(&format!("--from {} --to {}", dealt.start(), dealt.goal())).shows("Goal");
}

#[test]
fn mistakes_can_be_stepped_to_and_retried_before_the_answer_shows() {
    let mut rig = three();
    rig.keys(SLOPPY_WIN).shows("Move 1 +1").shows("Move 7 +2");
    rig.keys("Home Right").shows("Move 2: disk 1 from B to C");
    rig.keys("Enter").shows("Find the best move").lacks("from A to C");
    rig.keys("12").shows("The best move was disk 1 from A to C");
    rig.keys("z 13").shows("Right.").keys("Enter").shows("Mistake 2 of 2");
    rig.keys("23 Enter End").shows("Solved in 10 moves");
    assert_eq!((rig.records().len(), rig.app.profile.progress.waiting()), (1, 2));
}

#[test]
fn the_review_of_a_long_game_reaches_every_mistake() {
    let game = wandered(classic(7), 1000, 5);
    let remaining = game.remaining();
    let mut rig = Rig::launch(SavedGame { game, before_restart: None }, None);
    let count = rig.solve(remaining, usize::MAX).app.play.review.as_ref().unwrap().mistakes.len();
    rig.shows(&format!("› 1/{count}"))
        .keys(&"Down ".repeat(count))
        .shows(&format!("› {count}/{count}"));
}
