use crate::app::Input;
use crate::app::tests::rig::{Rig, SLOPPY_WIN, WIN};
use crate::context::Event;
use crate::puzzle::IllegalMove;
use crate::testing::*;

fn three() -> Rig {
    Rig::playing(classic(3))
}

fn is_new_best(rig: &Rig) -> bool {
    rig.review().placing.is_new_best
}

#[test]
fn every_way_of_moving_makes_the_same_move() {
    for keys in ["13", "ac", "AC", "Space Right Right Enter", "Enter Left Space", "1 Left Enter"] {
        three().keys(keys).stands_at("CAA").has_made(1);
    }
}

#[test]
fn putting_a_disk_back_is_no_move() {
    for keys in ["11", "1 Esc", "1 Right Esc", "2"] {
        three().keys(keys).has_made(0).keys("12").stands_at("BAA");
    }
}

#[test]
fn an_illegal_move_says_why_and_empties_the_hand() {
    let mut rig = three();
    let note = &rig.keys("13 12 32 12").has_made(3).in_play().live.note;
    assert!(matches!(note, Some(Event::Refused(_, IllegalMove::LargerOnSmaller { .. }))));
    rig.keys("13").stands_at("BBC");
}

#[test]
fn the_clock_runs_from_the_first_move_and_only_while_playing() {
    let mut rig = three();
    rig.wait(5000).keys("h").wait(5000).keys("13").wait(2500);
    rig.keys("Tab").wait(9000).keys("Shift-Tab ?").wait(9000).keys("Esc");
    rig.resize(10, 5).wait(9000).resize(80, 24);
    rig.send(Input::Focus(false)).wait(9000).send(Input::Focus(true));
    rig.keys("+").wait(9000).keys("-").wait(9000);
    rig.keys("12").wait(600).send(Input::Tick);
    // The first five seconds without the focus count.
    assert_eq!(rig.game().meta().time.as_millis(), 8100);
}

#[test]
fn an_idle_board_asks_for_no_wake_ups() {
    assert_eq!(three().keys("1").wait(1000).app.next_deadline(), None);
    assert_eq!(three().keys(WIN).wait(3000).app.next_deadline(), None);
}

#[test]
fn a_window_that_is_too_small_takes_no_key_but_quit() {
    let mut rig = three();
    assert!(rig.keys("13").resize(39, 14).keys("12 r + Tab q").has_quit);
    rig.resize(40, 14).stands_at("CAA").keys("12").stands_at("CBA");
}

#[test]
fn a_win_is_weighed_against_the_best_before_it() {
    let mut rig = three();
    let new_bests =
        [SLOPPY_WIN, WIN, SLOPPY_WIN].map(|moves| is_new_best(rig.keys("r").by_hand(moves)));
    assert_eq!(new_bests, [false, true, false]);
    assert_eq!((rig.folder.records().len(), rig.folder.abandoned()), (3, vec![]));
    rig.keys("n").stands_at("AAAA");
}

#[test]
fn undoing_a_win_and_winning_again_is_one_game() {
    let mut rig = three();
    assert!(!is_new_best(rig.keys(WIN).keys("u 13 u h 12 23")));
    assert!(matches!(rig.folder.records()[..], [only] if only.figures.is_perfect()));
}

#[test]
fn a_win_mended_after_its_review_sets_no_best() {
    let mut rig = three();
    assert!(!is_new_best(rig.keys("12 23 12 32 13 21 23 13 uuuuuuuu").keys(WIN)));
    assert_eq!(rig.in_play().standing.best.unwrap().figures.moves, 8);
}

#[test]
fn the_review_gives_no_way_to_mark_a_won_game() {
    let mut rig = three();
    assert!(!rig.keys(WIN).keys("o e p Esc r").keys(WIN).folder.records()[1].figures.assisted);
}

#[test]
fn a_flight_asks_for_sixty_frames_a_second_in_any_window() {
    for (columns, rows) in [(40, 14), (200, 60)] {
        let mut rig = three();
        let first = rig.resize(columns, rows).keys("13").app.next_deadline().unwrap();
        let seventh = rig.wait(105).app.next_deadline().unwrap();
        assert_eq!([first, seventh].map(|due| due.as_millis()), [16, 116]);
    }
}
