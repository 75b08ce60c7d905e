//! The rig's clock starts at 22:00 on Tuesday 10 March 2026.

use jiff::Timestamp;
use jiff::civil::{Date, date};

use crate::app::Input;
use crate::app::tests::rig::{DataFolder, Rig, WIN};
use crate::coach::daily_puzzle;
use crate::game::{DayState, Game, GameId, GameKind, GameMeta, Try, Unfair};
use crate::keys::Action;
use crate::places::Activity;
use crate::screens::daily::CALENDAR;
use crate::screens::daily::SOLVING;
use crate::screens::review::{DAILY_RESULT, ReviewOf};
use crate::store::{Change, Database};
use crate::testing::{classic, played, puzzle};

const TUESDAY: Date = date(2026, 3, 10);
const WEDNESDAY: Date = date(2026, 3, 11);
const ALL: usize = usize::MAX;

fn saved(folder: &DataFolder, date: Date) -> Game {
    folder.first_tries().into_iter().find(|game| game.slot().kind.day() == Some(date)).unwrap()
}

fn state(folder: &DataFolder, date: Date) -> DayState {
    folder.history().dailies.state(date)
}

fn streak(folder: &DataFolder) -> u64 {
    let rig: Rig = folder.daily();
    rig.app.context.history.dailies.streak(rig.app.context.today())
}

fn solve_today(folder: &DataFolder) {
    folder.daily::<()>().keys("Enter").solve_daily(ALL);
}

#[test]
fn the_clock_runs_from_enter_and_only_while_the_board_shows() {
    let folder = DataFolder::new();
    let mut rig: Rig = folder.daily();
    rig.wait(9000).keys("Enter").wait(5000).keys("x").wait(9000).keys("x");
    assert!(rig.send(Input::Focus(false)).wait(9000).daily().live.is_covered());
    rig.send(Input::Focus(true))
        .keys("Tab")
        .wait(9000)
        .keys("Shift-Tab")
        .wait(1500)
        .solve_daily(ALL);
    rig.wait(9000).quit();
    assert_eq!(saved(&folder, TUESDAY).meta().time.as_millis(), 11_500);
    assert!(!saved(&folder, TUESDAY).figures().is_fair());
    assert_eq!((state(&folder, TUESDAY), folder.records()), (DayState::Perfect, vec![]));
}

#[test]
fn quitting_and_restarting_give_no_second_try() {
    let folder = DataFolder::new();
    folder.daily::<()>().keys("Enter").wait(7300).quit();
    folder.daily::<()>().keys("Enter").solve_daily(3).wait(700).quit();
    let mut rig: Rig = folder.daily();
    assert_eq!(rig.keys("Enter").daily().live.game.moves().len(), 3);
    rig.keys("r").wait(1000).solve_daily(ALL);
    let meta = saved(&folder, TUESDAY).meta();
    assert_eq!((meta.time.as_millis(), meta.undos), (9000, 3));
    assert_eq!(state(&folder, TUESDAY), DayState::Solved);
}

#[test]
fn a_crash_wins_back_no_help_and_no_fair_time() {
    let folder = DataFolder::new();
    folder.daily::<()>().keys("Enter").wait(60_900).keys("h h").wait(1900);
    folder.daily::<()>().keys("Enter").wait(9000).solve_daily(ALL);
    let figures = saved(&folder, TUESDAY).figures();
    assert!(figures.assisted && !figures.is_fair() && figures.time.as_millis() == 69_900);
}

#[test]
fn the_key_that_wakes_a_machine_after_midnight_starts_no_first_try() {
    let folder = DataFolder::new();
    let mut rig: Rig = folder.daily();
    rig.keys("Enter");
    while rig.wait(500).app.context.mode == SOLVING {
        rig.solve_daily(1);
    }
    rig.keys("Esc");
    folder.turn_clock(9);
    assert_eq!(rig.send(Input::Stopped).keys("Enter").app.context.mode, CALENDAR);
    assert_eq!(state(&folder, WEDNESDAY), DayState::Unplayed);
    assert!(saved(&folder, TUESDAY).figures().is_fair());
}

