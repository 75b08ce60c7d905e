use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::{Date, date};

use crate::app::Input;
use crate::app::tests::frame_rig::{DataFolder, Rig};
use crate::coach::daily_puzzle;
use crate::context::Copied;
use crate::game::{Game, GameId, GameKind, SaveSlot};
use crate::solver::Plan;
use crate::store::{Change, Database};
use crate::testing::classic;
use crate::text::idea_of;
use crate::widgets::{Colors, ThemeName};

/// What is printed on leaving.
pub fn shared_lines(rig: &Rig) -> Vec<String> {
    let texts = rig.app.context.to_share.iter().map(|share| rig.view.look.share_text(share));
    texts.flat_map(|text| text.lines().map(String::from).collect::<Vec<_>>()).collect()
}

/// Up to Tuesday 10 March: eight days played, two missed, and four played. Every third had help.
pub fn a_fortnight() -> DataFolder {
    let win = |(day, date): (usize, Date)| {
        let key = SaveSlot { puzzle: daily_puzzle(date), kind: GameKind::Daily(date) };
        let mut game = Game::begin(key, GameId(day as u64));
        for step in Plan::new(game.puzzle()).moves() {
            game.add_time(Duration::from_secs(2));
            game.play(step.from, step.to).unwrap();
        }
        if day % 3 == 0 {
            game.mark_assisted();
        }
        Change::game(game, jiff::Timestamp::UNIX_EPOCH)
    };
    let (folder, days) =
        (DataFolder::new(), date(2026, 2, 24).series(1.day()).take(14).enumerate());
    let mut database = Database::at(Some(folder.path()));
    days.filter(|(day, _)| !(8..10).contains(day)).map(win).for_each(|win| database.queue(win));
    database.commit();
    folder
}

/// With one slip, after five moves.
pub fn solved_daily() -> Rig {
    let mut rig: Rig = a_fortnight().daily();
    let puzzle = rig.keys("Enter").wait(67_000).solve_daily(5).daily().live.game.remaining();
    rig.slip(puzzle).solve_daily(usize::MAX).wait(2000);
    rig
}

#[test]
fn the_board_is_hidden_until_enter_and_whenever_the_clock_stops() {
    let mut rig: Rig = DataFolder::new().daily();
    rig.shows("Tuesday 10 March 2026").shows("Your first try counts.").lacks("key 1");
    rig.keys("Enter").wait(3000).shows("key 1").shows("Time 0:03").keys("Esc").lacks("key 1");
    rig.keys("Esc").shows("0 moves in 0:03").lacks("key 1").keys("Left").shows("no streak");
    rig.keys("Enter").shows("It will count as late.");
}

#[test]
fn the_lines_to_share_are_on_the_screen_and_at_the_shell() {
    for (columns, rows) in [(40, 14), (80, 24), (200, 60)] {
        let mut rig = solved_daily();
        let lines = shared_lines(&rig);
        assert_eq!(
            lines,
            ["Hanoi daily 2026-03-10", "12 moves (shortest 9) in 1:07", "■■■■■×■■■■■■"]
        );
        rig.resize(columns, rows).shows(&lines.join(" ")).shows("5 days in a row");
        rig.keys("r").solve_daily(usize::MAX).wait(2000).shows("2026-03-10 (practice)");
        assert_eq!(shared_lines(&rig), lines);
        rig.look(ThemeName::Terminal, Colors::None, true);
        assert!(shared_lines(&rig).concat().is_ascii());
    }
}

#[test]
fn a_key_copies_the_lines_that_are_printed_on_leaving() {
    let mut rig = solved_daily();
    rig.shows("c copy").keys("c");
    let copied = rig.view.look.share_text(rig.copied.as_ref().unwrap());
    assert_eq!(copied, shared_lines(&rig).join("\n"));
}

#[test]
fn the_screen_claims_only_what_is_known_of_a_copy() {
    for (copied, claim) in [
        (Copied::ToClipboard, "Copied to the clipboard"),
        (Copied::ToTmux, "Copied to tmux's buffer"),
        (Copied::Unconfirmed, "Asked the terminal to copy this"),
    ] {
        let mut rig = solved_daily();
        rig.keys("c").shows("To share").send(Input::Copied(copied)).shows(claim);
        rig.resize(40, 14).shows(claim).resize(80, 24).keys("Space Space").shows("To share");
    }
}

#[test]
fn a_perfect_day_and_a_helped_one_look_different() {
    let marks_after = |keys| {
        let mut rig: Rig = DataFolder::new().daily();
        shared_lines(rig.keys(keys).solve_daily(usize::MAX)).pop().unwrap()
    };
    assert_eq!(marks_after("Enter"), "■".repeat(9) + " ★ perfect");
    assert_eq!(marks_after("Enter h h"), "□".repeat(9) + " assisted");
}

#[test]
fn a_late_first_try_is_shared_as_late_and_outlasts_practice() {
    let mut rig: Rig = DataFolder::new().daily();
    rig.keys("Left Enter").solve_daily(usize::MAX).wait(2000).shows("2026-03-09 (late)");
    rig.keys("r").solve_daily(usize::MAX).wait(2000).shows("2026-03-09 (practice)").lacks("Late");
    assert_eq!(shared_lines(&rig)[0], "Hanoi daily 2026-03-09 (late)");
}

#[test]
fn only_a_day_with_no_mistake_gives_its_idea_and_that_is_not_shared() {
    let idea = idea_of(daily_puzzle(date(2026, 3, 10))).unwrap();
    let mut rig: Rig = a_fortnight().daily();
    rig.keys("Enter").solve_daily(usize::MAX).wait(2000).shows(&idea).resize(40, 14).shows(&idea);
    assert!(!shared_lines(&rig).concat().contains("Disk"));
    solved_daily().lacks(&idea);
}

#[test]
fn the_first_hint_says_what_it_costs_before_it_is_given() {
    let mut rig: Rig = DataFolder::new().daily();
    rig.keys("Enter h").shows("marks this result as assisted").lacks("Move disk");
    assert!(!rig.daily().live.game.meta().assisted);
    assert!(rig.keys("h").shows("Move disk").daily().live.game.meta().assisted);
}

#[test]
fn the_calendar_shows_each_day_and_opens_it() {
    let mut rig: Rig = a_fortnight().open(classic(3));
    rig.click("next: the daily puzzle", 0).shows("4 days in a row").shows("Your first try counts.");
    rig.keys("Esc").shows("Tuesday is waiting").keys("Enter");
    rig.shows("2✓ 3★ 4 5 6★ 7★ 8✓").click("3★", 0);
    rig.shows("Tuesday 3 March").shows("Solved:").keys("Enter").shows("Hanoi daily 2026-03-03");
    rig.keys("Esc").keys(&"Up ".repeat(60)).shows("Tuesday 7 January 2025").shows("[ 7 ]");
}

#[test]
fn every_word_of_the_calendar_fits_the_smallest_window() {
    let folder = a_fortnight();
    folder.daily::<()>().keys("Enter").solve_daily(5).wait(700_000).quit();
    folder.turn_clock(24);
    let mut rig: Rig = folder.daily();
    rig.resize(40, 14).shows("to start.").shows("Yesterday's is unfinished");
    rig.keys("Left").shows("still counts. Press Enter to go on.");
    rig.keys("Left")
        .shows("for the result.")
        .keys("Left Left Left Left")
        .shows("no streak. Press Enter to start.");
}
