//! Careful file operations. Whoever writes holds the folder's lock, and looks at the file first, so
//! that a damaged or newer one is never overwritten. Reading takes no lock.

use std::fmt;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufRead, BufReader, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use derive_more::From;
use jiff::Timestamp;

use super::format::{self, Decoded, FileKind, Log};
use super::{News, disk};
use crate::words::printable;

#[derive(Debug)]
pub struct Folder {
    /// `None` where there is no home folder to find it by.
    pub path: Option<PathBuf>,
    pub news: Vec<News>,
}

#[derive(Debug, From)]
pub enum Fault {
    /// The file with this title is from a newer version, and has to be left alone.
    Newer(&'static str),
    #[from]
    Io(io::Error),
}

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, news: Vec::new() }
    }

    /// Holds other processes off until the result is dropped.
    pub fn lock(&self) -> io::Result<File> {
        disk::lock(&self.join("lock")?)
    }

    /// The files in a subfolder, and when each last changed.
    pub fn list(&self, subfolder: &str) -> impl Iterator<Item = (String, Timestamp)> {
        let entries = self.join(subfolder).and_then(fs::read_dir).into_iter().flatten().flatten();
        entries.filter_map(|entry| {
            let modified = entry.metadata().ok()?.modified().ok()?;
            Some((entry.file_name().into_string().ok()?, modified.try_into().unwrap_or_default()))
        })
    }

    /// Whatever can be read of a file. Takes the lock only to repair it.
    pub fn load<F: FileKind>(&mut self, file: &F) -> Option<F::Value> {
        let Decoded { value, whole } = match self.read(file) {
            Ok(decoded) => decoded?,
            Err(Fault::Io(error)) => {
                self.tell(format!("{} cannot be read: {error}.", F::TITLE));
                return None;
            }
            Err(Fault::Newer(title)) => {
                self.tell(format!(
                    "{title} is from a newer version of hanoi, and is left untouched."
                ));
                return None;
            }
        };
        if whole {
            return Some(value);
        }
        // Under the lock it may prove whole after all: another process was in mid-append.
        let repaired = self.lock().map_err(Fault::Io).and_then(|_lock| self.load_locked(file));
        repaired.unwrap_or_else(|_| {
            self.tell(format!(
                "{} is damaged, and is left as it is. What could be read is in use.",
                F::TITLE
            ));
            Some(value)
        })
    }

    /// Loads a file, setting it aside and rewriting it from what is readable if it is damaged.
    pub fn load_locked<F: FileKind>(&mut self, file: &F) -> Result<Option<F::Value>, Fault> {
        let Some(Decoded { value, whole }) = self.read(file)? else { return Ok(None) };
        if !whole {
            let path = self.join(file.path())?;
            let aside = unused_name(&path);
            disk::replace(&aside, &fs::read(&path)?)?;
            self.replace(file, &value).inspect_err(|_| drop(fs::remove_file(&aside)))?;
            self.tell(format!(
                "{} was damaged. What could be read is kept, and the original is set aside as {}",
                F::TITLE,
                aside.display()
            ));
        }
        Ok(Some(value))
    }

    pub fn replace<F: FileKind>(&self, file: &F, value: &F::Value) -> io::Result<()> {
        disk::replace(&self.join(file.path())?, &format::write(file, value))
    }

    /// Replaces a file that the caller has not read, unless it is from a newer version.
    pub fn overwrite<F: FileKind>(&mut self, file: &F, value: &F::Value) -> Result<(), Fault> {
        self.load_locked(file)?;
        Ok(self.replace(file, value)?)
    }

    /// Adds the lines of `more` to a log. Of a current one, only the header and last byte are read.
    pub fn append<F: Log>(&mut self, log: &F, more: &F::Value) -> Result<(), Fault> {
        let path = self.join(log.path())?;
        if !has_current_header::<F>(&path) {
            match self.load_locked(log)? {
                Some(migrated) => self.replace(log, &migrated)?,
                None => return Ok(self.replace(log, more)?),
            }
        }
        let mut file = OpenOptions::new().read(true).write(true).open(path)?;
        let length = file.seek(SeekFrom::End(-1))? + 1;
        let mut last_byte = [0];
        file.read_exact(&mut last_byte)?;
        // A line torn by a crash must not swallow the next.
        let mut lines = if last_byte == *b"\n" { Vec::new() } else { vec![b'\n'] };
        log.encode(more, &mut lines);
        let written = file.write_all(&lines).and_then(|()| disk::sync(&file));
        Ok(written.inspect_err(|_| drop(file.set_len(length)))?)
    }

    /// Rewrites a log without the items that are not to be kept, if it has any.
    pub fn retain<F: Log<Value = Vec<T>>, T>(
        &mut self,
        log: &F,
        keep: impl Fn(&T) -> bool,
    ) -> Result<(), Fault> {
        let mut items = self.load_locked(log)?.unwrap_or_default();
        let count = items.len();
        items.retain(keep);
        if items.len() < count {
            self.replace(log, &items)?;
        }
        Ok(())
    }

    /// Whether `text` is anywhere in a log. That is many times quicker than decoding it.
    pub fn mentions(&self, log: &impl Log, text: &str) -> io::Result<bool> {
        match self.join(log.path()).and_then(fs::read) {
            Ok(bytes) => Ok(memchr::memmem::find(&bytes, text.as_bytes()).is_some()),
            Err(error) if is_absent(&error) => Ok(false),
            Err(error) => Err(error),
        }
    }

    pub fn remove(&self, file: &impl FileKind) -> io::Result<()> {
        let removed = fs::remove_file(self.join(file.path())?);
        removed.or_else(|error| if is_absent(&error) { Ok(()) } else { Err(error) })
    }

    /// A line at a time, so that a long history is never in memory twice.
    fn read<F: FileKind>(&self, file: &F) -> Result<Option<Decoded<F::Value>>, Fault> {
        let opened = match self.join(file.path()).and_then(File::open) {
            Ok(opened) => opened,
            Err(error) if is_absent(&error) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let mut failure = None;
        let lines = BufReader::new(opened).split(b'\n');
        let lines = lines.map_while(|line| line.map_err(|error| failure = Some(error)).ok());
        let decoded = format::read(file, lines).ok_or(Fault::Newer(F::TITLE))?;
        match failure {
            Some(error) => Err(error.into()),
            None => Ok(Some(decoded)),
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

fn has_current_header<F: FileKind>(path: &Path) -> bool {
    let header = File::open(path).ok().and_then(|file| BufReader::new(file).lines().next()?.ok());
    header.is_some_and(|line| format::version::<F>(line.as_bytes()) == Some(F::VERSION))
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

impl fmt::Display for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => path.display().fmt(f),
            None => f.write_str("a home folder"),
        }
    }
}
