use jiff::civil::date;

use crate::app::tests::rig::{DataFolder, Rig, WIN};
use crate::coach::{Feat, Mark, Rung};
use crate::game::DayState;
use crate::live::EXERCISING;
use crate::places::{Activity, Tab};
use crate::screens::daily::CALENDAR;
use crate::screens::review::{ReviewOf, STARRED, UNSTARRED};
use crate::testing::*;

fn saved_marks(folder: &DataFolder, count: usize) -> Vec<Option<Mark>> {
    let ladder = folder.history().ladder;
    Rung::all().take(count).map(|rung| ladder.mark(rung)).collect()
}

fn feat(rig: &mut Rig) -> Option<(Option<&'static str>, Mark)> {
    let ReviewOf::Ladder { feat, .. } = rig.review().of else { panic!("not on the ladder") };
    feat.map(|Feat { chapter, mark }| (chapter.map(|chapter| chapter.title()), mark))
}

#[test]
fn a_star_takes_the_shortest_way_with_no_hint_or_undo_in_that_try() {
    for (keys, mark) in [
        ("", Mark::Star),
        ("12 r", Mark::Star),
        ("h h h 13 u r", Mark::Star),
        // A move that the rules refuse is no move.
        ("31", Mark::Star),
        ("12", Mark::Solved),
        ("13 u", Mark::Solved),
        ("h", Mark::Solved),
    ] {
        let mut rig: Rig = DataFolder::new().ladder(1);
        rig.keys(keys).climb_through("*");
        assert_eq!(saved_marks(&rig.folder, 2), [Some(mark), None], "{keys}");
    }
}

#[test]
fn a_miss_is_reviewed_and_tried_again_and_a_star_is_never_lost() {
    let mut rig: Rig = DataFolder::new().ladder(1);
    assert_eq!(rig.climb_through("-").app.context.mode, UNSTARRED);
    assert_eq!(rig.review().mistakes.len(), 1);
    assert_eq!(rig.keys("r").climb_through("*").app.context.mode, STARRED);
    rig.keys("r").climb_through("-");
    assert_eq!(saved_marks(&rig.folder, 1), [Some(Mark::Star)]);
    assert_eq!(rig.keys("r").climb_through("*").wait(300).keys("Enter").ladder().rung.number(), 2);
    assert_eq!(rig.folder.records(), []);
}

#[test]
fn it_shows_no_clock_and_has_no_pause() {
    let mut rig: Rig = DataFolder::new().ladder(1);
    rig.slip(Rung::FIRST.puzzle()).keys("x ? Esc").wait(60_000);
    assert_eq!((rig.app.next_deadline(), rig.app.context.mode), (None, EXERCISING));
}

#[test]
fn an_unfinished_try_resumes_with_its_help_and_its_replay_has_its_pace() {
    let folder = DataFolder::new();
    let puzzle = Rung::FIRST.puzzle();
    let mut rig: Rig = folder.ladder(1);
    let rest = rig.solve(puzzle, 1).wait(3000).ladder().live.game.remaining();
    rig.solve(rest, 1).keys("h");

    let mut later: Rig = folder.ladder(1);
    assert_eq!(later.ladder().live.game.moves().len(), 2);
    assert_eq!(later.climb_through("*").app.context.mode, UNSTARRED);
    let mut made_after = |keys, wait| later.keys(keys).wait(wait).watch().playback.made();
    assert_eq!([made_after("w", 600), made_after("", 2999), made_after("", 1)], [1, 1, 5]);
    assert!(folder.ladder::<()>(1).ladder().live.game.is_fresh());
}

#[test]
fn each_feat_is_celebrated_once() {
    let mut rig: Rig = DataFolder::new().ladder(1);
    assert_eq!(feat(rig.climb_through("-******")), None);
    assert_eq!(feat(rig.keys("n").climb_through("*")), Some((Some("Gather"), Mark::Solved)));
    assert_eq!(feat(rig.keys("r").climb_through("*")), None);
    assert_eq!(feat(rig.keys("n").climb_through("********")), Some((Some("Scatter"), Mark::Star)));
    assert_eq!(feat(rig.keys("n").climb_through(&"*".repeat(32))), Some((None, Mark::Solved)));
    assert_eq!(rig.wait(300).keys("Enter").app.context.mode, CALENDAR);

    let mut later: Rig = rig.folder.ladder(1);
    assert_eq!(feat(later.climb_through("*")), Some((None, Mark::Star)));
}

#[test]
fn the_top_puzzle_leads_to_one_that_was_skipped() {
    let mut rig: Rig = DataFolder::new().ladder(48);
    assert_eq!(rig.climb_through("*").wait(300).keys("Enter").ladder().rung, Rung::FIRST);
}

#[test]
fn two_windows_and_a_failed_save_lose_no_mark() {
    let folder = DataFolder::new();
    let [mut one, mut other]: [Rig; 2] = [folder.ladder(1), folder.ladder(1)];
    one.climb_through("*-");
    folder.set_writable(false);
    other.climb_through("-*-");
    folder.set_writable(true);
    assert_eq!(other.quit(), [""; 0]);
    assert_eq!(
        saved_marks(&folder, 4),
        [Some(Mark::Star), Some(Mark::Star), Some(Mark::Solved), None]
    );
}

#[test]
fn the_menu_reaches_every_puzzle_and_keeps_its_place() {
    let mut rig: Rig = Rig::practising();
    assert_eq!(
        rig.keys("Tab Left Down Down Right Right Right Enter").ladder().rung.to_string(),
        "Stopover 4"
    );
    assert_eq!(rig.keys("n Esc Enter").ladder().rung.number(), 21);
    assert_eq!(
        rig.keys("Esc").keys(&"Right ".repeat(40)).wait(300).keys("Enter").ladder().rung.number(),
        48
    );
    assert_eq!(rig.keys("Esc Down Enter").app.context.mode, CALENDAR);
    assert!(!rig.keys("Esc Down Enter").rush().has_begun());
    assert_eq!(rig.app.tab, Tab::Puzzles);
}

#[test]
fn the_way_leads_from_the_lessons_by_the_ladder_to_the_daily_puzzle() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.by_hand(WIN);
    assert_eq!(rig.app.context.reminder(), Some(Activity::Lesson(0)));

    // Three perfect wins show that the lessons can be done without.
    let mut rig: Rig = rig.folder.ladder(1);
    let third = Rung::all().nth(2).unwrap();
    assert_eq!(rig.climb_through("**").app.context.reminder(), Some(Activity::Ladder(third)));
    rig.keys("n").climb_through(&"*".repeat(46));
    assert_eq!(rig.app.context.reminder(), Some(Activity::DAILY));
}

#[test]
fn a_daily_solved_late_is_marked_and_makes_no_streak() {
    let (yesterday, today) = (date(2026, 3, 9), date(2026, 3, 10));
    let mut rig: Rig = DataFolder::new().daily();
    rig.keys("Left Enter").solve_daily(usize::MAX).keys("r").solve_daily(usize::MAX);
    rig.keys("Esc Right Enter").solve_daily(usize::MAX).keys("r").solve_daily(usize::MAX);

    let past = rig.folder.history();
    assert_eq!(Vec::from_iter(past.dailies.late.clone()), [yesterday]);
    assert_eq!(
        (past.dailies.state(yesterday), past.dailies.streak(today)),
        (DayState::Unplayed, 1)
    );
}
