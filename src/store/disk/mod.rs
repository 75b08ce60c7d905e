//! Careful file operations. Whoever writes holds the folder's lock, and reads the file first, so that
//! a damaged or newer one is never overwritten. Reading takes no lock.

mod format;
mod system;

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, ErrorKind};
use std::path::{Path, PathBuf};

use derive_more::{Display, From};
use jiff::Timestamp;

use super::News;
use crate::words::printable;
use format::RawLine;
pub use format::{DataFile, Decoded, Kind, Log};
#[cfg(test)]
pub use system::WRITES_BEFORE_CRASH;

#[derive(Debug)]
pub struct Folder {
    /// `None` where there is no home folder to find it by.
    pub path: Option<PathBuf>,
    pub news: Vec<News>,
    lock: Option<File>,
}

/// Why a file could not be used. The string in `Newer` and `Unreadable` is the file's
/// [`Kind::title`].
#[derive(Debug, Display, From)]
pub enum Fault {
    #[display("{_0} is from a newer version of hanoi, and is left untouched")]
    Newer(&'static str),
    #[display("{_0} cannot be read: {_1}")]
    Unreadable(&'static str, io::Error),
    #[from]
    Unwritable(io::Error),
}

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, news: Vec::new(), lock: None }
    }

    /// Holds other processes off until [`unlock`](Self::unlock).
    pub fn lock(&mut self) -> io::Result<()> {
        self.lock = Some(system::lock(&self.join("lock")?)?);
        Ok(())
    }

    pub fn unlock(&mut self) {
        self.lock = None;
    }

    /// The files in a subfolder, and when each last changed.
    pub fn list(&self, subfolder: &str) -> impl Iterator<Item = (String, Timestamp)> {
        let entries = self.join(subfolder).and_then(fs::read_dir).into_iter().flatten().flatten();
        entries.filter_map(|entry| {
            let modified = entry.metadata().ok()?.modified().ok()?;
            Some((entry.file_name().into_string().ok()?, modified.try_into().unwrap_or_default()))
        })
    }

    /// Whatever can be read of a file, if there is one. A damaged file is repaired.
    pub fn read<F: DataFile>(&mut self, file: &F) -> Result<Option<F::Value>, Fault> {
        let decoded = self.with_lines(file, |lines| format::read(file, lines))?;
        let Some(Decoded { value, whole }) = decoded else { return Ok(None) };
        if whole {
            return Ok(Some(value));
        }
        if self.lock.is_some() {
            self.repair(file, &value)?;
            return Ok(Some(value));
        }
        // Under the lock it may prove whole after all: another process was in mid-append.
        let repaired = self.lock().map_err(Fault::from).and_then(|()| self.read(file));
        self.unlock();
        repaired.or_else(|_| {
            let title = file.kind().title;
            self.tell(format!(
                "{title} is damaged, and is left as it is. What could be read is in use."
            ));
            Ok(Some(value))
        })
    }

    /// Like [`read`](Self::read), for a caller that can go on without the file. The player is told
    /// of any fault.
    pub fn load<F: DataFile>(&mut self, file: &F) -> Option<F::Value> {
        let outcome = self.read(file);
        self.or_tell(outcome).flatten()
    }

    pub fn or_tell<T>(&mut self, outcome: Result<T, Fault>) -> Option<T> {
        outcome.map_err(|fault| self.tell(format!("{fault}."))).ok()
    }

    /// The first item whose line has `text` in it. That is many times quicker than decoding them all.
    pub fn search<L: Log>(&self, log: &L, text: &str) -> Result<Option<L::Item>, Fault> {
        let finder = memchr::memmem::Finder::new(text);
        let found = self.with_lines(log, |lines| {
            let header = lines.next();
            let wanted = lines.filter(|line| finder.find(line).is_some());
            format::read(log, header.into_iter().chain(wanted))
        })?;
        Ok(found.and_then(|found| found.value.into_iter().next()))
    }

    /// Replaces a file that the caller has read under the lock.
    pub fn replace<F: DataFile>(&self, file: &F, value: &F::Value) -> Result<(), Fault> {
        let rewritten = self.with_lines(file, |old| format::write(file, value, old))?;
        let bytes = rewritten.or_else(|| format::write(file, value, std::iter::empty()));
        Ok(system::replace(&self.join(file.path())?, &bytes.unwrap_or_default())?)
    }

    /// Adds a line to a log. If its header is this release's, only that and the last byte are read.
    pub fn append<L: Log>(&mut self, log: &L, item: L::Item) -> Result<(), Fault> {
        let kind = Log::kind(log);
        let version = self.with_lines(log, |lines| Some(kind.version_in(&lines.next()?)));
        if matches!(version, Ok(Some(Some(format::VERSION)))) {
            return Ok(system::append(&self.join(log.path())?, &format::json(&L::line(&item)))?);
        }
        let mut items = self.read(log)?.unwrap_or_default();
        items.push(item);
        self.replace(log, &items)
    }

    /// Rewrites a log without the items that are not to be kept, if it has any.
    pub fn retain<L: Log>(
        &mut self,
        log: &L,
        keep: impl Fn(&L::Item) -> bool,
    ) -> Result<(), Fault> {
        let mut items = self.read(log)?.unwrap_or_default();
        let count = items.len();
        items.retain(keep);
        if items.len() < count { self.replace(log, &items) } else { Ok(()) }
    }

    pub fn remove(&self, file: &impl DataFile) -> Result<(), Fault> {
        match system::remove(&self.join(file.path())?) {
            Err(error) if !is_absent(&error) => Err(error.into()),
            _ => Ok(()),
        }
    }

    /// Sets a damaged file aside, and rewrites it from what was readable.
    fn repair<F: DataFile>(&mut self, file: &F, readable: &F::Value) -> Result<(), Fault> {
        let path = self.join(file.path())?;
        let aside = unused_name(&path);
        system::replace(&aside, &fs::read(&path)?)?;
        self.replace(file, readable).inspect_err(|_| drop(fs::remove_file(&aside)))?;
        self.tell(format!(
            "{} was damaged. What could be read is kept, and the original is set aside as {}",
            file.kind().title,
            aside.display()
        ));
        Ok(())
    }

    /// Gives `read` a file a line at a time, so that a long history is never in memory twice. It
    /// answers `None` to a newer version. The result is `None` if there is no file.
    fn with_lines<T>(
        &self,
        file: &impl DataFile,
        read: impl FnOnce(&mut dyn Iterator<Item = RawLine>) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        let title = file.kind().title;
        let opened = match self.join(file.path()).and_then(File::open) {
            Ok(opened) => opened,
            Err(error) if is_absent(&error) => return Ok(None),
            Err(error) => return Err(Fault::Unreadable(title, error)),
        };
        let lines = BufReader::new(opened).split(b'\n');
        match itertools::process_results(lines, |mut lines| read(&mut lines)) {
            Ok(value) => value.map(Some).ok_or(Fault::Newer(title)),
            Err(error) => Err(Fault::Unreadable(title, error)),
        }
    }

    fn tell(&mut self, notice: String) {
        self.news.push(News::Notice(printable(&notice)));
    }

    fn join(&self, name: impl AsRef<Path>) -> io::Result<PathBuf> {
        let unknown = || io::Error::new(ErrorKind::NotFound, "there is none; set HANOI_DATA_DIR");
        Ok(self.path.as_ref().ok_or_else(unknown)?.join(name))
    }
}

fn is_absent(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory)
}

/// A name beside `path` for a damaged copy.
fn unused_name(path: &Path) -> PathBuf {
    let mut copy = 1_u64;
    loop {
        let mut name = path.to_owned();
        name.as_mut_os_string().push(format!(".damaged-{copy}"));
        if !name.exists() {
            return name;
        }
        copy += 1;
    }
}
