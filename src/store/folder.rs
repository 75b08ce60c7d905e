//! Careful file operations. Whoever writes holds the folder's lock, and loads the file first, so
//! that a damaged or newer one is never overwritten.

use std::fmt;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, BufRead, BufReader, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, SystemTime};

use super::format::{self, Decoded, Format};

#[derive(Debug)]
pub struct Folder {
    /// `None` where there is no home folder to find it by.
    path: Option<PathBuf>,
    pub notices: Vec<String>,
}

/// Tells one content of a file from another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint(u64);

pub struct Loaded<T> {
    pub value: T,
    pub fingerprint: Fingerprint,
    whole: bool,
    ends_in_newline: bool,
}

#[derive(Debug)]
pub enum Fault {
    /// The file is from a newer version, and has to be left alone.
    Newer,
    Io(io::Error),
}

impl Folder {
    pub fn new(path: Option<PathBuf>) -> Self {
        Self { path, notices: Vec::new() }
    }

    /// Holds other processes off until the result is dropped.
    pub fn lock(&self) -> io::Result<File> {
        let path = self.join("lock")?;
        fs::create_dir_all(parent(&path))?;
        let file = OpenOptions::new().create(true).append(true).read(true).open(path)?;
        // Waiting for ever would let a stopped process hang this one.
        for _ in 0..400 {
            match file.try_lock() {
                Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(5)),
                Err(TryLockError::Error(error)) if error.kind() != ErrorKind::Unsupported => {
                    return Err(error);
                }
                _ => return Ok(file),
            }
        }
        Err(ErrorKind::ResourceBusy.into())
    }

    /// The files in a subfolder, and when each last changed.
    pub fn list(&self, subfolder: &str) -> impl Iterator<Item = (String, SystemTime)> {
        let entries = self.join(subfolder).and_then(fs::read_dir).into_iter().flatten().flatten();
        entries.filter_map(|entry| {
            Some((entry.file_name().into_string().ok()?, entry.metadata().ok()?.modified().ok()?))
        })
    }

    /// Whatever can be read of a file. Takes the lock only to repair it.
    pub fn load<F: Format>(&mut self, format: &F) -> Option<Loaded<F::Value>> {
        let loaded = self.read(format).ok()??;
        if loaded.whole {
            return Some(loaded);
        }
        // Under the lock it may prove whole after all: another process was in mid-append.
        let repaired = self.lock().map_err(Fault::Io).and_then(|_lock| self.load_locked(format));
        repaired.unwrap_or_else(|_| {
            let title = F::TITLE;
            self.notices.push(format!(
                "{title} is damaged, and is left as it is. What could be read is in use."
            ));
            Some(loaded)
        })
    }

    /// Loads a file, setting it aside and rewriting it from what is readable if it is damaged.
    pub fn load_locked<F: Format>(
        &mut self,
        format: &F,
    ) -> Result<Option<Loaded<F::Value>>, Fault> {
        let mut loaded = self.read(format)?;
        if let Some(file) = loaded.as_mut().filter(|file| !file.whole) {
            let path = self.join(format.path())?;
            let aside = unused_name(&path);
            write_atomically(&aside, &fs::read(&path)?)?;
            let replaced = self.replace(format, &file.value);
            file.fingerprint = replaced.inspect_err(|_| drop(fs::remove_file(&aside)))?;
            file.ends_in_newline = true;
            self.notices.push(format!(
                "{} was damaged. What could be read is kept, and the original is set aside as {}",
                F::TITLE,
                aside.display()
            ));
        }
        Ok(loaded)
    }

    pub fn replace<F: Format>(&self, format: &F, value: &F::Value) -> io::Result<Fingerprint> {
        let bytes = format::write(format, value);
        write_atomically(&self.join(format.path())?, &bytes)?;
        Ok(Fingerprint::of(&bytes))
    }

    /// Adds the lines of `more` to the end of a file.
    pub fn append<F: Format>(&mut self, format: &F, more: &F::Value) -> Result<(), Fault> {
        let Some(Loaded { ends_in_newline, .. }) = self.load_locked(format)? else {
            return Ok(self.replace(format, more).map(drop)?);
        };
        let mut lines = if ends_in_newline { Vec::new() } else { vec![b'\n'] };
        format.encode(more, &mut lines);
        let mut file = OpenOptions::new().write(true).open(self.join(format.path())?)?;
        let length = file.seek(SeekFrom::End(0))?;
        let written = file.write_all(&lines).and_then(|()| file.sync_data());
        Ok(written.inspect_err(|_| drop(file.set_len(length)))?)
    }

    pub fn remove(&self, format: &impl Format) -> io::Result<()> {
        fs::remove_file(self.join(format.path())?)
    }

    fn read<F: Format>(&mut self, format: &F) -> Result<Option<Loaded<F::Value>>, Fault> {
        let outcome =
            self.join(format.path()).map_err(Fault::Io).and_then(|path| read_file(format, &path));
        let trouble = match &outcome {
            Ok(_) => return outcome.map(Some),
            Err(Fault::Io(error)) => match error.kind() {
                ErrorKind::NotFound | ErrorKind::NotADirectory => return Ok(None),
                kind => format!("cannot be read ({kind})."),
            },
            Err(Fault::Newer) => {
                "is from a newer version of hanoi. It is left untouched, and nothing is saved to it.".into()
            }
        };
        self.notices.push(format!("{} {trouble}", F::TITLE));
        outcome.map(Some)
    }

    fn join(&self, name: impl AsRef<Path>) -> io::Result<PathBuf> {
        Ok(self.path.as_ref().ok_or(ErrorKind::NotFound)?.join(name))
    }
}

/// A line at a time, so that a long history is never in memory twice.
fn read_file<F: Format>(format: &F, path: &Path) -> Result<Loaded<F::Value>, Fault> {
    let mut file = BufReader::new(File::open(path)?);
    let (mut hasher, mut ends_in_newline, mut failure) = (DefaultHasher::new(), false, None);
    let lines = std::iter::from_fn(|| {
        let mut line = Vec::new();
        file.read_until(b'\n', &mut line).map_err(|error| failure = Some(error)).ok()?;
        ends_in_newline = *line.last()? == b'\n';
        hasher.write(&line);
        Some(line)
    });
    let Decoded { value, whole } = format::read(format, lines).ok_or(Fault::Newer)?;
    let loaded =
        Loaded { value, fingerprint: Fingerprint(hasher.finish()), whole, ends_in_newline };
    failure.map_or(Ok(loaded), |error| Err(error.into()))
}

/// After a crash or a full disk, `path` holds either all of the old bytes or all of the new.
fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    fs::create_dir_all(parent(path))?;
    // The lock makes one draft name enough, and a draft left by a crash is simply reused.
    let draft = path.with_file_name("draft.tmp");
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        file.sync_data()?;
        fs::rename(&draft, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft)))
}

/// A name beside `path` for a damaged copy.
fn unused_name(path: &Path) -> PathBuf {
    let mut copy = 1_u64;
    loop {
        let name = path.with_added_extension(format!("damaged-{copy}"));
        if !name.exists() {
            return name;
        }
        copy += 1;
    }
}

fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

impl Fingerprint {
    fn of(bytes: &[u8]) -> Self {
        let mut hasher = DefaultHasher::new();
        bytes.split_inclusive(|&byte| byte == b'\n').for_each(|line| hasher.write(line));
        Self(hasher.finish())
    }
}

impl From<io::Error> for Fault {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for Folder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.path {
            Some(path) => path.display().fmt(f),
            None => f.write_str("a home folder; set HANOI_DATA_DIR"),
        }
    }
}
