//! A new player's first minutes, from the first screen to the ladder.

use std::collections::BTreeSet;

use crate::app::tests::frame_rig::{DataFolder, Rig, SLOPPY_WIN, WIN};
use crate::screens::practice::LessonStep;
use crate::testing::*;

/// Long enough for any celebration.
const MOMENT: u64 = 3000;

fn three() -> Rig {
    Rig::playing(classic(3))
}

#[test]
fn plain_mode_is_named_above_the_board_until_the_first_key_and_only_to_a_new_player() {
    let mut rig = three();
    assert_eq!(rig.find("hanoi --plain").1, 1);
    rig.keys("1").lacks("--plain").keys("1").keys(WIN);
    let mut later: Rig = rig.folder.open(None);
    later.lacks("--plain");
}

#[test]
fn the_task_stays_until_the_first_win() {
    for (columns, rows) in [(40, 14), (80, 24)] {
        let mut rig = three();
        rig.resize(columns, rows).shows("Never put a disk on a smaller one.");
        for keys in ["2", "1", "3", "13", "h", "u", "u", "z", "j", "Esc", "r"] {
            rig.keys(keys).shows("Move the tower to C.");
        }
        rig.keys("13").shows("Press i for the lessons.").keys("r").keys(WIN);
        rig.keys("r").shows("Move the tower to C.").keys("13").lacks("Move the tower");
    }
    three().keys("h h").shows("Move the tower to C.");
}

#[test]
fn a_player_who_is_lost_is_offered_the_hint_and_the_lessons() {
    for (columns, rows) in [(40, 14), (80, 24)] {
        let mut rig = three();
        rig.resize(columns, rows).keys(SLOPPY_WIN).keys("r");
        rig.keys(&"12 21 ".repeat(6)).keys("12").lacks("Stuck?").lacks("lessons");
        rig.keys("21").shows("Stuck? Press h for a hint.").shows("Press i for the lessons.");
        rig.click("h for a hint", 0).shows("Move disk 1 from A to C.");
        rig.keys("13").lacks("Stuck?");
    }
    Rig::experienced(classic(3)).keys(&"12 21 ".repeat(9)).lacks("Stuck?");
}

#[test]
fn a_first_win_is_celebrated_and_invites_the_shorter_way() {
    for (columns, rows) in [(40, 14), (80, 24)] {
        let mut rig = three();
        rig.resize(columns, rows).keys(SLOPPY_WIN).wait(1200).shows("★").wait(MOMENT).keys("Esc");
        rig.shows("your first win").shows("It can be done in 7 moves.").lacks("mistake").lacks("×");
        rig.keys("Enter").keys(SLOPPY_WIN).wait(MOMENT).lacks("first win").shows("mistake");
    }
    let mut rig: Rig = DataFolder::new().ladder(1);
    rig.climb_through("-")
        .wait(MOMENT)
        .shows("It can be done in 5 moves.")
        .lacks("mistake")
        .shows("your first win");
    let mut rig: Rig = DataFolder::new().daily();
    let puzzle = rig.keys("Enter").daily().live.game.puzzle();
    rig.slip(puzzle).solve_daily(usize::MAX).wait(MOMENT).shows("your first win").lacks("mistake");
}

#[test]
fn enter_gives_the_same_board_until_it_is_perfect_and_then_the_next() {
    for mut rig in [three(), Rig::experienced(classic(3))] {
        rig.keys(SLOPPY_WIN).wait(MOMENT).keys("Enter").stands_at("AAA").has_made(0);
        rig.keys("h").keys(WIN).wait(MOMENT).keys("Enter").stands_at("AAA");
        rig.keys(WIN).wait(MOMENT).keys("Enter").stands_at("AAAA");
    }
    let mut rig: Rig = DataFolder::new().ladder(1);
    for (outcome, number) in [("-", 1), ("-", 1), ("*", 2)] {
        let game = rig.climb_through(outcome).wait(MOMENT).keys("Enter").ladder();
        assert_eq!((game.rung.number(), game.live.game.is_fresh()), (number, true));
    }
}

#[test]
fn keys_that_trail_from_the_winning_move_dismiss_nothing() {
    let mut in_play = Rig::playing(classic(1));
    let mut on_the_ladder: Rig = DataFolder::new().ladder(1);
    on_the_ladder.solve(on_the_ladder.ladder().rung.puzzle(), 4).keys("1 Right");

    in_play.keys("Enter Right Right");
    for mut rig in [in_play, on_the_ladder] {
        for key in ["Enter", "Enter", "Left", "Enter", "1", "Space", "Enter"] {
            let review = rig.keys(key).wait(100).review();
            assert!(review.next_move().is_none() && !review.shows_time);
        }
    }
}

#[test]
fn the_footers_name_few_keys_on_the_way_to_the_ladder() {
    let mut keys = BTreeSet::new();
    let mut note = |rig: &mut Rig| {
        let context = &rig.app.context;
        let hinted = rig
            .app
            .key_hints()
            .flat_map(|hint| context.keymap.keys_around(hint.action, context.mode));
        keys.extend(hinted.map(|(key, _)| key.to_string()));
    };
    let mut rig = three();
    for step in ["", "1", "3", "13", "u", "h", "r", SLOPPY_WIN, "i"] {
        note(rig.keys(step).wait(MOMENT));
    }
    while let Some(LessonStep { exercise, .. }) = rig.on_top::<LessonStep>() {
        let (puzzle, requirement) = (exercise.live.game.puzzle(), exercise.requirement);
        note(rig.slip(puzzle));
        note(rig.keys("r").answer(puzzle, requirement));
        note(rig.keys("Enter"));
    }
    rig.shows("Gather 1").shows("? help q quit");
    assert_eq!(Vec::from_iter(keys).join(" "), "+ - 1 2 3 Enter Esc Tab h r u");
}