#[test]
fn later_tries_and_other_dates_are_practice() {
    let folder = DataFolder::new();
    let mut rig: Rig = folder.daily();
    let first_try = rig.keys("Enter h h").solve_daily(ALL).review().game.clone();
    let monday = date(2026, 3, 9);
    for (keys, date, counts_as) in [
        ("r", TUESDAY, Try::Practice),
        ("Esc Left Enter", monday, Try::Late),
        ("r", monday, Try::Practice),
    ] {
        let of = rig.keys(keys).solve_daily(ALL).review().of;
        assert_eq!(of, ReviewOf::Daily { date, counts_as });
    }
    let [share] = &rig.app.context.to_share[..] else { panic!() };
    assert!(share.had_help && share.title.to_string() == "Hanoi daily 2026-03-10");
    rig.quit();
    assert_eq!(folder.first_tries(), [first_try]);
    assert_eq!(folder.daily::<()>().keys("Enter").app.context.mode, DAILY_RESULT);
}

#[test]
fn practising_a_puzzle_before_its_day_is_help() {
    let folder = DataFolder::new();
    let mut rig: Rig = folder.daily();
    assert_eq!(rig.keys("Right Down Enter").daily().date, TUESDAY);
    rig.send(Input::Action(Action::Begin(Activity::Daily(Some(WEDNESDAY)))))
        .keys("Enter")
        .solve_daily(ALL);
    assert_eq!(state(&folder, WEDNESDAY), DayState::Unplayed);
    folder.turn_clock(24);
    solve_today(&folder);
    assert!(saved(&folder, WEDNESDAY).is_solved() && saved(&folder, WEDNESDAY).meta().assisted);
}

#[test]
fn a_second_window_joins_the_first_try() {
    let folder = DataFolder::new();
    let [mut one, mut two, mut three]: [Rig; 3] = [folder.daily(), folder.daily(), folder.daily()];
    one.keys("Enter").wait(25_000).send(Input::Focus(false)).wait(5000);
    assert_eq!(two.keys("Enter").daily().live.game.meta().time.as_secs(), 30);

    let puzzle = one.daily().live.game.puzzle();
    one.slip(puzzle).keys("h h");
    assert_eq!(two.solve_daily(1).daily().live.game.moves(), one.daily().live.game.moves());
    let won = two.solve_daily(ALL).review().game.clone();
    assert!(won.meta().assisted && won.figures().wasted() > 0);

    assert_eq!(one.wait(5000).solve_daily(1).review().game, won);
    assert_eq!(three.keys("Enter").app.context.mode, DAILY_RESULT);
    [one, three].iter_mut().for_each(|rig| _ = rig.quit());
    assert_eq!(saved(&folder, TUESDAY), won);
}

#[test]
fn a_result_waits_while_saving_fails_or_is_slow() {
    let folder = DataFolder::new();
    folder.set_writable(false);
    let mut rig: Rig = folder.daily();
    rig.stall().keys("Enter").wait(5000).solve_daily(ALL).catch_up();
    assert!(rig.app.notices.not_saving.is_some());
    folder.set_writable(true);
    assert!(rig.quit().is_empty());
    assert_eq!(state(&folder, TUESDAY), DayState::Perfect);
}

#[test]
fn midnight_loses_no_result() {
    let folder = DataFolder::new();
    let [mut playing, mut waiting]: [Rig; 2] = [folder.daily(), folder.daily()];
    playing.keys("Enter").solve_daily(2);
    assert_eq!(waiting.app.next_deadline().unwrap().as_secs_f32().round(), 7200.0);
    folder.turn_clock(3);
    playing.solve_daily(2).quit();
    assert_eq!(waiting.send(Input::Stopped).wait(1000).keys("Enter").daily().date, WEDNESDAY);
    waiting.solve_daily(ALL);

    assert_eq!(streak(&folder), 1);
    folder.daily::<()>().keys("Left Enter").solve_daily(ALL);
    assert_eq!((state(&folder, TUESDAY), streak(&folder)), (DayState::Perfect, 2));
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let folder = DataFolder::new();
    let mut streaks = Vec::new();
    for plays in [true, true, true, false, false, true] {
        if plays {
            solve_today(&folder);
        }
        streaks.push(streak(&folder));
        folder.turn_clock(24);
    }
    assert_eq!(streaks, [1, 2, 3, 3, 0, 1]);
    assert_eq!(folder.history().dailies.longest_streak(), 3);
}

