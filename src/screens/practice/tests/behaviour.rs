use crate::app::tests::rig::Rig;
use crate::coach::{DrillKind, lessons};
use crate::screens::exercise::Outcome;
use crate::screens::practice::{MENU, RoundResult};
use crate::testing::*;

fn outcome(rig: &mut Rig) -> Option<Outcome> {
    rig.exercise().unwrap().outcome()
}

#[test]
fn the_core_course_is_short_and_leads_on_to_the_ladder() {
    let mut rig: Rig = Rig::playing(classic(3));
    let (mut keys, mut words) = (1, 0);
    rig.keys("i");
    for (lesson, done) in lessons().iter().filter(|lesson| !lesson.extra).zip(1..) {
        for step in &lesson.steps {
            let moves = rig
                .answer(step.puzzle, step.requirement)
                .exercise()
                .unwrap()
                .live
                .game
                .moves()
                .len();
            rig.keys("Enter");
            keys += 2 * moves + 1;
            words +=
                [&step.text, &step.moral].map(|text| text.split(' ').count()).iter().sum::<usize>();
        }
        assert_eq!(rig.folder.history().lessons_finished(), done);
    }
    assert!(keys < 200 && words < 700, "{keys} keys, {words} words");
    assert_eq!(rig.folder.records(), []);

    assert_eq!(rig.ladder().rung.number(), 1);
    assert_eq!(rig.keys("Shift-Tab").app.context.mode, MENU);
}

#[test]
fn every_lesson_that_saved_progress_can_name_is_still_there() {
    let ids = [
        "rules",
        "two-disks",
        "three-disks",
        "first-move",
        "circle",
        "recover",
        "binary",
        "twice",
        "one-way",
    ];
    assert!(lessons().iter().map(|lesson| &lesson.id).eq(ids));
}

#[test]
fn a_slip_is_taken_back_at_once() {
    let mut rig: Rig = Rig::practising();
    assert_eq!(outcome(rig.keys("Down Enter 13 n z y")), None);
    assert_eq!(outcome(rig.keys("12 13 23")), Some(Outcome::Passed));
    assert_eq!(outcome(rig.keys("Esc Down Down Enter 12 n")), Some(Outcome::Failed));
    assert_eq!(outcome(rig.keys("z 12")), Some(Outcome::Failed));
    assert_eq!(outcome(rig.keys("13 12")), Some(Outcome::Passed));
}

#[test]
fn the_kind_and_size_of_drills_are_chosen_in_the_menu() {
    let mut rig: Rig = Rig::practising();
    assert_eq!(rig.keys("Left Enter").app.context.mode, MENU);
    let drills = &rig.keys("Left + + + + - Enter").round().round;
    assert!(
        drills
            .iter()
            .all(|drill| drill.kind == DrillKind::Endgame && drill.puzzle.disk_count() == disks(5))
    );
}

#[test]
fn escape_empties_the_hand_before_it_leaves() {
    let mut rig: Rig = Rig::practising();
    assert_eq!(outcome(rig.keys("Enter 1 Esc")), None);
    assert!(rig.keys("Esc").exercise().is_none());
}

#[test]
fn a_round_reports_accuracy_and_pace_and_brings_a_miss_back() {
    let mut rig: Rig = Rig::practising();
    let missed = rig.keys("Up Enter").drill();
    rig.wait(2000).slip(missed.puzzle).keys("n");
    for _ in 1..10 {
        let next = rig.drill();
        rig.wait(2000).answer(next.puzzle, next.requirement()).keys("Enter");
    }
    let Some(RoundResult(report)) = rig.on_top() else { panic!("no report") };
    assert_eq!((report.right, report.asked, report.pace.as_millis()), (9, 10, 2000));
    assert!(report.advice.contains(missed.kind.about()));
    assert!(rig.keys("Enter").round().round.contains(&missed));
}

#[test]
fn a_hinted_drill_counts_as_missed() {
    let mut rig: Rig = Rig::practising();
    let hinted = rig.keys("Up Enter h").drill();
    rig.answer(hinted.puzzle, hinted.requirement());
    let skill = rig.folder.progress().skill(hinted.kind);
    assert_eq!((skill.asked, skill.right), (1, 0));
}
