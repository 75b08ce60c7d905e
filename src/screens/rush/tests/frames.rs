use crate::app::tests::frame_rig::{DataFolder, Rig};
use crate::coach::Chain;
use crate::screens::daily::tests::frames::shared_lines;

pub fn rushed(answers: &str) -> Rig {
    let mut rig: Rig = DataFolder::new().rush(1);
    rig.keys("Enter").rush_through(answers);
    rig
}

#[test]
fn a_run_shows_its_score_its_time_and_its_lives() {
    let mut rig = rushed("++-");
    rig.shows("Score 2 2:57 ● ● ○").shows("■■× A mistake").wait(176_500).shows("0:01");
    rig.keys("x").lacks("goal").keys("x").wait(500).shows("A new best");
    rushed("-").wait(179_000).shows("Time is up");
}

#[test]
fn a_result_has_the_best_the_pace_and_a_reason_for_each_miss() {
    for (columns, rows) in [(40, 14), (80, 24), (200, 60)] {
        let mut rig = rushed(&format!("-++++-{}-", "+".repeat(24)));
        rig.resize(columns, rows).shows("A new best").shows("Pace 1.0 s");
        rig.shows("Hanoi Rush, score 28 hanoi rush --seed 1 ×■■×");
        let misses: Vec<_> = rig.rush_result().misses.clone();
        for miss in misses {
            let best = Chain::of(miss.puzzle).unwrap().next_move();
            rig.keys("Down").shows(&format!("{} to {}.", best.from, best.to));
        }
        rig.keys("r").wait(1000).keys("Enter").rush_through("+---").shows("Best 28");
        rig.keys("Tab").shows("Best Runs 28 2");
    }
}

#[test]
fn a_score_and_its_seed_are_copied_and_printed_on_leaving() {
    let mut rig = rushed("++-+--");
    assert!(rig.keys("c").copied.is_none(), "that key was on its way to rod C");
    assert!(rig.wait(1000).keys("c").copied.is_some());
    assert_eq!(shared_lines(&rig), ["Hanoi Rush, score 3", "hanoi rush --seed 1", "■■×■××"]);
}
