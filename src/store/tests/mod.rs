//! The store on real files: a scratch folder, and changes to save in it.

mod daily_and_rush;
mod faults;
mod formats;
mod replays;

use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use super::*;
use crate::game::LeftGame;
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
