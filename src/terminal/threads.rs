//! Threads that work correctly under a shell's job control.

use std::io::{self, IsTerminal};
use std::time::Duration;

/// How long to wait before retrying a terminal read while the game is in the background.
const READ_RETRY: Duration = Duration::from_millis(50);

/// Starts a thread with two signals blocked.
///
/// - SIGCONT then goes to the main thread, which so knows of a stop before it looks at a clock.
/// - Without SIGTTIN, reading the terminal from the background fails. It would otherwise stop the
///   process again each time that it woke, and `kill %1` could never end it.
pub fn spawn(job: impl FnOnce() + Send + 'static) {
    std::thread::spawn(move || {
        #[cfg(unix)]
        {
            use nix::sys::signal::{SIGCONT, SIGTTIN, SigSet};
            let _ = SigSet::from_iter([SIGCONT, SIGTTIN]).thread_block();
        }
        job();
    });
}

/// Retries `read` for as long as it fails because the game is in the background. Call it on a
/// thread started by [`spawn`].
pub fn read_in_foreground<T>(
    terminal: impl IsTerminal,
    mut read: impl FnMut() -> io::Result<T>,
) -> io::Result<T> {
    loop {
        match read() {
            // A read from the background fails with EIO. So does a read from a closed terminal, but
            // `is_terminal` is then false, which ends the retries.
            Err(error) if is_refusal(&error) && terminal.is_terminal() => {
                std::thread::sleep(READ_RETRY)
            }
            outcome => return outcome,
        }
    }
}

#[cfg(unix)]
fn is_refusal(error: &io::Error) -> bool {
    rustix::io::Errno::from_io_error(error) == Some(rustix::io::Errno::IO)
}

#[cfg(not(unix))]
fn is_refusal(_: &io::Error) -> bool {
    false
}
