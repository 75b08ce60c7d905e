use super::rig::Rig;
use crate::app::{Activity, Keymap};
use crate::coach::{Demand, Drill, Judgement, lessons};
use crate::puzzle::Puzzle;
use crate::testing::*;

fn practising() -> Rig {
    let mut rig = Rig::playing(classic(3));
    rig.keys("Tab Tab");
    rig
}

fn answer(rig: &mut Rig, puzzle: Puzzle, demand: Demand) {
    rig.solve(puzzle, if demand == Demand::BestMove { 1 } else { usize::MAX });
}

fn drill(rig: &Rig) -> Drill {
    let Activity::Round(round) = &rig.app.practice.activity else { panic!("no round is on") };
    round.drills[round.current]
}

#[test]
fn every_lesson_shows_its_words_whole() {
    for (columns, rows) in [(40, 14), (80, 24), (50, 45), (140, 32)] {
        let mut rig = practising();
        rig.resize(columns, rows);
        for lesson in lessons() {
            rig.shows(&lesson.about).keys("Enter");
            for step in &lesson.steps {
                answer(rig.shows(&Keymap::default().fill(&step.text)), step.puzzle, step.demand);
                rig.shows(&step.moral).keys("Enter");
            }
        }
        rig.keys("Enter").shows("Drill 1 of 10");
    }
}

#[test]
fn a_wasteful_finish_does_not_pass() {
    let mut rig = practising();
    rig.keys("Down Enter 13").shows("+1").keys("32 13 23").shows("it can be done in 3");
    rig.keys("Enter").shows("Moves 0").keys("12 13 23").shows("Solved.");
}

#[test]
fn a_round_reports_accuracy_and_pace() {
    let mut rig = practising();
    let missed = drill(rig.keys("Up Enter"));
    let mut slips = neighbours(missed.puzzle.start()).into_iter().map(|(step, _)| step);
    let is_slip = |&step: &_| Judgement::of(missed.puzzle, step) != Judgement::Shortest;
    let slip = slips.find(is_slip).unwrap();
    rig.wait(2000).keys(&format!("{}{}", slip.from, slip.to)).shows("+").keys("n");
    for _ in 1..10 {
        let next = drill(&rig);
        answer(rig.wait(2000), next.puzzle, next.demand());
        rig.keys("Enter");
    }
    rig.shows("9 of 10 (90%)")
        .shows("2.0 seconds a drill")
        .shows(&format!("To work on {}", missed.kind.name()));
    rig.keys("Tab").shows("right, level");
}
