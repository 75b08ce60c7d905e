use super::rig::Rig;
use crate::app::{Activity, Outcome};
use crate::coach::lessons;

fn outcome(rig: &mut Rig) -> Option<Outcome> {
    rig.app.practice.exercise().unwrap().outcome()
}

#[test]
fn enter_leads_through_every_lesson_and_on_to_the_drills() {
    let mut rig: Rig = Rig::practising();
    for (lesson, done) in lessons().iter().zip(1..) {
        rig.keys("Enter");
        for step in &lesson.steps {
            rig.answer(step.puzzle, step.demand).keys("Enter");
        }
        assert_eq!(rig.folder.store().progress().lessons_finished(), done);
    }
    assert_eq!(rig.keys("Enter").round().drills.len(), 10);
    assert_eq!(rig.folder.records(), []);
}

#[test]
fn a_wasteful_finish_does_not_pass() {
    let mut rig: Rig = Rig::practising();
    assert_eq!(outcome(rig.keys("Down Enter 13 32 13 23 n")), Some(Outcome::Failed));
    assert_eq!(outcome(rig.keys("Enter 12 13 23")), Some(Outcome::Passed));
}

#[test]
fn escape_empties_the_hand_before_it_leaves() {
    let mut rig: Rig = Rig::practising();
    assert_eq!(outcome(rig.keys("Enter 1 Esc")), None);
    assert!(rig.keys("Esc").app.practice.exercise().is_none());
}

#[test]
fn a_round_reports_accuracy_and_pace_and_brings_a_miss_back() {
    let mut rig: Rig = Rig::practising();
    let missed = rig.keys("Up Enter").drill();
    rig.wait(2000).slip(missed.puzzle).keys("n");
    for _ in 1..10 {
        let next = rig.drill();
        rig.wait(2000).answer(next.puzzle, next.demand()).keys("Enter");
    }
    let Activity::Report(report) = &rig.app.practice.activity else { panic!("no report") };
    assert_eq!((report.right, report.asked, report.pace.as_millis()), (9, 10, 2000));
    assert!(report.advice.starts_with(missed.kind.name()));
    assert!(rig.keys("Enter").round().drills.contains(&missed));
}

#[test]
fn a_hinted_drill_counts_as_missed() {
    let mut rig: Rig = Rig::practising();
    let hinted = rig.keys("Up Enter h").drill();
    rig.answer(hinted.puzzle, hinted.demand());
    let skill = rig.folder.store().progress().skill(hinted.kind);
    assert_eq!((skill.asked, skill.right), (1, 0));
}
