use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use super::format::{Decoded, FileKind, Log, Migration};
use super::*;
use crate::coach::{DrillKind, Milestone};
use crate::game::{AttemptId, Ending, Entry, GameId, LeftGame, Record};
use crate::puzzle::Rod;
use crate::testing::*;

const VERSION_1: [&str; 5] = [
    "records.jsonl",
    "practice.jsonl",
    "settings.jsonl",
    "games/AAAA-CCCC.jsonl",
    "games/BBA-CCC-taken-over.jsonl",
];

struct Scratch(TempDir);

impl Scratch {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with_version_1() -> Self {
        let scratch = Self::empty();
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/v1");
        fs::create_dir(scratch.path("games")).unwrap();
        for name in VERSION_1 {
            fs::copy(samples.join(name), scratch.path(name)).unwrap();
        }
        scratch
    }

    fn store(&self) -> Store {
        Store::at(Some(self.0.path().into()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    fn edit(&self, name: &str, edit: impl FnOnce(String) -> String) -> String {
        let text = edit(self.read(name));
        fs::write(self.path(name), &text).unwrap();
        text
    }
}

/// A window that knew of no game saves this one.
fn keep(game: &Game) -> Vec<Change> {
    let after = SavedGame { game: game.clone(), before_restart: None };
    vec![edit(SavedGame::fresh(game.puzzle(), AttemptId(0)), after, game.puzzle().into())]
}

fn edit(before: SavedGame, after: SavedGame, key: SaveKey) -> Change {
    let (revision, date) = (Revision::default(), Timestamp::UNIX_EPOCH);
    Change::Game(Box::new(GameEdit { key, before, after, taken_up: Vec::new(), revision, date }))
}

fn win(id: u64) -> Vec<Change> {
    vec![Change::Won(record(id, classic(3), 7, 10), AttemptId(id))]
}

fn taken_over() -> SaveKey {
    SaveKey { puzzle: puzzle("BBA", "CCC"), taken_over: true }
}

/// What the player would be told.
fn notices(store: &mut Store) -> Vec<String> {
    let words = |news| match news {
        News::Notice(notice) => Some(notice),
        News::NotSaving(reason) => Some(format!("not saving: {reason}")),
        _ => None,
    };
    store.take_news().into_iter().filter_map(words).collect()
}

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
    assert_eq!(scratch.read("watch.jsonl"), include_str!("../../tests/saves/watch/watch.jsonl"));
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

#[test]
fn an_append_does_not_read_the_history() {
    let scratch = Scratch::with_version_1();
    let damaged = scratch.edit("records.jsonl", |text| text + "damage that a reader would mend\n");
    let mut store = scratch.store();
    store.save(win(7));
    assert!(scratch.read("records.jsonl").starts_with(&damaged) && notices(&mut store).is_empty());
    assert_eq!(store.records().games().len(), 4);
}

#[test]
fn reading_an_absent_folder_creates_nothing() {
    let scratch = Scratch::empty();
    let mut store = Store::at(Some(scratch.path("absent")));
    assert!(store.records().games().is_empty() && store.game_files().is_empty());
    assert!(notices(&mut store).is_empty() && !scratch.path("absent").exists());
}

#[test]
fn a_game_keeps_its_file_until_its_win_or_its_entry_in_the_history_is_safe() {
    let [before, won, other] = ["AB AC", "AB AC BC", "AC"]
        .map(|moves| SavedGame { game: played(classic(2), moves), before_restart: None });
    let left = Change::Left(LeftGame { game: before.game.clone(), date: Timestamp::UNIX_EPOCH });
    let record = Change::Won(record(1, classic(2), 3, 5), AttemptId(0));
    for (log, entry, after) in [("records.jsonl", record, won), ("left.jsonl", left, other)] {
        let (scratch, key) = (Scratch::empty(), classic(2).into());
        let mut store = scratch.store();
        store.save(keep(&before.game));
        fs::create_dir(scratch.path(log)).unwrap();
        store.save(vec![entry, edit(before.clone(), after.clone(), key)]);
        assert_eq!(store.game(key).as_ref(), Some(&before));
        fs::remove_dir(scratch.path(log)).unwrap();
        store.save(Vec::new());
        assert_eq!(store.game(key), Some(after).filter(SavedGame::is_worth_keeping));
        assert_eq!(store.records().games().len() + left_games(&mut scratch.store()).len(), 1);
    }
}

#[test]
fn damaged_records_are_set_aside_and_the_rest_kept() {
    let scratch = Scratch::with_version_1();
    for (copy, damage, left) in [(1, "\"moves\":9", 2), (2, "\"hanoi\":", 2), (3, "\"CCA\"", 1)] {
        let damaged = scratch.edit("records.jsonl", |text| text.replace(damage, "\0?"));
        let mut store = scratch.store();
        assert_eq!(store.records().games().len(), left);
        assert!(notices(&mut store)[0].contains("damaged"));
        assert_eq!(scratch.read(&format!("records.jsonl.damaged-{copy}")), damaged);
        assert_eq!((store.records().games().len(), notices(&mut store).len()), (left, 0));
    }
}

#[test]
fn a_record_torn_by_a_crash_does_not_swallow_the_next() {
    let scratch = Scratch::with_version_1();
    let mut store = scratch.store();
    scratch.edit("records.jsonl", |text| text + "{\"id\":\"00");
    store.save(win(7));
    scratch.edit("records.jsonl", |text| text.trim_end().into());
    store.save(win(8));
    assert_eq!(scratch.store().records().games().len(), 5);
}

#[test]
fn a_game_cut_off_anywhere_keeps_its_whole_lines() {
    let (scratch, game) = (Scratch::empty(), wandered(classic(6), 50, 3));
    scratch.store().save(keep(&game));
    let name = "games/AAAAAA-CCCCCC.jsonl";
    let whole = scratch.read(name);
    for length in (0..whole.len() - 1).step_by(7) {
        scratch.edit(name, |_| whole[..length].into());
        let mut store = scratch.store();
        let lines = whole[..length]
            .split_inclusive('}')
            .filter(|line| line.contains("moves") && line.ends_with('}'))
            .count();
        let kept = store.game(classic(6).into()).map(|saved| saved.game.moves().to_vec());
        assert_eq!(kept.unwrap_or_default(), &game.moves()[..20 * lines]);
        assert_eq!(notices(&mut store).len(), 1, "cut at {length}");
    }
}

#[test]
fn a_saved_game_is_replayed_through_the_rules() {
    let scratch = Scratch::with_version_1();
    scratch.edit("games/AAAA-CCCC.jsonl", |text| text.replace("AB AC BC", "AB AB BC"));
    let mut store = scratch.store();
    let saved = store.game(classic(4).into()).unwrap();
    assert_eq!((saved.game.history().len(), saved.before_restart.unwrap().moves().len()), (1, 2));
    assert!(notices(&mut store)[0].contains("damaged"));
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let scratch = Scratch::with_version_1();
    let newer = |text: String| text.replace("\"version\":1", "\"version\":2");
    let before = VERSION_1.map(|name| scratch.edit(name, newer));
    let mut store = scratch.store();
    assert!(store.records().games().is_empty());
    store.save([win(9), keep(&played(classic(4), "AB"))].concat());
    store
        .save(vec![Change::Theme("dark".into()), Change::Milestone(Milestone::Lesson("x".into()))]);
    assert_eq!(VERSION_1.map(|name| scratch.read(name)), before);
    let notices = notices(&mut store);
    assert!(
        notices.len() == 3
            && notices[2].starts_with("not saving")
            && notices.iter().all(|notice| notice.contains("newer version"))
    );
}

#[test]
fn an_unwritable_folder_is_reported_and_caught_up_with() {
    let scratch = Scratch::empty();
    fs::write(scratch.path("data"), "a file where the folder should be").unwrap();
    let mut store = Store::at(Some(scratch.path("data")));
    store.save(win(1));
    store.save(win(2));
    let notices = notices(&mut store);
    assert!(notices.len() == 2 && notices[1].contains("not saving"));
    fs::remove_file(scratch.path("data")).unwrap();
    store.save(Vec::new());
    assert_eq!((store.records().games().len(), store.take_news()), (2, vec![News::AllSaved]));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_earlier_game_whole() {
    let scratch = Scratch::with_version_1();
    let before = scratch.read("games/AAAA-CCCC.jsonl");
    std::os::unix::fs::symlink("/dev/full", scratch.path("games/draft.tmp")).unwrap();
    let mut store = scratch.store();
    let saved = store.game(classic(4).into()).unwrap();
    store.save(vec![edit(saved.clone(), saved, classic(4).into())]);
    assert_eq!(scratch.read("games/AAAA-CCCC.jsonl"), before);
    assert!(notices(&mut store)[0].contains("not saving"));
}

/// A win of three disks, with a move every 100 ms.
fn timed_win(id: u64) -> (Record, Game, Vec<Change>) {
    let mut game = Game::begin(classic(3), AttemptId(id));
    for (from, to) in pairs("AC AB CB AC BA BC AC") {
        game.add_time(Duration::from_millis(if game.is_untouched() { 0 } else { 100 }));
        game.play(from, to).unwrap();
    }
    let record = game.record_win(GameId(id), Timestamp::UNIX_EPOCH);
    let changes = vec![Change::Won(record, AttemptId(id)), Change::Replay(record.id, game.clone())];
    (record, game, changes)
}

const REPLAY: &str = "replays/0000000000000007.jsonl";

#[test]
fn replays_open_as_they_were_first_written() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves/replays");
    let (scratch, (record, game, mut changes)) = (Scratch::empty(), timed_win(7));
    let mut left = played(classic(4), "AB");
    left.add_time(Duration::from_millis(1500));
    left.play(Rod::A, Rod::C).unwrap();
    changes.push(Change::Left(LeftGame { game: left.clone(), date: Timestamp::UNIX_EPOCH }));
    scratch.store().save(changes);
    let left_replay = format!("replays/{}.jsonl", left.unsolved_id());
    for name in ["records.jsonl", "left.jsonl", REPLAY, &left_replay] {
        assert_eq!(scratch.read(name), fs::read_to_string(samples.join(name)).unwrap());
    }
    let mut store = scratch.store();
    assert_eq!(store.records().games(), [record]);
    assert_eq!((store.replay(&record), left_games(&mut store)), (Some(game), vec![left]));
}

#[test]
fn a_replay_is_read_only_when_it_is_wanted_and_mended_then() {
    let (scratch, (record, _, changes)) = (Scratch::empty(), timed_win(7));
    scratch.store().save(changes);
    let whole = scratch.read(REPLAY);
    for (copy, length) in (1..).zip((0..whole.len() - 1).step_by(5)) {
        scratch.edit(REPLAY, |_| whole[..length].into());
        let mut store = scratch.store();
        assert_eq!((store.records().games().len(), store.unsolved().len()), (1, 0));
        assert_eq!(notices(&mut store), [""; 0]);
        assert!(
            !Entry { record, ending: Ending::Won }.is_ended_by(&store.replay(&record).unwrap())
        );
        assert!(notices(&mut store)[0].contains("damaged"));
        assert_eq!(scratch.read(&format!("{REPLAY}.damaged-{copy}")), whole[..length]);
    }
}

#[test]
fn impossible_times_cost_a_game_its_times_and_not_its_moves() {
    for gaps in ["[0,100,100,100,100,100,4294967295]", "[0,0,0,0,0,0,0,0]"] {
        let (scratch, (record, game, changes)) = (Scratch::empty(), timed_win(7));
        let mut store = scratch.store();
        store.save(changes);
        scratch.edit(REPLAY, |text| text.replace("[0,100,100,100,100,100,100]", gaps));
        let read = store.replay(&record).unwrap();
        assert_eq!((read.moves(), read.times()), (game.moves(), None));
        assert!(notices(&mut store)[0].contains("damaged"));
    }
}

#[test]
fn a_game_saved_without_times_keeps_those_of_its_later_moves() {
    let (scratch, key) = (Scratch::with_version_1(), classic(4).into());
    let mut store = scratch.store();
    let before = store.game(key).unwrap();
    let mut after = before.clone();
    after.game.redo();
    store.save(vec![edit(before, after, key)]);
    let game = store.game(key).unwrap().game;
    assert_eq!((game.times(), game.latest_times().gaps().collect()), (None, vec![4200]));
}

#[test]
fn a_replay_from_a_newer_version_is_left_untouched() {
    let (scratch, (record, _, changes)) = (Scratch::empty(), timed_win(7));
    let mut store = scratch.store();
    store.save(changes);
    let newer = scratch.edit(REPLAY, |text| text.replace("\"version\":1", "\"version\":2"));
    assert_eq!((store.replay(&record), scratch.read(REPLAY)), (None, newer));
    assert!(notices(&mut store)[0].contains("newer version"));
}

#[test]
fn a_replay_that_cannot_be_written_is_served_from_memory_and_caught_up_with() {
    let (scratch, (record, game, changes)) = (Scratch::empty(), timed_win(7));
    fs::write(scratch.path("replays"), "a file where the folder should be").unwrap();
    let mut store = scratch.store();
    store.save(changes);
    assert!(notices(&mut store)[0].contains("not saving"));
    assert_eq!((store.records().games().len(), store.replay(&record).as_ref()), (1, Some(&game)));
    fs::remove_file(scratch.path("replays")).unwrap();
    store.save(Vec::new());
    assert_eq!((scratch.store().replay(&record), store.is_behind()), (Some(game), false));
}

#[cfg(target_os = "linux")]
#[test]
fn a_deletion_that_meets_a_full_disk_loses_nothing_and_is_tried_again() {
    let (scratch, (record, game, changes)) = (Scratch::with_version_1(), timed_win(7));
    let mut store = scratch.store();
    store.save(changes);
    std::os::unix::fs::symlink("/dev/full", scratch.path("draft.tmp")).unwrap();
    store.save(vec![Change::Delete(Entry { record, ending: Ending::Won })]);
    assert_eq!((store.records().games().len(), store.replay(&record)), (4, Some(game)));
    store.save(Vec::new());
    assert_eq!(scratch.read("records.jsonl"), Scratch::with_version_1().read("records.jsonl"));
    assert!(!scratch.path(REPLAY).exists());
}

#[test]
fn a_deletion_keeps_the_wins_that_other_stores_add_meanwhile() {
    let scratch = Scratch::empty();
    (0..15).for_each(|id| scratch.store().save(timed_win(id).2));
    std::thread::scope(|scope| {
        let (mut adder, mut deleter) = (scratch.store(), scratch.store());
        scope.spawn(move || (100..115).for_each(|id| adder.save(timed_win(id).2)));
        for id in 0..15 {
            deleter
                .save(vec![Change::Delete(Entry { record: timed_win(id).0, ending: Ending::Won })]);
        }
    });
    assert!(scratch.store().records().games().iter().map(|it| it.id.0).eq(100..115));
    assert_eq!(fs::read_dir(scratch.path("replays")).unwrap().count(), 15);
}

#[test]
fn stores_writing_at_once_keep_every_record() {
    let scratch = Scratch::empty();
    std::thread::scope(|scope| {
        for first in [0, 100] {
            let mut store = scratch.store();
            scope.spawn(move || (first..first + 15).for_each(|id| store.save(win(id))));
        }
    });
    assert_eq!(scratch.store().records().games().len(), 30);
}
