//! Careful file operations. Whoever writes holds the folder's lock, and loads the file first, so
//! that a damaged or newer one is never overwritten.

use std::fmt;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::hash::{DefaultHasher, Hasher};
use std::io::{self, ErrorKind, Write};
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
        let (bytes, decoded) = self.read(format).ok()??;
        if !decoded.whole {
            // Under the lock it may prove whole after all: another process was in mid-append.
            let repaired =
                self.lock().map_err(Fault::Io).and_then(|_lock| self.load_locked(format));
            match repaired {
                Ok(loaded) => return loaded,
                Err(_) => self.notices.push(format!(
                    "{} is damaged, and is left as it is. What could be read is in use.",
                    F::TITLE
                )),
            }
        }
        Some(Loaded::new(decoded.value, &bytes))
    }

    /// Loads a file, setting it aside and rewriting it from what is readable if it is damaged.
    pub fn load_locked<F: Format>(
        &mut self,
        format: &F,
    ) -> Result<Option<Loaded<F::Value>>, Fault> {
        let Some((mut bytes, decoded)) = self.read(format)? else {
            return Ok(None);
        };
        if !decoded.whole {
            let path = self.join(format.path())?;
            let (aside, ending) = unused_name(&path);
            write_atomically(&aside, &bytes)?;
            bytes = format::write(format, &decoded.value);
            write_atomically(&path, &bytes).inspect_err(|_| drop(fs::remove_file(&aside)))?;
            self.notices.push(format!(
                "{} was damaged. What could be read is kept, and the original is set aside as *.{ending}.",
                F::TITLE
            ));
        }
        Ok(Some(Loaded::new(decoded.value, &bytes)))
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
        let length = io::Seek::seek(&mut file, io::SeekFrom::End(0))?;
        let written = file.write_all(&lines).and_then(|()| file.sync_data());
        Ok(written.inspect_err(|_| drop(file.set_len(length)))?)
    }

    pub fn remove(&self, format: &impl Format) -> io::Result<()> {
        fs::remove_file(self.join(format.path())?)
    }

    fn read<F: Format>(&mut self, format: &F) -> Result<Option<Contents<F::Value>>, Fault> {
        let bytes = match self.join(format.path()).and_then(fs::read) {
            Ok(bytes) => bytes,
            Err(error)
                if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) =>
            {
                return Ok(None);
            }
            Err(error) => {
                self.notices.push(format!("{} cannot be read ({}).", F::TITLE, error.kind()));
                return Err(error.into());
            }
        };
        let Some(decoded) = format::read(format, &bytes) else {
            self.notices.push(format!(
                "{} is from a newer version of hanoi. It is left untouched, and nothing is saved to it.",
                F::TITLE
            ));
            return Err(Fault::Newer);
        };
        Ok(Some((bytes, decoded)))
    }

    fn join(&self, name: impl AsRef<Path>) -> io::Result<PathBuf> {
        Ok(self.path.as_ref().ok_or(ErrorKind::NotFound)?.join(name))
    }
}

type Contents<T> = (Vec<u8>, Decoded<T>);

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

/// A name beside `path` for a damaged copy, and its new ending.
fn unused_name(path: &Path) -> (PathBuf, String) {
    let mut copy = 1_u64;
    loop {
        let ending = format!("damaged-{copy}");
        let name = path.with_added_extension(&ending);
        if !name.exists() {
            return (name, ending);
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
        hasher.write(bytes);
        Self(hasher.finish())
    }
}

impl<T> Loaded<T> {
    fn new(value: T, bytes: &[u8]) -> Self {
        Self { value, fingerprint: Fingerprint::of(bytes), ends_in_newline: bytes.ends_with(b"\n") }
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
