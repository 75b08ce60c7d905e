//! What was stored opens whole, and what is written keeps its format.

use serde_json::{Value, json};

use super::*;
use crate::coach::DrillKind;
use crate::game::{GameId, Record};
use crate::store::format::{Decoded, FileKind, Log, Migration};

#[test]
fn version_1_opens_whole() {
    let scratch = Scratch::with_version_1();
    let mut store = scratch.store();
    let settings = store.settings();
    assert_eq!(settings, Settings { theme: Some("light".into()), last: Some(classic(4).into()) });

    let records = store.records();
    let summary = |game: &Record| (game.moves, game.time.as_millis(), game.undos, game.assisted);
    let games: Vec<_> = records.games().iter().map(summary).collect();
    assert_eq!(games, [(9, 21_500, 1, false), (5, 8000, 0, true), (7, 6250, 0, false)]);
    assert_eq!(records.games()[1].date.to_string(), "2026-12-21T09:00:00Z");

    let progress = store.progress();
    assert_eq!(DrillKind::ALL.map(|kind| progress.skill(kind).right), [1, 0, 1, 1]);
    assert_eq!((progress.lessons_finished(), progress.waiting()), (1, 2));

    let SavedGame { game, before_restart } = store.game(classic(4).into()).unwrap();
    assert_eq!((game.position().to_string().as_str(), game.can_redo()), ("BCAA", true));
    assert_eq!((game.tally().time.as_millis(), game.tally().undos), (4200, 1));
    assert_eq!(before_restart.unwrap().position().to_string(), "CBAA");
    let taken = store.game(taken_over()).unwrap().game;
    assert_eq!((taken.tally().win, taken.tally().assisted), (Some(GameId(0xd4)), true));
    let left: Vec<_> = left_games(&mut store).iter().map(|it| it.position().to_string()).collect();
    assert_eq!(left, ["CBAA"]);
    assert_eq!(notices(&mut store), [""; 0]);
    assert_eq!(
        VERSION_1.map(|name| scratch.read(name)),
        VERSION_1.map(|it| Scratch::with_version_1().read(it))
    );
}

#[test]
fn games_saved_without_an_id_get_the_same_one_in_every_window() {
    let scratch = Scratch::with_version_1();
    let ids = || {
        scratch
            .store()
            .game(classic(4).into())
            .unwrap()
            .games()
            .map(|it| it.tally().attempt)
            .collect::<Vec<_>>()
    };
    assert!(ids() == ids() && ids()[0] != ids()[1]);
}

#[test]
fn what_is_written_is_version_1_with_an_optional_field() {
    let (sample, copy) = (Scratch::with_version_1(), Scratch::empty());
    let mut source = sample.store();
    let mut changes = vec![Change::Theme("light".into()), Change::LastPlayed(classic(4).into())];
    changes.extend(source.records().games().iter().map(|&it| Change::Won(it, AttemptId(0))));
    changes.extend(source.folder.load(&PracticeFile).unwrap().into_iter().map(Change::Milestone));
    for key in [classic(4).into(), taken_over()] {
        changes.push(edit(
            SavedGame::fresh(key.puzzle, AttemptId(0)),
            source.game(key).unwrap(),
            key,
        ));
    }
    copy.store().save(changes);
    for name in VERSION_1 {
        let mut written = copy.read(name);
        while let Some(at) = written.find(r#","attempt":"#) {
            written.replace_range(at..at + r#","attempt":"0123456789abcdef""#.len(), "");
        }
        assert_eq!(written, sample.read(name));
    }
}

#[test]
fn left_games_and_help_open_as_they_were_first_written() {
    let scratch = Scratch::empty();
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/left-and-helped");
    for name in ["left.jsonl", "helped.jsonl"] {
        fs::copy(samples.join(name), scratch.path(name)).unwrap();
    }
    let mut store = scratch.store();
    let facts = |it: &Game| (it.position().to_string(), it.can_redo(), it.tally().assisted);
    let left: Vec<_> = left_games(&mut store).iter().map(facts).collect();
    assert_eq!(left, [("CBA".into(), true, true), ("BAAA".into(), false, false)]);
    assert_eq!(notices(&mut store), [""; 0]);
}

#[test]
fn the_explanation_opens_as_it_was_first_written_unless_it_is_from_a_newer_version() {
    let scratch = Scratch::empty();
    let mut store = scratch.store();
    store.save(vec![Change::Explanation("code".into())]);
    assert_eq!(scratch.read("watch.jsonl"), include_str!("../../../tests/saves/watch/watch.jsonl"));
    assert_eq!(store.explanation().as_deref(), Some("code"));
    let newer = scratch.edit("watch.jsonl", |text| text.replace(":1", ":2"));
    store.save(vec![Change::Explanation("map".into())]);
    assert_eq!((store.explanation(), scratch.read("watch.jsonl")), (None, newer));
}

/// A log that has changed twice: from seconds to milliseconds, and from a number to an object.
struct Laps;

impl Log for Laps {}

impl FileKind for Laps {
    type Value = Vec<u64>;
    const NAME: &'static str = "laps";
    const TITLE: &'static str = "The laps";
    const MIGRATIONS: &'static [Migration] =
        &[|seconds| json!(seconds.as_u64().map(|it| it * 1000)), |time| json!({ "ms": time })];

    fn decode(&self, lines: impl Iterator<Item = Vec<u8>>) -> Decoded<Vec<u64>> {
        format::each_line(lines, |line: Value| line["ms"].as_u64())
    }

    fn encode(&self, laps: &Vec<u64>, out: &mut Vec<u8>) {
        laps.iter().for_each(|lap| format::push_line(out, &json!({ "ms": lap })));
    }
}

#[test]
fn a_file_is_migrated_from_any_older_version_of_its_own_kind() {
    let header = |version| format!("{{\"hanoi\":\"laps\",\"version\":{version}}}\n");
    for (version, lap) in [(1, "2"), (2, "2000"), (3, r#"{"ms":2000}"#)] {
        let scratch = Scratch::with_version_1();
        fs::write(scratch.path("laps.jsonl"), header(version) + lap).unwrap();
        let mut store = scratch.store();
        assert_eq!(store.folder.load(&Laps), Some(vec![2000]));
        store.folder.append(&Laps, &vec![5]).unwrap();
        assert_eq!(scratch.read("laps.jsonl"), header(3) + "{\"ms\":2000}\n{\"ms\":5}\n");
        assert_eq!((store.records().games().len(), notices(&mut store)), (3, vec![]));
    }
}
