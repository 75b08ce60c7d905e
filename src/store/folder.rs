//! The two files in the data folder: the database, and a backup to restore if it is damaged.

use std::fmt;
use std::fs::{self, DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use super::{Reader, import};

const DATABASE: &str = "hanoi.db";
const BACKUP: &str = "hanoi.backup.db";
const SCHEMA: &str = include_str!("schema.sql");
/// The version of the schema, stored in SQLite's `user_version`.
const VERSION: i32 = 1;

/// How long to wait for the database lock. Another window holds it for only milliseconds, unless
/// suspended. Tests hold it on purpose, and need not wait.
const LOCK_PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 500 });
/// No transaction takes this long, so a lock folder of this age was left by a crash.
const ABANDONED_LOCK: Duration = Duration::from_secs(60);
/// SQLite's page cache size. It is small because a long history is never read twice in a row, so
/// caching it would only waste memory.
const CACHE_KIB: i32 = 256;
/// A database of up to this many bytes, about a thousand games, is backed up after every win.
const QUICK_TO_COPY: u64 = 1 << 20;
const BACKUP_INTERVAL: Duration = Duration::from_secs(60 * 60);

#[derive(Debug, Default)]
pub struct Folder {
    /// The data folder. `None` if it cannot be located, as when there is no home folder.
    path: Option<PathBuf>,
    connection: Option<Connection>,
    /// Set while saving fails. Retries then wait only briefly for the lock, so as not to delay reads.
    pub is_failing: bool,
    pub notices: Vec<String>,
}

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Self {
        // Make the path absolute, or SQLite would read one that begins with `file:` as a URI.
        Self { path: path.and_then(|path| std::path::absolute(path).ok()), ..Self::default() }
    }

    pub fn has_data(&self) -> bool {
        let has_entry = |path| fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_some());
        self.connection.is_some() || self.path.as_ref().is_some_and(has_entry)
    }

    /// Runs `job` in one transaction. If that fails it opens the file afresh for one more try, as
    /// the file may be damaged, or another window may have replaced it.
    pub fn transact<T>(
        &mut self,
        behavior: TransactionBehavior,
        job: impl Fn(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T> {
        let try_once = |folder: &mut Self| -> Result<T> {
            let mut connection = folder.connection.take().map_or_else(|| folder.open(), Ok)?;
            connection.busy_timeout(folder.lock_patience())?;
            let transaction = connection.transaction_with_behavior(behavior)?;
            has_schema(&transaction)?;
            let answer = job(&transaction)?;
            transaction.commit()?;
            folder.connection = Some(connection);
            Ok(answer)
        };
        try_once(self).or_else(|error| {
            if suggests_damage(&error) {
                self.set_aside_if_damaged(DATABASE)?;
            }
            try_once(self)
        })
    }

    /// Copies the database into memory. With no database, uses the backup or imports old files.
    pub fn copy_in_memory(&mut self) -> Result<Connection> {
        let mut memory = Connection::open_in_memory()?;
        match self.existing(DATABASE)? {
            Some(file) => copy(&file, &mut memory)?,
            None => self.fill(&mut memory)?,
        }
        Ok(memory)
    }

    /// Backs up the database. If it is damaged, restores it from the backup instead and returns true,
    /// so that damage never overwrites the last good backup.
    pub fn back_up(&mut self) -> Result<bool> {
        if self.set_aside_if_damaged(DATABASE)? {
            return self.open().map(|_| true);
        }
        let database = self.existing(DATABASE)?.context("there is nothing to back up")?;
        let copy_to_backup = |folder: &Self| copy(&database, &mut folder.connect(BACKUP)?);
        copy_to_backup(self)
            .or_else(|_| self.set_aside_if_damaged(BACKUP).and_then(|_| copy_to_backup(self)))?;
        Ok(false)
    }

    /// A small database is always due a backup. Copying a large one would delay the next save, so its
    /// backup is due only when the player quits, and at most once every `BACKUP_INTERVAL`.
    pub fn is_backup_due(&self, is_leaving: bool) -> bool {
        let database = self.join(DATABASE).ok().and_then(|path| fs::metadata(path).ok());
        let age = self.join(BACKUP).ok().and_then(|path| age(&path));
        database.is_some_and(|database| database.len() <= QUICK_TO_COPY)
            || is_leaving && age.is_none_or(|age| age > BACKUP_INTERVAL)
    }

    fn open(&mut self) -> Result<Connection> {
        let mut builder = DirBuilder::new();
        // Mode 0700, as the XDG specification asks.
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(self.path()?)?;
        let mut connection = self.connect(DATABASE)?;
        if !has_schema(&connection)? {
            self.fill(&mut connection)?;
        }
        Ok(connection)
    }

    /// Fills an empty database from the backup, or else from the files of earlier releases.
    fn fill(&mut self, empty: &mut Connection) -> Result<()> {
        self.set_aside_if_damaged(BACKUP)?;
        if let Some(backup) = self.existing(BACKUP)? {
            copy(&backup, empty)?;
            self.notices.push("The game goes on from the last backup of your history.".into());
            return Ok(());
        }
        let transaction = empty.transaction_with_behavior(TransactionBehavior::Immediate)?;
        // Another window may have filled it while this one waited for the lock.
        if !has_schema(&transaction)? {
            transaction.execute_batch(SCHEMA)?;
            transaction.pragma_update(None, "user_version", VERSION)?;
            let notice = import::run(self.path()?, &transaction)?;
            transaction.commit()?;
            self.notices.extend(notice);
        }
        Ok(())
    }

    fn set_aside_if_damaged(&mut self, name: &str) -> Result<bool> {
        let is_damaged = self
            .existing(name)
            .and_then(|file| Ok(file.map_or(Ok(true), |file| Reader(&file).is_sound())?))
            .map_or_else(|error| suggests_damage(&error), |is_sound| !is_sound);
        if is_damaged {
            self.connection = None;
            let folder = self.path()?;
            let mut names = (1..).map(|number| format!("{name}.damaged-{number}"));
            let aside = names.find(|aside| !folder.join(aside).exists()).unwrap_or_default();
            fs::rename(folder.join(name), folder.join(&aside)).context("a file is damaged")?;
            self.notices.push(format!("{name} was damaged, and is set aside as {aside}."));
        }
        Ok(is_damaged)
    }

    /// Opens the database file `name`. `None` if it is missing or empty.
    fn existing(&self, name: &str) -> Result<Option<Connection>> {
        if !self.join(name)?.try_exists()? {
            return Ok(None);
        }
        let connection = self.connect(name)?;
        Ok(has_schema(&connection)?.then_some(connection))
    }

    fn connect(&self, name: &str) -> Result<Connection> {
        let path = self.join(name)?;
        let connection = match cfg!(unix) && lacks_locks(&path) {
            true => open_with_lock_folder(&path)?,
            false => Connection::open(path)?,
        };
        connection.busy_timeout(self.lock_patience())?;
        // Reject a newer release's database before the next pragma parses its schema, which might fail
        // and be mistaken for damage.
        has_schema(&connection)?;
        connection.pragma_update(None, "cache_size", -CACHE_KIB)?;
        #[cfg(test)]
        connection.pragma_update(None, "synchronous", "off")?;
        Ok(connection)
    }

    fn lock_patience(&self) -> Duration {
        if self.is_failing { LOCK_PATIENCE / 50 } else { LOCK_PATIENCE }
    }

    fn path(&self) -> Result<&Path> {
        self.path.as_deref().context("there is no home folder; set HANOI_DATA_DIR")
    }

    fn join(&self, name: &str) -> Result<PathBuf> {
        Ok(self.path()?.join(name))
    }
}

impl fmt::Display for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.path.as_deref().unwrap_or(Path::new("the data folder")).display().fmt(f)
    }
}

