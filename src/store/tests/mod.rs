//! The database in a scratch folder, with no app and no thread.

mod faults;
mod import;
mod records;

use std::fs;
use std::path::{Path, PathBuf};

use jiff::Timestamp;
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::game::{Game, GameId, Record};
use crate::testing::*;

struct Scratch(TempDir);

impl Scratch {
    fn empty() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// With a copy of a folder in `tests/saves/`.
    fn with_sample(name: &str) -> Self {
        let scratch = Self::empty();
        for (path, bytes) in
            files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/saves").join(name))
        {
            let path = scratch.0.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
        scratch
    }

    fn open(&self) -> Database {
        Database::at(Some(self.0.path().into()))
    }

    fn read<T>(&self, query: impl Fn(Reader) -> rusqlite::Result<T>) -> T {
        self.open().read(query).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn edit(&self, name: &str, edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
        let mut bytes = fs::read(self.path(name)).unwrap();
        edit(&mut bytes);
        fs::write(self.path(name), &bytes).unwrap();
        bytes
    }
}

/// Every file under `folder`, by its path from there.
fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder).unwrap().map(Result::unwrap) {
        let name = PathBuf::from(entry.file_name());
        match fs::read(entry.path()) {
            Ok(bytes) => found.push((name, bytes)),
            Err(_) => found.extend(
                files(&entry.path()).into_iter().map(|(path, bytes)| (name.join(path), bytes)),
            ),
        }
    }
    found.sort();
    found
}

/// Puts wins in a history, without their moves.
pub fn add_wins(folder: &Path, wins: &[Record]) {
    let add = |db: &Connection| {
        let blank = |win: &Record| Game::begin(win.figures.puzzle.into(), win.id);
        wins.iter().try_for_each(|win| columns::insert(db, win, &blank(win)))
    };
    let mut folder = folder::Folder::new(Some(folder.into()));
    folder.transact(rusqlite::TransactionBehavior::Immediate, add).unwrap();
}

/// A win of three disks, with a move every 100 ms.
fn timed_win(id: u64) -> Game {
    let mut game = Game::begin(classic(3).into(), GameId(id));
    for (from, to) in pairs("AC AB CB AC BA BC AC") {
        game.add_time(Duration::from_millis(if game.is_untouched() { 0 } else { 100 }));
        game.play(from, to).unwrap();
    }
    game
}

fn win(database: &mut Database, id: u64) {
    database.queue(Change::game(timed_win(id), Timestamp::UNIX_EPOCH));
    database.commit();
}

fn ids(database: &mut Database) -> Vec<u64> {
    database.read(|db| db.all_records()).unwrap().iter().map(|record| record.id.0).collect()
}
