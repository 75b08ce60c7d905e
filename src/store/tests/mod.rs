//! The store on real files: a scratch folder, and changes to save in it.

mod daily_and_rush;
mod faults;
mod formats;
mod other_rules;
mod puzzles;
mod replays;

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use tempfile::TempDir;

use super::*;
use crate::game::{Game, GameId, SavedGame};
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
        Self::with_samples("v1", &VERSION_1)
    }

    fn with_samples(set: &str, names: &[&str]) -> Self {
        let scratch = Self::empty();
        let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(set);
        for name in names {
            fs::create_dir_all(scratch.path(name).parent().unwrap()).unwrap();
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

fn keep(saved: impl Into<SavedGame>) -> Vec<Change> {
    let saved = Box::new(saved.into());
    vec![Change::Played { key: saved.game.puzzle().into(), saved, date: Timestamp::UNIX_EPOCH }]
}

/// A win of three disks, with a move every 100 ms.
fn timed_win(id: u64) -> Game {
    let mut game = Game::begin(classic(3), GameId(id));
    for (from, to) in pairs("AC AB CB AC BA BC AC") {
        game.add_time(std::time::Duration::from_millis(if game.is_untouched() { 0 } else { 100 }));
        game.play(from, to).unwrap();
    }
    game
}

fn win(id: u64) -> Vec<Change> {
    vec![Change::Won { game: timed_win(id), date: Timestamp::UNIX_EPOCH }]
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
