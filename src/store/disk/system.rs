//! Locks, syncs and renames, as far as the file system has them. Network shares often do not.

use std::fs::{self, DirBuilder, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::path::Path;
use std::time::{Duration, Instant};

/// Another window holds the lock for milliseconds, unless it has been stopped.
const LOCK_PATIENCE: Duration = Duration::from_secs(1);
const LOCK_RETRY: Duration = Duration::from_millis(5);

#[cfg(test)]
thread_local! {
    /// Once this many more files have been changed, none is, as if the process had been killed.
    pub static WRITES_BEFORE_CRASH: std::cell::Cell<usize> = const { std::cell::Cell::new(usize::MAX) };
}

/// Holds other processes off until the result is dropped.
pub fn lock(path: &Path) -> io::Result<File> {
    make_folder(parent(path))?;
    let file = OpenOptions::new().create(true).append(true).read(true).open(path)?;
    let started = Instant::now();
    while started.elapsed() < LOCK_PATIENCE {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_RETRY),
            Err(TryLockError::Error(error)) if !is_unsupported(&error) => return Err(error),
            _ => return Ok(file),
        }
    }
    Err(io::Error::new(ErrorKind::ResourceBusy, "another hanoi holds its lock"))
}

/// After a crash or a full disk, `path` holds either all of the old bytes or all of the new.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    stage_crash()?;
    make_folder(parent(path))?;
    // The lock makes one draft name enough, and a draft left by a crash is simply reused.
    let draft = path.with_file_name("draft.tmp");
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(bytes)?;
        sync(&file)?;
        fs::rename(&draft, path)
    };
    write().inspect_err(|_| drop(fs::remove_file(&draft)))?;
    // A rename lasts only once its folder is synced. Windows cannot open a folder.
    File::open(parent(path)).map_or(Ok(()), |folder| sync(&folder))
}

/// Adds a line to a file that has some. If that fails, the file is cut back to what it was.
pub fn append(path: &Path, line: &[u8]) -> io::Result<()> {
    stage_crash()?;
    let mut file = OpenOptions::new().read(true).write(true).open(path)?;
    let length = file.seek(SeekFrom::End(-1))? + 1;
    let mut last_byte = [0];
    file.read_exact(&mut last_byte)?;
    // A line torn by a crash must not swallow the next.
    let start: &[u8] = if last_byte == *b"\n" { b"" } else { b"\n" };
    let written = file.write_all(&[start, line, b"\n"].concat()).and_then(|()| sync(&file));
    written.inspect_err(|_| drop(file.set_len(length)))
}

pub fn remove(path: &Path) -> io::Result<()> {
    stage_crash()?;
    fs::remove_file(path)
}

/// Fails once a test has staged a crash. Outside tests it does nothing.
fn stage_crash() -> io::Result<()> {
    #[cfg(test)]
    WRITES_BEFORE_CRASH.set(WRITES_BEFORE_CRASH.get().checked_sub(1).ok_or(ErrorKind::Other)?);
    Ok(())
}

fn sync(file: &File) -> io::Result<()> {
    file.sync_data().or_else(|error| if is_unsupported(&error) { Ok(()) } else { Err(error) })
}

/// For the player alone, as the XDG specification asks.
fn make_folder(path: &Path) -> io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(path)
}

fn is_unsupported(error: &io::Error) -> bool {
    #[cfg(unix)]
    let codes = {
        use rustix::io::Errno;
        [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::NOSYS, Errno::INVAL, Errno::NOLCK]
            .map(Errno::raw_os_error)
    };
    // ERROR_INVALID_FUNCTION and ERROR_NOT_SUPPORTED.
    #[cfg(not(unix))]
    let codes = [1, 50];
    error.kind() == ErrorKind::Unsupported
        || error.raw_os_error().is_some_and(|code| codes.contains(&code))
}

fn parent(path: &Path) -> &Path {
    path.parent().unwrap_or(path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[cfg(windows)]
    #[test]
    fn a_drive_without_locks_is_no_fault() {
        let (access_denied, disk_full) = (5, 112);
        let errors = [1, 50, access_denied, disk_full].map(io::Error::from_raw_os_error);
        assert_eq!(errors.each_ref().map(is_unsupported), [true, true, false, false]);
    }

    #[cfg(unix)]
    #[test]
    fn a_missing_feature_is_no_fault() {
        use rustix::io::Errno;

        let missing = [Errno::NOTSUP, Errno::INVAL, Errno::NOLCK, Errno::IO, Errno::NOSPC];
        assert_eq!(
            missing.map(|code| is_unsupported(&code.into())),
            [true, true, true, false, false]
        );
        assert!(sync(&File::open("/dev/null").unwrap()).is_ok());
    }

    #[cfg(unix)]
    #[test]
    fn new_folders_are_private() {
        use std::os::unix::fs::PermissionsExt;

        let scratch = tempfile::tempdir().unwrap();
        replace(&scratch.path().join("hanoi/games/file"), b"").unwrap();
        for folder in ["hanoi", "hanoi/games"] {
            let mode = fs::metadata(scratch.path().join(folder)).unwrap().permissions().mode();
            assert_eq!(mode & 0o777, 0o700);
        }
    }
}
