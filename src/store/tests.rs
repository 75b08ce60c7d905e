use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::coach::DrillKind;
use crate::game::{Game, GameId};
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

fn keep(game: &Game, edit: Edit) -> Vec<Change> {
    let saved = SavedGame { game: game.clone(), before_restart: None };
    vec![Change::Game(game.puzzle().into(), saved.into(), edit)]
}

fn win(id: u64) -> Vec<Change> {
    vec![Change::Record(record(id, classic(3), 7, 10))]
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

    let SavedGame { game, before_restart } = store.game(classic(4).into());
    assert_eq!((game.position().to_string().as_str(), game.can_redo()), ("BCAA", true));
    assert_eq!((game.tally().time.as_millis(), game.tally().undos), (4200, 1));
    assert_eq!(before_restart.unwrap().position().to_string(), "CBAA");
    let taken = store.game(Slot { puzzle: puzzle("BBA", "CCC"), taken_over: true }).game;
    assert_eq!((taken.tally().id, taken.tally().assisted), (Some(GameId(0xd4)), true));
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn what_is_written_is_version_1() {
    let (sample, copy) = (Scratch::with_version_1(), Scratch::empty());
    let mut source = sample.store();
    let mut changes = vec![Change::Theme("light".into()), Change::LastPlayed(classic(4).into())];
    changes.extend(source.records().games().iter().copied().map(Change::Record));
    changes.extend(
        source.folder.load(&PracticeFile).unwrap().value.into_iter().map(Change::Milestone),
    );
    for slot in [classic(4).into(), Slot { puzzle: puzzle("BBA", "CCC"), taken_over: true }] {
        changes.push(Change::Game(slot, source.game(slot).into(), Edit::Play));
    }
    copy.store().save(changes);
    for name in VERSION_1 {
        assert_eq!(copy.read(name), sample.read(name));
    }
}

#[test]
fn reading_an_absent_folder_creates_nothing() {
    let scratch = Scratch::empty();
    let mut store = Store::at(Some(scratch.path("absent")));
    assert!(store.records().games().is_empty() && store.unfinished(None).is_empty());
    assert!(store.take_notices().is_empty() && !scratch.path("absent").exists());
}

#[test]
fn a_finished_game_leaves_its_slot() {
    let scratch = Scratch::empty();
    let mut store = scratch.store();
    store.save(keep(&played(classic(2), "AB AC"), Edit::Play));
    assert_eq!(store.unfinished(Some(classic(5).into())), [classic(2).into()]);
    store.save(keep(&played(classic(2), "AB AC BC"), Edit::Play));
    assert_eq!(store.unfinished(Some(classic(2).into())), []);
}

#[test]
fn damaged_records_are_set_aside_and_the_rest_kept() {
    let scratch = Scratch::with_version_1();
    for (copy, damage, left) in [(1, "\"moves\":9", 2), (2, "\"hanoi\":", 2), (3, "\"CCA\"", 1)] {
        let damaged = scratch.edit("records.jsonl", |text| text.replace(damage, "\0?"));
        let mut store = scratch.store();
        assert_eq!(store.records().games().len(), left);
        assert!(store.take_notices()[0].contains("damaged"));
        assert_eq!(scratch.read(&format!("records.jsonl.damaged-{copy}")), damaged);
        assert_eq!((store.records().games().len(), store.take_notices().len()), (left, 0));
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
    scratch.store().save(keep(&game, Edit::Play));
    let name = "games/AAAAAA-CCCCCC.jsonl";
    let whole = scratch.read(name);
    for length in (0..whole.len() - 1).step_by(7) {
        scratch.edit(name, |_| whole[..length].into());
        let mut store = scratch.store();
        let lines = whole[..length].matches("\"}").count();
        assert_eq!(store.game(classic(6).into()).game.moves(), &game.moves()[..20 * lines]);
        assert_eq!(store.take_notices().len(), 1, "cut at {length}");
    }
}

#[test]
fn a_saved_game_is_replayed_through_the_rules() {
    let scratch = Scratch::with_version_1();
    scratch.edit("games/AAAA-CCCC.jsonl", |text| text.replace("AB AC BC", "AB AB BC"));
    let mut store = scratch.store();
    let saved = store.game(classic(4).into());
    assert_eq!((saved.game.history().len(), saved.before_restart.unwrap().moves().len()), (1, 2));
    assert!(store.take_notices()[0].contains("damaged"));
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let scratch = Scratch::with_version_1();
    let newer = |text: String| text.replace("\"version\":1", "\"version\":2");
    let before = VERSION_1.map(|name| scratch.edit(name, newer));
    let mut store = scratch.store();
    assert!(store.records().games().is_empty());
    store.save([win(9), keep(&played(classic(4), "AB"), Edit::Play)].concat());
    store
        .save(vec![Change::Theme("dark".into()), Change::Milestone(Milestone::Lesson("x".into()))]);
    assert_eq!(VERSION_1.map(|name| scratch.read(name)), before);
    let notices = store.take_notices();
    assert!(notices.len() == 4 && notices.iter().all(|notice| notice.contains("newer version")));
}

#[test]
fn an_unwritable_folder_is_reported_once_and_caught_up_with() {
    let scratch = Scratch::empty();
    fs::write(scratch.path("data"), "a file where the folder should be").unwrap();
    let mut store = Store::at(Some(scratch.path("data")));
    store.save(win(1));
    store.save(win(2));
    let notices = store.take_notices();
    assert!(notices.len() == 1 && notices[0].contains("not saving"));
    fs::remove_file(scratch.path("data")).unwrap();
    store.save(Vec::new());
    assert_eq!(store.records().games().len(), 2);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_leaves_the_earlier_game_whole() {
    let scratch = Scratch::with_version_1();
    let before = scratch.read("games/AAAA-CCCC.jsonl");
    std::os::unix::fs::symlink("/dev/full", scratch.path("games/draft.tmp")).unwrap();
    let mut store = scratch.store();
    store.save(keep(&played(classic(4), "AC"), Edit::Play));
    assert_eq!(scratch.read("games/AAAA-CCCC.jsonl"), before);
    assert!(store.take_notices()[0].contains("not saving"));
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

#[test]
fn an_idle_or_finished_window_leaves_another_windows_game_alone() {
    let scratch = Scratch::empty();
    let (mut idle, mut busy) = (scratch.store(), scratch.store());
    let (early, later) = (played(classic(2), "AB"), played(classic(2), "AB AC"));
    idle.save(keep(&early, Edit::Play));
    busy.save(keep(&later, Edit::Play));
    idle.save(keep(&early, Edit::Clock));
    idle.save(keep(&played(classic(2), "AB AC BC"), Edit::Play));
    assert_eq!(scratch.store().game(classic(2).into()).game, later);
}
