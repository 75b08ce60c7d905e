//! Wins on the ladder, and daily puzzles solved late.

use jiff::civil::date;

use super::*;
use crate::coach::{LadderWin, Mark, Milestone, Rung};

const FILE: &str = "puzzles.jsonl";

fn changes() -> Vec<Change> {
    let win = |id: &str, moves, mark| {
        Milestone::Climbed(LadderWin { id: id.into(), moves, mark, date: Timestamp::UNIX_EPOCH })
    };
    let milestones = [
        win("keep-off", 5, Mark::Star),
        win("leave-the-goal", 9, Mark::Solved),
        Milestone::LateDaily(date(2026, 12, 21)),
    ];
    milestones.map(Change::Milestone).into()
}

fn sample() -> Scratch {
    Scratch::with_samples("puzzles", &[FILE])
}

#[track_caller]
fn opens_whole(store: &mut Store) {
    let progress = store.progress();
    let marks: Vec<_> =
        Rung::all().filter_map(|rung| Some((rung.number(), progress.ladder.mark(rung)?))).collect();
    assert_eq!(marks, [(1, Mark::Star), (2, Mark::Solved)]);
    assert_eq!(Vec::from_iter(progress.late_dailies), [date(2026, 12, 21)]);
}

#[test]
fn the_sample_is_what_is_written_and_no_file_of_version_1_changes() {
    let (scratch, untouched) = (Scratch::with_version_1(), Scratch::with_version_1());
    scratch.store().save(changes());
    assert_eq!(scratch.read(FILE), sample().read(FILE));
    VERSION_1.iter().for_each(|name| assert_eq!(scratch.read(name), untouched.read(name)));
    opens_whole(&mut scratch.store());
}

#[test]
fn damage_costs_only_itself_and_a_later_releases_puzzle_is_kept() {
    let scratch = sample();
    let later = r#"{"ladder":{"id":"later","moves":3,"star":true,"date":"1970-01-01T00:00:00Z"}}"#;
    let damaged = scratch.edit(FILE, |text| format!("{text}{later}\n{{\"torn"));
    let mut store = scratch.store();
    opens_whole(&mut store);
    assert_eq!(notices(&mut store).len(), 1);
    assert_eq!(scratch.read("puzzles.jsonl.damaged-1"), damaged);
    assert!(scratch.read(FILE).contains(later));
}

#[test]
fn a_file_from_a_newer_version_is_left_alone() {
    let scratch = sample();
    let newer = scratch.edit(FILE, |text| text.replacen(":1}", ":2}", 1));
    let mut store = scratch.store();
    store.save(changes());
    assert!(notices(&mut store)[0].starts_with("not saving"));
    assert_eq!(scratch.read(FILE), newer);
}
