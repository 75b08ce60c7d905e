use super::rig::Rig;
use crate::app::{Activity, Outcome, Round};
use crate::coach::{Demand, Drill, Judgement, lessons};
use crate::puzzle::Puzzle;
use crate::testing::*;

fn practising() -> Rig {
    let mut rig = Rig::playing(classic(3));
    rig.keys("Tab Tab");
    rig
}

fn answer(rig: &mut Rig, puzzle: Puzzle, demand: Demand) -> &mut Rig {
    rig.solve(puzzle, if demand == Demand::BestMove { 1 } else { usize::MAX })
}

fn round(rig: &Rig) -> &Round {
    let Activity::Round(round) = &rig.app.practice.activity else { panic!("no round is on") };
    round
}

fn drill(rig: &Rig) -> Drill {
    round(rig).drills[round(rig).current]
}

fn outcome(rig: &mut Rig) -> Option<Outcome> {
    rig.app.practice.exercise().unwrap().outcome()
}

#[test]
fn enter_leads_through_every_lesson_and_on_to_the_drills() {
    let mut rig = practising();
    for (lesson, done) in lessons().iter().zip(1..) {
        rig.keys("Enter");
        for step in &lesson.steps {
            answer(&mut rig, step.puzzle, step.demand).keys("Enter");
        }
        assert_eq!(rig.folder.store().progress().lessons_finished(), done);
    }
    assert_eq!(round(rig.keys("Enter")).drills.len(), 10);
    assert_eq!(rig.folder.records(), []);
}

#[test]
fn a_wasteful_finish_does_not_pass() {
    let mut rig = practising();
    assert_eq!(outcome(rig.keys("Down Enter 13 32 13 23 n")), Some(Outcome::Failed));
    assert_eq!(outcome(rig.keys("Enter 12 13 23")), Some(Outcome::Passed));
}

#[test]
fn escape_empties_the_hand_before_it_leaves() {
    let mut rig = practising();
    assert_eq!(outcome(rig.keys("Enter 1 Esc")), None);
    assert!(rig.keys("Esc").app.practice.exercise().is_none());
}

#[test]
fn a_round_reports_accuracy_and_pace_and_brings_a_miss_back() {
    let mut rig = practising();
    let missed = drill(rig.keys("Up Enter"));
    let mut moves = neighbours(missed.puzzle.start()).into_iter().map(|(step, _)| step);
    let slip = moves.find(|&it| Judgement::of(missed.puzzle, it) != Judgement::Shortest).unwrap();
    rig.wait(2000).keys(&format!("{}{} n", slip.from, slip.to));
    for _ in 1..10 {
        let next = drill(&rig);
        answer(rig.wait(2000), next.puzzle, next.demand()).keys("Enter");
    }
    let Activity::Report(report) = &rig.app.practice.activity else { panic!("no report") };
    assert_eq!((report.right, report.asked, report.pace.as_millis()), (9, 10, 2000));
    assert!(report.advice.starts_with(missed.kind.name()));
    assert!(round(rig.keys("Enter")).drills.contains(&missed));
}

#[test]
fn a_hinted_drill_counts_as_missed() {
    let mut rig = practising();
    let hinted = drill(rig.keys("Up Enter h"));
    answer(&mut rig, hinted.puzzle, hinted.demand());
    let skill = rig.folder.store().progress().skill(hinted.kind);
    assert_eq!((skill.asked, skill.right), (1, 0));
}
