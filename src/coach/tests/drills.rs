use std::time::Duration;

use jiff::{SignedDuration, Timestamp};

use crate::coach::*;
use crate::testing::*;

fn answer(progress: &mut Progress, drill: Drill, right: bool, seconds: u64, day: i64) {
    let date = Timestamp::UNIX_EPOCH + SignedDuration::from_hours(24 * day);
    let answer = Answer { drill, right, time: Duration::from_secs(seconds) };
    progress.add(&Milestone::Answered(answer, date));
}

/// Plays twenty rounds, and returns the drills of the last ten.
fn simulate(progress: &mut Progress, fails: Option<DrillKind>) -> Vec<Drill> {
    let mut dealt = Vec::new();
    for seed in 0..20 {
        let round = deal_round(progress, seed);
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
        assert!(share(None) < 45 && share(Some(weak)) > 60, "{weak:?}");
    }
}

#[test]
fn a_player_who_never_fails_moves_up() {
    let mut progress = Progress::default();
    assert!(deal_round(&progress, 0).iter().all(|drill| drill.puzzle.disk_count().get() <= 5));
    assert!(simulate(&mut progress, None).iter().all(|drill| drill.puzzle.disk_count().get() > 5));
    assert_eq!(progress.skill(DrillKind::BestMove).level, 8);
}

#[test]
fn a_missed_or_slow_drill_comes_back_until_it_is_right_on_another_day() {
    let drill = Drill { kind: DrillKind::BestMove, puzzle: puzzle("ABCABCABCABC", "AAAAAAAAAAAA") };
    for (right, seconds) in [(false, 2), (true, 60)] {
        let mut progress = Progress::default();
        answer(&mut progress, drill, right, seconds, 0);
        assert!(deal_round(&progress, 1).contains(&drill));
        answer(&mut progress, drill, true, 2, 0);
        assert!(deal_round(&progress, 2).contains(&drill));
        answer(&mut progress, drill, true, 2, 1);
        assert!(!deal_round(&progress, 3).contains(&drill));
    }
}

#[test]
fn a_slip_in_a_game_becomes_a_drill() {
    let mut progress = Progress::default();
    progress.add(&Milestone::Mistake(classic(4)));
    let drill = Drill { kind: DrillKind::OwnMistake, puzzle: classic(4) };
    assert!(deal_round(&progress, 1).contains(&drill));
    answer(&mut progress, drill, true, 2, 0);
    assert!(!deal_round(&progress, 1).contains(&drill));
}

#[test]
fn the_seed_and_the_progress_decide_the_round() {
    let progress = Progress::default();
    assert_eq!(deal_round(&progress, 5), deal_round(&progress, 5));
    assert_ne!(deal_round(&progress, 5), deal_round(&progress, 6));
}

#[test]
fn a_scramble_is_new_and_unsolved_at_every_size() {
    let mut rng = fastrand::Rng::with_seed(1);
    for count in [1, 2, 3, 64] {
        for scramble in [Scramble::Start, Scramble::StartAndGoal] {
            let dealt = scramble.deal(classic(count), &mut rng);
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
    assert!(report.advice.starts_with("First move: odd towers"));
}