pub fn blank() -> Result<Connection> {
    let memory = Connection::open_in_memory()?;
    memory.execute_batch(SCHEMA)?;
    Ok(memory)
}

/// Whether the file at `path`, which this creates, cannot be locked at all, as on some network shares.
/// SQLite cannot be asked, as it reports that in the same way as another window's lock.
///
/// Closing the file drops this process's locks on it, so never call this during a transaction.
fn lacks_locks(path: &Path) -> bool {
    let file = File::options().read(true).append(true).create(true).open(path);
    file.is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::Error(_))))
}

/// Opens a database that SQLite locks by making a folder beside it, which any file system can do.
fn open_with_lock_folder(path: &Path) -> rusqlite::Result<Connection> {
    let lock = path.with_extension("db.lock");
    if age(&lock).is_some_and(|age| age > ABANDONED_LOCK) {
        let _ = fs::remove_dir(lock);
    }
    Connection::open_with_flags_and_vfs(path, OpenFlags::default(), "unix-dotfile")
}

fn age(path: &Path) -> Option<Duration> {
    fs::metadata(path).ok()?.modified().ok()?.elapsed().ok()
}

/// Whether `db` has its tables. Fails if a newer release made it, so that it is left untouched.
fn has_schema(db: &Connection) -> Result<bool> {
    let pragma = |sql| db.prepare_cached(sql)?.query_one([], |row| row.get::<_, i32>(0));
    let version = pragma("PRAGMA user_version")?;
    ensure!(version <= VERSION, "its database is from a newer version of hanoi");
    // A database rebuilt from a dump has lost its `user_version`, so also accept any with a schema.
    Ok(version == VERSION || pragma("PRAGMA schema_version")? != 0)
}

/// Copies a database in one transaction, so `to` is left either as it was or as a whole copy.
fn copy(from: &Connection, to: &mut Connection) -> Result<()> {
    const ALL_PAGES: i32 = -1;
    ensure!(Backup::new(from, to)?.step(ALL_PAGES)? == StepResult::Done, "database is locked");
    Ok(())
}

/// Whether `error` means that the file is malformed, or that a row holds an invalid value.
fn suggests_damage(error: &anyhow::Error) -> bool {
    error.downcast_ref::<rusqlite::Error>().is_some_and(|error| {
        use ErrorCode::{DatabaseCorrupt, NotADatabase};
        matches!(error.sqlite_error_code(), None | Some(DatabaseCorrupt | NotADatabase))
    })
}
