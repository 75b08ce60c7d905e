use super::rig::Rig;
use crate::app::Keymap;
use crate::coach::lessons;

#[test]
fn every_lesson_shows_its_words_whole() {
    for (columns, rows) in [(40, 14), (80, 24), (50, 45), (140, 32)] {
        let mut rig = Rig::practising();
        rig.resize(columns, rows);
        for lesson in lessons() {
            rig.shows(&lesson.about).keys("Enter");
            for step in &lesson.steps {
                rig.shows(&Keymap::default().fill(&step.text)).answer(step.puzzle, step.demand);
                rig.shows(&step.moral).keys("Enter");
            }
        }
        rig.keys("Enter").shows("Drill 1 of 10");
    }
}

#[test]
fn a_wasteful_finish_does_not_pass() {
    let mut rig = Rig::practising();
    rig.keys("Down Enter 13").shows("+1").keys("32 13 23").shows("it can be done in 3");
    rig.keys("Enter").shows("Moves 0").keys("12 13 23").shows("Solved.");
}

#[test]
fn a_round_reports_accuracy_and_pace() {
    let mut rig = Rig::practising();
    let missed = rig.keys("Up Enter").drill();
    rig.wait(2000).slip(missed.puzzle).shows("+").keys("n");
    for _ in 1..10 {
        let next = rig.drill();
        rig.wait(2000).answer(next.puzzle, next.demand());
        rig.keys("Enter");
    }
    rig.shows("9 of 10 (90%)")
        .shows("2.0 seconds a drill")
        .shows(&format!("To work on {}", missed.kind.name()));
    rig.keys("Tab").shows("9 of 10 drills right").keys("Left").shows("right, level");
}
