use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use crate::coach::*;
use crate::testing::*;

const MIXED: RoundChoice = RoundChoice { kind: None, disks: None };

fn answer(progress: &mut Progress, drill: Drill, right: bool, seconds: u64, day: i64) {
    let date = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day);
    let answer = Answer { drill, right, time: Duration::from_secs(seconds) };
    progress.answered(&answer, date);
}

/// Plays twenty rounds, and returns the drills of the last ten.
fn simulate(progress: &mut Progress, fails: Option<DrillKind>) -> Vec<Drill> {
    let mut dealt = Vec::new();
    for seed in 0..20 {
        let round = deal_round(progress, MIXED, seed);
        assert_eq!(round.len(), 10);
        for &drill in &round {
            assert!(!drill.puzzle.is_solved());
            answer(progress, drill, Some(drill.kind) != fails, 2, 0);
        }
        dealt.extend(round);
    }
    dealt.split_off(100)
}

#[test]
fn a_player_who_always_fails_one_kind_is_dealt_more_of_it() {
    for weak in [DrillKind::FirstMove, DrillKind::BestMove, DrillKind::Endgame] {
        let share = |fails| {
            let dealt = simulate(&mut Progress::default(), fails);
            dealt.iter().filter(|drill| drill.kind == weak).count()
        };
        assert!(share(None) < 55 && share(Some(weak)) > 60, "{weak:?}");
    }
}

#[test]
fn a_player_who_never_fails_moves_up() {
    let mut progress = Progress::default();
    assert!(
        deal_round(&progress, MIXED, 0).iter().all(|drill| drill.puzzle.disk_count().get() <= 5)
    );
    assert!(simulate(&mut progress, None).iter().all(|drill| drill.puzzle.disk_count().get() > 5));
    assert_eq!(progress.skill(DrillKind::BestMove).level, 8);
}

#[test]
fn a_missed_or_slow_drill_comes_back_until_it_is_right_on_another_day() {
    let drill = Drill { kind: DrillKind::BestMove, puzzle: puzzle("ABCABCABCABC", "AAAAAAAAAAAA") };
    for (right, seconds) in [(false, 2), (true, 60)] {
        let mut progress = Progress::default();
        answer(&mut progress, drill, right, seconds, 0);
        assert!(deal_round(&progress, MIXED, 1).contains(&drill));
        answer(&mut progress, drill, true, 2, 0);
        assert!(deal_round(&progress, MIXED, 2).contains(&drill));
        answer(&mut progress, drill, true, 2, 1);
        assert!(!deal_round(&progress, MIXED, 3).contains(&drill));
    }
}

#[test]
fn a_slip_in_a_game_becomes_a_drill() {
    let mut progress = Progress::default();
    progress.slipped(classic(4));
    let drill = Drill { kind: DrillKind::OwnMistake, puzzle: classic(4) };
    assert!(deal_round(&progress, MIXED, 1).contains(&drill));
    answer(&mut progress, drill, true, 2, 0);
    assert!(!deal_round(&progress, MIXED, 1).contains(&drill));
}

#[test]
fn the_seed_and_the_progress_decide_the_round() {
    let progress = Progress::default();
    assert_eq!(deal_round(&progress, MIXED, 5), deal_round(&progress, MIXED, 5));
    assert_ne!(deal_round(&progress, MIXED, 5), deal_round(&progress, MIXED, 6));
}

#[test]
fn a_scramble_is_new_and_unsolved_at_every_size() {
    let mut dice = crate::coach::Dice::new(1);
    for count in [1, 2, 3, 64] {
        for scramble in [Scramble::Start, Scramble::StartAndGoal] {
            let dealt = scramble.deal(classic(count), &mut dice);
            assert!(!dealt.is_solved() && dealt != classic(count));
            assert_eq!(
                dealt.goal().tower_rod().is_some(),
                scramble == Scramble::Start || count == 1
            );
        }
    }
}

#[test]
fn a_report_names_the_weakest_kind() {
    let answer = |kind, right, seconds| Answer {
        drill: Drill { kind, puzzle: classic(3) },
        right,
        time: Duration::from_secs(seconds),
    };
    let report = RoundReport::of(&[
        answer(DrillKind::FirstMove, false, 2),
        answer(DrillKind::Endgame, true, 40),
    ]);
    assert_eq!((report.right, report.asked, report.pace.as_secs()), (1, 2, 21));
    assert!(report.advice.starts_with("Work on the opening move of a whole tower: in an odd"));
}

#[test]
fn a_mastered_kind_fades_out() {
    let first_moves =
        |drills: &[Drill]| drills.iter().filter(|drill| drill.kind == DrillKind::FirstMove).count();
    let mut progress = Progress::default();
    let at_first: Vec<Drill> =
        (0..10).flat_map(|seed| deal_round(&progress, MIXED, seed)).collect();
    let later = simulate(&mut progress, None);
    assert!(first_moves(&at_first) >= 15 && first_moves(&later) <= 7, "{}", first_moves(&later));
}

#[test]
fn a_round_has_the_kind_and_size_that_were_chosen_and_no_position_twice() {
    let mut progress = Progress::default();
    simulate(&mut progress, Some(DrillKind::BestMove));
    progress.slipped(classic(3));
    for kind in DrillKind::ALL.map(Some).into_iter().chain([None]) {
        for (size, seed) in
            [1, 2, 3, 9, 64].map(|count| Some(disks(count))).into_iter().chain([None; 20]).zip(0..)
        {
            let round = deal_round(&progress, RoundChoice { kind, disks: size }, seed);
            let starts: std::collections::HashSet<_> =
                round.iter().map(|drill| drill.puzzle.start()).collect();
            assert_eq!(starts.len(), round.len());
            assert!(
                round.iter().all(|drill| size.is_none_or(|size| size == drill.puzzle.disk_count()))
            );
            if kind != Some(DrillKind::OwnMistake) {
                assert!(
                    round.iter().all(|drill| !drill.puzzle.is_solved()
                        && kind.is_none_or(|kind| kind == drill.kind))
                );
                assert!(round.len() == 10 || size.is_some() && round.len() >= 3);
            }
        }
    }
}

#[test]
fn one_round_clears_however_many_mistakes_were_made() {
    let mut progress = Progress::default();
    for start in all_positions(5).into_iter().take(40) {
        let puzzle = classic(5).starting_at(start);
        progress.slipped(puzzle);
        let other = puzzle.starting_at(start.with(disks(5).largest(), crate::puzzle::Rod::B));
        answer(&mut progress, Drill { kind: DrillKind::BestMove, puzzle: other }, false, 2, 0);
    }
    assert_eq!(progress.waiting(), 8);
    for drill in
        deal_round(&progress, RoundChoice { kind: Some(DrillKind::OwnMistake), disks: None }, 1)
    {
        answer(&mut progress, drill, true, 2, 0);
    }
    assert_eq!(progress.waiting(), 0);
}
