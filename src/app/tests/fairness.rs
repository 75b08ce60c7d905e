//! The one rule for time, and what gives up a streak.

use super::rig::{DataFolder, Rig, SLOPPY_WIN, WIN};
use crate::app::Input;
use crate::game::{Category, Standing, Unfair};
use crate::puzzle::Puzzle;
use crate::testing::*;

const SCRAMBLE_WIN: &str = "13 21 23 13";

fn scramble() -> Puzzle {
    puzzle("BBA", "CCC")
}

fn last_flaw(rig: &Rig) -> Option<Unfair> {
    rig.folder.records().last().unwrap().figures.unfair
}

/// As this window has it, which has to be as the next one will.
fn standing(rig: &Rig) -> Standing {
    let three = Category::of(classic(3));
    let standing = rig.in_play().standing.clone();
    assert_eq!(standing, rig.folder.read(|db| db.standing(three, None)));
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
        |rig| _ = rig.send(Input::Focus(false)).wait(5000).send(Input::Focus(true)),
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
        let Standing { streak, best, .. } = standing(&rig);
        assert_eq!((streak, best), (2, Some(rig.folder.records()[0])));
    }
}

#[test]
fn keys_that_leave_the_clock_running_leave_the_time_fair() {
    let mut rig: Rig = Rig::playing(classic(3));
    rig.keys("13 k v k 1 Esc u y z l").resize(60, 20).by_hand(&WIN[3..]);
    assert_eq!(last_flaw(&rig), None);
}

#[test]
fn a_moment_without_the_focus_counts_as_time_and_voids_none() {
    let mut rig: Rig = Rig::playing(classic(3));
    assert!(!rig.keys("13").send(Input::Focus(false)).wait(4900).in_play().live.is_covered());
    rig.send(Input::Focus(true)).wait(9000).by_hand(&WIN[3..]);
    assert_eq!((rig.game().meta().time.as_millis(), last_flaw(&rig)), (14_400, None));
}

#[test]
fn any_ten_moves_in_a_row_have_to_come_at_a_human_pace() {
    const FOUR: &str = "12 13 23 12 31 32 12 13 23 21 31 23 12 13 23";
    let mut rig: Rig = Rig::playing(classic(4));
    let mut flaw = |first: usize, count: usize, gap: u64| {
        let mut gaps = [5000; 14];
        gaps[first..first + count].fill(gap);
        last_flaw(rig.keys("r").play(FOUR, &gaps))
    };
    for first in 0..=5 {
        assert_eq!(flaw(first, 9, 40), Some(Unfair::TooFast));
        assert_eq!([flaw(first, 9, 41), flaw(first, 8, 0)], [None; 2]);
    }
    assert_eq!(flaw(1, 13, 0), Some(Unfair::TooFast));
}

#[test]
fn a_shorter_game_has_to_be_under_25_moves_a_second_as_a_whole() {
    let mut rig: Rig = Rig::playing(classic(3));
    assert_eq!(last_flaw(rig.play(WIN, &[40; 6])), Some(Unfair::TooFast));
    assert_eq!(last_flaw(rig.keys("r").play(WIN, &[40, 40, 40, 40, 40, 41])), None);
    assert_eq!(last_flaw(rig.keys("- - 13")), None);
}

#[test]
fn an_unfair_win_ranks_below_a_fair_one_of_as_few_moves() {
    let mut rig: Rig = Rig::playing(classic(3));
    let mut is_new_best = |moves, is_fair| {
        let rig = rig.keys("r");
        if is_fair { rig.by_hand(moves) } else { rig.keys(moves) }.review().placing.is_new_best
    };
    let new_bests = [(SLOPPY_WIN, true), (WIN, false), (WIN, false), (WIN, true), (WIN, false)];
    assert_eq!(
        new_bests.map(|(moves, is_fair)| is_new_best(moves, is_fair)),
        [false, true, false, true, false]
    );
}

#[test]
fn a_scramble_has_its_counts_but_no_best_and_its_card_is_about_moves() {
    let mut rig: Rig = Rig::playing(scramble());
    for _ in 0..6 {
        let review = rig.keys("r").wait(60_000).by_hand(SCRAMBLE_WIN).review();
        assert_eq!((review.placing.is_new_best, review.shows_time), (false, false));
        assert_eq!((review.figures.time.as_millis(), last_flaw(&rig)), (300, None));
    }
    let overview = rig.folder.read(|db| db.overview(Category::of(scramble())));
    assert_eq!((overview.totals.wins, overview.totals.perfect, overview.trend), (6, 6, vec![]));
    assert_eq!(overview.standing, Standing { streak: 6, ..Standing::default() });
    assert!(rig.in_play().standing == overview.standing && rig.in_play().ghost.is_none());
}

#[test]
fn giving_up_ends_the_streak_once_the_restart_stands() {
    let mut rig: Rig = Rig::playing(classic(3));
    assert_eq!(standing(rig.keys(WIN).keys("r r").keys(WIN).keys("u r").keys(WIN)).streak, 3);
    assert_eq!(standing(rig.keys("r 13 r")).streak, 3);
    assert_eq!(standing(rig.keys("u").keys(&WIN[3..])).streak, 4);
    assert_eq!(standing(rig.keys("r + 12 r 12 -")).streak, 4);
    assert_eq!(standing(rig.keys("12 r 13")).streak, 0);
    let streak = standing(rig.keys(&WIN[3..])).streak;
    let totals = rig.folder.read(|db| db.overview(Category::of(classic(3)))).totals;
    assert_eq!((streak, totals.longest_streak, rig.review().placing.streak), (1, 4, 1));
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

#[test]
fn a_rush_seed_is_fair_once_across_windows() {
    let folder = DataFolder::new();
    let [mut one, mut other]: [Rig; 2] = [folder.rush(7), folder.rush(7)];
    one.keys("Enter");
    other.keys("Enter").rush_through("+");
    assert!(!one.rush_through("+++---").rush_result().is_new_best());
    assert!(other.rush_through("---").rush_result().is_new_best());
    let flaws: Vec<_> = folder.runs().iter().map(|run| (run.score, run.unfair)).collect();
    assert_eq!(flaws, [(1, None), (3, Some(Unfair::Repeated))]);
}

#[test]
fn a_rush_that_is_ended_from_its_pause_is_fair() {
    let mut rig: Rig = DataFolder::new().rush(7);
    assert!(rig.keys("Enter").rush_through("++").keys("Esc Esc").rush_result().is_new_best());
    assert_eq!(rig.folder.read(|db| db.best_score(None)), Some(2));
}
