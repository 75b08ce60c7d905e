//! The one rule for time, and what gives up a streak.

use super::rig::{DataFolder, Rig, SLOPPY_WIN, WIN};
use crate::app::Input;
use crate::game::{Category, Merit, Standing, Unfair};
use crate::puzzle::Puzzle;
use crate::testing::*;

const SCRAMBLE_WIN: &str = "13 21 23 13";

fn scramble() -> Puzzle {
    puzzle("BBA", "CCC")
}

fn last_flaw(rig: &Rig) -> Option<Unfair> {
    rig.folder.records().last().unwrap().figures.why_unfair()
}

/// As this window has it, which has to be as the next one will.
fn standing(rig: &Rig) -> Standing {
    let three = Category::of(classic(3));
    let standing = rig.app.context.history.records.standing(three);
    assert_eq!(standing, rig.folder.store().records().standing(three));
    standing
}

#[test]
fn any_stop_of_a_running_clock_makes_the_time_unfair() {
    let stops: [fn(&mut Rig); 10] = [
        |rig| _ = rig.keys("+ -"),
        |rig| _ = rig.keys("s l"),
        |rig| _ = rig.keys("x x"),
        |rig| _ = rig.keys("? Esc"),
        |rig| _ = rig.keys("Tab Esc"),
        |rig| _ = rig.keys("r u"),
        |rig| _ = rig.send(Input::Focus(false)).send(Input::Focus(true)),
        |rig| _ = rig.resize(9, 9).resize(80, 24),
        |rig| _ = rig.send(Input::Stopped),
        |rig| *rig = (rig.quit(), rig.folder.open(None)).1,
    ];
    for (index, stop) in stops.into_iter().enumerate() {
        let mut rig: Rig = Rig::playing(classic(3));
        stop(&mut rig);
        assert_eq!(last_flaw(rig.by_hand(WIN)), None, "{index}: before the clock starts");
        stop(rig.keys("r 13"));
        assert_eq!(last_flaw(rig.by_hand(&WIN[3..])), Some(Unfair::Stopped), "{index}");
        let Standing { games, perfect, streak, best, .. } = standing(&rig);
        assert_eq!((games, perfect, streak, best), (2, 2, 2, Some(rig.folder.records()[0])));
    }
}

#[test]
fn keys_that_leave_the_clock_running_leave_the_time_fair() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("13 k v k 1 Esc u y z l").resize(60, 20).by_hand(&WIN[3..]);
    assert_eq!(last_flaw(&rig), None);
}

#[test]
fn the_pace_has_to_be_under_25_moves_a_second() {
    let mut rig: Rig = Rig::playing(classic(3));
    assert_eq!(last_flaw(rig.play(WIN, &[40; 6])), Some(Unfair::TooFast));
    assert_eq!(last_flaw(rig.keys("r").play(WIN, &[40, 40, 40, 40, 40, 41])), None);
    assert_eq!(last_flaw(rig.keys("- - 13")), None);
}

#[test]
fn an_unfair_win_ranks_below_a_fair_one_of_as_few_moves() {
    let mut rig: Rig = Rig::playing(classic(3));
    let mut merit = |moves, is_fair| {
        let rig = rig.keys("r");
        if is_fair { rig.by_hand(moves) } else { rig.keys(moves) }.review().placing.merit
    };
    let merits = [(SLOPPY_WIN, true), (WIN, false), (WIN, false), (WIN, true), (WIN, false)];
    use Merit::*;
    assert_eq!(
        merits.map(|(moves, is_fair)| merit(moves, is_fair)),
        [FirstBest, NewBest, Ordinary, NewBest, Ordinary]
    );
}

#[test]
fn a_scrambles_clock_starts_after_15_seconds_of_looking_however_they_are_spread() {
    let mut rig: Rig = Rig::playing(scramble());
    rig.wait(5000).keys("r").wait(3000).keys("x").wait(9000).keys("x").wait(3000);
    assert!(rig.send(Input::Focus(false)).wait(9000).in_play().live.is_covered());
    rig.keys("+").wait(9000).keys("l").wait(6500).by_hand(SCRAMBLE_WIN);
    assert_eq!((rig.game().tally().time.as_millis(), last_flaw(&rig)), (2800, None));

    let mut tower: Rig = Rig::playing(classic(3));
    assert_eq!(tower.wait(60_000).by_hand(WIN).game().tally().time.as_millis(), 600);
}

#[test]
fn only_the_first_try_at_a_scramble_is_fair() {
    for rehearsal in ["13 21 23 13", "13", "h h h"] {
        let mut rig: Rig = Rig::playing(scramble());
        rig.keys(rehearsal).keys("r").by_hand(SCRAMBLE_WIN);
        assert_eq!(last_flaw(&rig), Some(Unfair::Repeated), "{rehearsal}");
    }
    for rehearsal in ["13 21 23 13", "13 r"] {
        let folder = DataFolder::new();
        folder.open::<()>(scramble()).keys(rehearsal).quit();
        let flaw = last_flaw(folder.open(scramble()).by_hand(SCRAMBLE_WIN));
        assert_eq!(flaw, Some(Unfair::Repeated), "{rehearsal}");
    }
    let folder = DataFolder::new();
    folder.open::<()>(scramble()).wait(16_000).quit();
    assert_eq!(last_flaw(folder.open(scramble()).by_hand(SCRAMBLE_WIN)), Some(Unfair::Stopped));
}

#[test]
fn giving_up_ends_the_streak_once_the_restart_stands() {
    let mut rig: Rig = Rig::playing(classic(3));
    assert_eq!(standing(rig.keys(WIN).keys("r r").keys(WIN).keys("u r").keys(WIN)).streak, 3);
    assert_eq!(standing(rig.keys("r 13 r")).streak, 3);
    assert_eq!(standing(rig.keys("u").keys(&WIN[3..])).streak, 4);
    assert_eq!(standing(rig.keys("r + 12 r 12 -")).streak, 4);
    assert_eq!(standing(rig.keys("12 r 13")).streak, 0);
    let Standing { streak, longest_streak, .. } = standing(rig.keys(&WIN[3..]));
    assert_eq!((streak, longest_streak, rig.review().placing.streak), (1, 4, 1));
}

#[test]
fn a_rush_that_was_paused_or_played_before_sets_no_best() {
    let folder = DataFolder::new();
    let is_best = |seed, pause: &str, answers| {
        let mut rig: Rig = folder.rush(seed);
        rig.keys("Enter").keys(pause).rush_through(answers).rush_result().is_new_best()
    };
    let runs = [(1, "", "+---"), (1, "", "++---"), (2, "x x", "+++---"), (3, "? Esc", "+++---")];
    assert_eq!(
        runs.map(|(seed, pause, answers)| is_best(seed, pause, answers)),
        [true, false, false, false]
    );
    assert!(is_best(4, "", "++---"));
}
