//! The database, and the changes that could not be written to it yet.

use std::path::PathBuf;

use anyhow::{Error, Result, anyhow};
use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use itertools::Itertools;
use rusqlite::Connection;
use rusqlite::TransactionBehavior::{Deferred, Immediate};

use super::folder::{self, Folder};
use super::{Change, Reader, Settings};
use crate::humanize::printable;

#[derive(Default)]
pub struct Database {
    folder: Folder,
    backlog: Vec<Change>,
    /// A copy in memory, to read from while there is no file or it cannot be written.
    stand_in: Option<Connection>,
    failure: Option<String>,
    is_stale: bool,
    has_written: bool,
}

#[derive(Debug, Default)]
pub struct Status {
    pub notices: Vec<String>,
    /// Why changes cannot be saved at present, if they cannot.
    pub failure: Option<String>,
    /// Set when the database differs from what the app has read, so the app should read again.
    pub is_stale: bool,
}

impl Database {
    /// Uses `HANOI_DATA_DIR`, or else the platform's data folder. Touches nothing yet.
    pub fn from_environment() -> Self {
        let chosen = std::env::var_os("HANOI_DATA_DIR").filter(|path| !path.is_empty());
        let platform = || choose_native_strategy().ok().map(|base| base.data_dir().join("hanoi"));
        Self::at(chosen.map(PathBuf::from).or_else(platform))
    }

    pub fn at(path: Option<PathBuf>) -> Self {
        Self { folder: Folder::new(path), ..Self::default() }
    }

    /// Runs `query` as if every queued change had been written. A read alone creates no files in an
    /// empty data folder.
    pub fn read<T>(&mut self, query: impl Fn(Reader) -> rusqlite::Result<T>) -> Result<T> {
        self.commit();
        if !self.is_behind()
            && self.folder.has_data()
            && let Ok(answer) = self.folder.transact(Deferred, |db| query(Reader(db)))
        {
            self.stand_in = None;
            return Ok(answer);
        }
        self.read_stand_in(query).map_err(|error| anyhow!(self.explain("read", &error)))
    }

    /// Like `read`, but a failure becomes a notice for the player. It also queues an empty change, so
    /// that the file is retried and the screens reload once it works.
    pub fn read_or_tell<T>(&mut self, query: impl Fn(Reader) -> rusqlite::Result<T>) -> Option<T> {
        let answer = self.read(query);
        let tell = |error| {
            self.folder.notices.push(format!("Hanoi {error}."));
            self.queue(Change::settings(Settings::default()));
        };
        answer.map_err(tell).ok()
    }

    pub fn queue(&mut self, change: Change) {
        self.backlog.pop_if(|earlier| change.covers(earlier));
        self.backlog.push(change);
    }

    pub fn is_behind(&self) -> bool {
        !self.backlog.is_empty()
    }

    /// Writes the whole backlog, or none of it.
    pub fn commit(&mut self) {
        let mut is_written = self.is_behind() && self.write_backlog();
        if is_written && self.backlog.iter().any(Change::is_win) && self.back_up(false) {
            // The backup found damage and replaced the database, so the win has to be written again.
            is_written = self.write_backlog();
        }
        if is_written {
            self.backlog.clear();
        }
    }

    /// Makes a backup if one is due. Returns whether the database was found damaged and replaced.
    /// Errors are ignored, as they leave the last backup as it was.
    pub fn back_up(&mut self, is_leaving: bool) -> bool {
        let is_due = self.folder.is_backup_due(is_leaving) && std::mem::take(&mut self.has_written);
        let is_restored = is_due && self.folder.back_up().unwrap_or(false);
        self.is_stale |= is_restored;
        is_restored
    }

    pub fn take_status(&mut self) -> Status {
        let (notices, failure) = (std::mem::take(&mut self.folder.notices), self.failure.clone());
        Status { notices, failure, is_stale: std::mem::take(&mut self.is_stale) }
    }

    fn write_backlog(&mut self) -> bool {
        let outcome = self.folder.transact(Immediate, |db| apply(&self.backlog, db));
        if let Ok(differs) = outcome {
            self.is_stale |= differs || self.folder.is_failing;
            (self.stand_in, self.has_written) = (None, true);
        }
        self.folder.is_failing = outcome.is_err();
        self.failure = outcome.err().map(|error| self.explain("write to", &error));
        self.failure.is_none()
    }

    /// Formats an error for the player. The chain of causes stops at a SQLite error, whose own cause
    /// only repeats its message with a code.
    fn explain(&self, deed: &str, error: &Error) -> String {
        let mut causes = error.chain().take_while_inclusive(|cause| !cause.is::<rusqlite::Error>());
        printable(&format!("cannot {deed} {}: {}", self.folder, causes.join(": ")))
    }

    fn read_stand_in<T>(&mut self, query: impl Fn(Reader) -> rusqlite::Result<T>) -> Result<T> {
        let copy = self.stand_in.take().map_or_else(|| self.folder.copy_in_memory(), Ok);
        // If the file cannot be copied, apply the backlog to a blank database. The player already knows
        // that saving fails, and still wants to see this session's games.
        let copy = if self.is_behind() { copy.or_else(|_| folder::blank()) } else { copy };
        // The transaction is never committed, so the copy stays the same as the file.
        let transaction = self.stand_in.insert(copy?).transaction()?;
        apply(&self.backlog, &transaction)?;
        Ok(query(Reader(&transaction))?)
    }
}

/// Applies `changes` in order. Returns true if any stored result is not what this window shows, because
/// another window has changed the same data.
fn apply(changes: &[Change], db: &Connection) -> rusqlite::Result<bool> {
    changes.iter().try_fold(false, |differs, change| Ok(change.apply(db)? || differs))
}
