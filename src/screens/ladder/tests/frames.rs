use crate::app::tests::frame_rig::{DataFolder, Rig, WIN};
use crate::coach::{Chapter, Rung};
use crate::places::Tab;
use crate::screens::daily::CALENDAR;
use crate::screens::daily::tests::frames::a_fortnight;
use crate::solver::{Plan, distance};
use crate::testing::*;

/// A player of the daily puzzle, on the result of the last of these tries.
pub fn climbed(tries: &str) -> Rig {
    let mut rig: Rig = a_fortnight().ladder(1);
    rig.climb_through(tries);
    rig
}

#[test]
fn every_puzzle_shows_its_words_whole_and_no_time() {
    for (columns, rows) in [(40, 14), (80, 24)] {
        let mut rig: Rig = DataFolder::new().ladder(1);
        rig.resize(columns, rows).animate(false);
        for rung in Rung::all() {
            let (about, shortest) = (rung.chapter().about(), distance(rung.puzzle()));
            rig.keys("Esc").shows(about).shows(&format!("shortest {shortest}")).keys("Enter");
            rig.shows(&rung.to_string()).shows(&format!("Shortest {shortest}")).lacks("Time");
            assert_eq!(rig.has(about), rung.place() == 1, "{rung}");
            // In the larger window the ladder stands between the idea's rows.
            let pieces: Vec<&str> =
                rung.idea().splitn(if columns == 40 { 1 } else { 30 }, ' ').collect();
            rig.climb_through("*");
            pieces.into_iter().for_each(|piece| _ = rig.shows(piece));
            rig.lacks("Time").wait(300).keys("Enter");
        }
    }
}

#[test]
fn the_menu_has_each_chapters_sentence_whole_at_every_width() {
    let mut rig: Rig = DataFolder::new().ladder(1);
    rig.animate(false).keys("Esc");
    for chapter in Chapter::all() {
        for columns in 40..=80 {
            rig.resize(columns, 14).shows(chapter.about());
        }
        rig.keys("Down");
    }
}

#[test]
fn a_try_says_when_its_star_has_gone_and_the_result_says_why() {
    let mut rig: Rig = DataFolder::new().ladder(1);
    // A slip alone does not show, since that would be help.
    rig.animate(false).keys("12").lacks("no star").keys("u").shows("for no star");
    rig.climb_through("*").shows("For a star, use no hint or undo");
    rig.keys("r")
        .lacks("no star")
        .climb_through("-")
        .shows("Shortest 5")
        .shows("For a star, find the shortest way")
        .shows("A mistake at move 1");
    rig.keys("Space").lacks("time").keys("Down").shows("Move 1 was a mistake");
}

#[test]
fn it_can_all_be_done_by_mouse() {
    let mut rig = Rig::playing(classic(3));
    rig.animate(false).click("Puzzles", 0).click("Scatter", 18).shows("Scatter 2");
    for step in Plan::new(rig.ladder().rung.puzzle()).moves() {
        rig.click(&format!("{} key", step.from), 0).click(&format!("{} key", step.to), 0);
    }
    rig.wait(300).shows("A star: Scatter 2").click("next", 0).shows("Scatter 3").click("back", 0);
    assert_eq!(rig.click("Daily puzzle", 0).app.context.mode, CALENDAR);
    rig.click("back", 0).click("Rush", 0).shows("three minutes").click("back", 0);
    rig.click("Next: lesson 1, in Practice", 0).shows("Lesson 1");
}

#[test]
fn the_narrowest_window_has_the_size_and_a_way_to_click_every_tab() {
    let mut rig = Rig::playing(classic(64));
    rig.resize(40, 14).shows("64 disks");
    assert_eq!(rig.click("…", 0).app.tab, Tab::Puzzles);
    for (name, tab) in [("Stats", Tab::Stats), ("Watch", Tab::Watch), ("Play", Tab::Play)] {
        let column = rig.screen().find(name).unwrap() as u16;
        assert_eq!(rig.drag(&[(column, 0)]).app.tab, tab);
    }
    rig.keys("v").shows("dark");
}

#[test]
fn a_newcomer_is_pointed_to_the_lessons_and_not_to_the_daily_puzzle() {
    let mut rig = Rig::playing(classic(3));
    rig.by_hand(WIN).keys("r").shows("↑ next: lesson 1").lacks("daily");
    rig.keys("Tab Tab Tab").shows("Next: lesson 1, in Practice").lacks("waiting");
}

#[test]
fn a_late_daily_has_a_mark_of_its_own() {
    let mut rig: Rig = DataFolder::new().daily();
    rig.animate(false)
        .keys("Left")
        .shows("solve it late")
        .keys("Enter")
        .shows("It will count as late");
    rig.solve_daily(usize::MAX).shows("Late: no streak");
    rig.keys("Esc").shows("[ 9○]").shows("○ late").shows("Solved late.").lacks("in a row");
    rig.keys("Esc").shows("· ○ ●").keys("Tab Right").shows("Late");
}
