use crate::app::Input;
use crate::app::tests::rig::{DataFolder, Rig};
use crate::coach::{DrillKind, RoundChoice, deal_round};
use crate::screens::exercise::ANSWERED;
use crate::screens::rush::RESULT;
use crate::screens::rush::RUNNING;

fn started(folder: &DataFolder) -> Rig {
    let mut rig = folder.rush(7);
    rig.wait(5000).keys("Enter");
    rig
}

/// The score, the misses and the seconds of each saved run.
fn saved(folder: &DataFolder) -> Vec<(u32, u32, u64)> {
    folder.runs().iter().map(|run| (run.score, run.misses, run.time.as_secs())).collect()
}

#[test]
fn three_misses_end_a_run_and_come_back_as_drills() {
    let folder = DataFolder::new();
    let mut rig = started(&folder);
    rig.rush_through("++-+-++-");
    assert_eq!(saved(&folder), [(5, 3, 8)]);

    let choice = RoundChoice { kind: Some(DrillKind::OwnMistake), disks: None };
    let drills = deal_round(&folder.progress(), choice, 0);
    let misses = rig.rush_result().misses.clone();
    assert!(misses.iter().all(|miss| drills.iter().any(|drill| drill.puzzle == miss.puzzle)));

    rig.wait(1000).keys("Down Enter");
    for miss in misses {
        assert_eq!(rig.solve(miss.puzzle, 1).app.context.mode, ANSWERED);
        rig.keys("Enter");
    }
    assert_eq!((rig.app.context.mode, saved(&folder).len()), (RESULT, 1));
    assert!(!rig.keys("Enter").rush().has_begun());
}

#[test]
fn three_minutes_of_looking_at_the_board_end_a_run() {
    let folder = DataFolder::new();
    let mut rig = started(&folder);
    rig.rush_through("++").keys("x").wait(500_000).keys("x");
    rig.send(Input::Focus(false)).wait(500_000).send(Input::Focus(true));
    assert_eq!(rig.wait(172_999).app.context.mode, RUNNING);
    assert_eq!(rig.wait(1).keys("3 Space").app.context.mode, RESULT);
    assert_eq!(saved(&folder), [(2, 0, 180)]);
}

#[test]
fn keys_on_their_way_never_cost_a_life_or_win_a_point() {
    let mut rig = started(&DataFolder::new());
    for answered in 1..=20 {
        rig.rush_through("+");
        for key in "1 2 1 3 2 1 2 3 3 1 3 2 Space Left Space".split(' ') {
            rig.wait(140).keys(key);
        }
        assert_eq!((rig.rush().run.answers.len(), rig.app.context.mode), (answered, RUNNING));
    }
}

#[test]
fn an_illegal_move_costs_nothing_and_there_are_no_hints() {
    let mut rig = started(&DataFolder::new());
    let position = rig.wait(1000).rush().live.game.position().to_string();
    let smallest = &position[..1];
    let other = position.chars().find(|rod| !smallest.contains(*rod)).unwrap();
    let rush = rig.keys(&format!("{other} {smallest} h h h")).rush();
    assert!(rush.run.answers.is_empty() && rush.live.scene().marked.is_none());
}

#[test]
fn a_run_that_is_killed_or_left_keeps_its_score_and_sets_the_best_to_beat() {
    let folder = DataFolder::new();
    started(&folder).wait(1000).quit();
    started(&folder).rush_through("+++");
    let mut rig = started(&folder);
    rig.rush_through("++++").keys("Esc Esc");
    assert_eq!(rig.rush_result().old_best, Some(3));
    assert_ne!(rig.keys("r").rush().run.seed, 7);
    rig.quit();
    assert_eq!(saved(&folder), [(3, 0, 3), (4, 0, 4)]);
}
