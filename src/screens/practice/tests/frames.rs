use std::time::Duration;

use crate::app::tests::frame_rig::{Rig, notice};
use crate::coach::lessons;
use crate::coach::{Answer, Drill, DrillKind};
use crate::keys::Keymap;
use crate::live::EXERCISING;
use crate::store::Change;
use crate::testing::classic;

#[test]
fn every_lesson_shows_its_words_whole() {
    for (columns, rows) in [(40, 14), (80, 24), (50, 45), (140, 32)] {
        for (lesson, row) in lessons().iter().zip(0..) {
            let mut rig = Rig::practising();
            rig.resize(columns, rows).keys(&"Down ".repeat(row)).shows(&lesson.about);
            rig.shows("Next: lesson 1").shows("until you reach one that can move.").keys("Enter");
            for step in &lesson.steps {
                rig.shows(&Keymap::default().fill(&step.text, EXERCISING))
                    .answer(step.puzzle, step.requirement);
                rig.shows(&step.moral).keys("Enter");
            }
        }
    }
}

#[test]
fn a_slip_is_corrected_in_the_terms_of_what_is_being_taught() {
    for (columns, rows) in [(40, 14), (80, 24)] {
        let mut rig = Rig::practising();
        rig.resize(columns, rows).keys("Down Down Down Down Enter 12 23");
        rig.shows("Not the shortest way: taken back. Leave disk 1,")
            .keys("13 21")
            .shows("Its circle is A → B → C → A.");
        let drill = rig.keys("Esc Right + + Enter").drill();
        rig.slip(drill.puzzle).shows("4 is even, so disk 1 goes first to the spare");
    }
}

#[test]
fn a_round_reports_accuracy_and_pace() {
    let mut rig = Rig::practising();
    let missed = rig.keys("Up Enter").drill();
    rig.wait(2000).slip(missed.puzzle).shows("Not the shortest way: taken back.").keys("n");
    for _ in 1..10 {
        let next = rig.drill();
        rig.wait(2000).answer(next.puzzle, next.requirement());
        rig.keys("Enter");
    }
    rig.shows("of 10 right").shows("Pace 2.0 s").shows(&format!("Work on {}", missed.kind.about()));
    let kind = missed.kind;
    let asked = rig.folder.progress().skill(kind).asked;
    rig.keys("Esc").lacks("Your drills").keys("Up").shows("Your drills");
    for (columns, rows) in [(80, 24), (40, 14)] {
        rig.resize(columns, rows).shows(&format!("{} {} of {asked} right", kind.name(), asked - 1));
    }
}

#[test]
fn the_scores_of_a_long_practice_are_shown_whole() {
    let mut rig = Rig::practising();
    for (kind, count) in [(DrillKind::BestMove, 1000), (DrillKind::OwnMistake, 1)] {
        let drill = Drill { kind, puzzle: classic(3) };
        let answer = Answer { drill, right: true, time: Duration::ZERO };
        let context = &mut rig.app.context;
        (0..count).for_each(|_| context.store.write(Change::answer(answer, context.now.date)));
    }
    rig.keys("Tab Shift-Tab Up");
    for (columns, rows) in [(80, 24), (40, 14)] {
        rig.resize(columns, rows).shows("Best move 1000 of 1000 right, level 8");
    }
}

#[test]
fn a_notice_does_not_cover_what_to_do_next() {
    let mut rig = Rig::practising();
    rig.resize(40, 14).send(notice("Something about a file.".into()));
    rig.shows("Something about a file.").shows("Next: lesson 1");
}

#[test]
fn the_circle_is_prompted_for_one_round_and_then_left_to_the_player() {
    let mut rig = Rig::practising();
    rig.keys("Down Down Down Down Enter").shows("Disk 1's turn.").keys("12").shows("Leave disk 1,");
    rig.keys("13 23").shows("Good.").keys("12").lacks("Disk 1's turn.");
}
