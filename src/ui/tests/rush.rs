use super::rig::{DataFolder, Rig};
use crate::coach::Chain;

pub fn rushed(answers: &str) -> Rig {
    let mut rig: Rig = DataFolder::new().rush(1);
    rig.keys("Enter").rush_through(answers);
    rig
}

#[test]
fn a_run_shows_its_score_its_time_and_its_lives() {
    let mut rig = rushed("++-");
    rig.shows("Score 2 2:57 ● ● ○").shows("■■× Missed").wait(176_500).shows("0:01");
    rig.keys("x").lacks("goal").keys("x").wait(500).shows("Time is up");
}

#[test]
fn a_result_has_the_best_the_pace_and_a_reason_for_each_miss() {
    for (columns, rows) in [(40, 14), (80, 24), (200, 60)] {
        let mut rig = rushed(&format!("-++++-{}-", "+".repeat(24)));
        rig.resize(columns, rows)
            .shows("New best")
            .shows("Pace 1.0 s")
            .shows("hanoi rush --seed 1");
        let misses: Vec<_> = rig.rush_result().misses.clone();
        for miss in misses {
            let best = Chain::of(miss.puzzle).unwrap().next_move();
            rig.shows(&best.to_string()).keys("Down");
        }
        rig.keys("r").wait(1000).keys("Enter").rush_through("+---").shows("Best 28");
        rig.keys("Tab").shows("Best Last 5 Last 12 Runs 28 - - 2");
    }
}