#[test]
fn play_points_to_what_is_next_once_a_day() {
    let folder = DataFolder::new();
    let is_reminded = || folder.open::<()>(classic(3)).in_play().is_reminding;
    assert!(!is_reminded(), "a newcomer has the lessons first");
    let mut rig: Rig = folder.open(classic(3));
    assert!(
        rig.keys(WIN).keys("r ? Esc").in_play().is_reminding
            && !rig.keys("13 r").in_play().is_reminding
    );
    assert!(!is_reminded());
    folder.turn_clock(24);
    assert!(is_reminded());
    assert!(!is_reminded());
}

#[test]
fn meeting_todays_position_in_play_or_watch_marks_nothing() {
    let folder = DataFolder::new();
    folder.open::<()>(daily_puzzle(TUESDAY)).keys("p").wait(3000).quit();
    solve_today(&folder);
    assert_eq!(state(&folder, TUESDAY), DayState::Perfect);
}

#[test]
fn a_look_before_a_kill_or_from_another_window_makes_the_time_unfair() {
    let looks: [fn(&DataFolder, &mut Rig); 4] = [
        |_, rig| _ = rig.keys("Enter"),
        |folder, rig| _ = (folder.daily::<()>().keys("Enter").wait(60_000), rig.keys("Enter")),
        |folder, rig| _ = (rig.keys("Enter"), folder.daily::<()>().keys("Enter")),
        |folder, rig| _ = (folder.daily::<()>().keys("Enter"), rig.stall().keys("Enter")),
    ];
    for (index, look) in looks.into_iter().enumerate() {
        let folder = DataFolder::new();
        let mut rig: Rig = folder.daily();
        look(&folder, &mut rig);
        while rig.wait(500).app.context.mode == SOLVING {
            rig.solve_daily(1);
        }
        let shown = rig.catch_up().review().figures;
        assert_eq!(shown.unfair, (index > 0).then_some(Unfair::Stopped), "{index}");
        assert!(shown.is_perfect() && saved(&folder, TUESDAY).figures() == shown);
    }
}

#[test]
fn a_late_try_resumes_and_a_restart_gives_no_second_one() {
    let folder = DataFolder::new();
    folder.daily::<()>().keys("Left Enter").solve_daily(3);
    let mut rig: Rig = folder.daily();
    assert_eq!(rig.keys("Left Enter").daily().live.game.moves().len(), 3);
    assert_eq!(rig.keys("r").solve_daily(ALL).review().figures.undos, 3);
    assert!(folder.history().has_won());
}

#[test]
fn a_stored_try_keeps_its_own_puzzle_and_its_place_in_the_streak() {
    let (folder, monday) = (DataFolder::new(), date(2026, 3, 9));
    let (won, begun) = (puzzle("BA", "CC"), puzzle("CCBBC", "AAAAA"));
    let mut database = Database::at(Some(folder.path()));
    for (day, puzzle, moves) in [(monday, won, "AC BC"), (TUESDAY, begun, "CA")] {
        let meta = GameMeta {
            id: GameId(day.day() as u64),
            kind: GameKind::Daily(day),
            ..GameMeta::default()
        };
        database.queue(Change::game(played(puzzle, moves).with_meta(meta), Timestamp::UNIX_EPOCH));
    }
    database.commit();

    let mut rig: Rig = folder.daily();
    assert_eq!(rig.keys("Enter").daily().live.game.moves().len(), 1);
    assert_eq!(rig.solve_daily(ALL).review().figures.puzzle, begun);
    assert_eq!(rig.keys("r").daily().live.game.puzzle(), begun);
    assert_eq!(rig.keys("Esc Esc Left Enter").review().figures.puzzle, won);
    assert_eq!(streak(&folder), 2);
}

#[test]
fn going_on_shows_at_once_that_another_window_has_finished() {
    let folder = DataFolder::new();
    folder.daily::<()>().keys("Enter").wait(3000).quit();
    let mut late: Rig = folder.daily();
    solve_today(&folder);
    assert_eq!(late.keys("Enter").app.context.mode, DAILY_RESULT);
}
