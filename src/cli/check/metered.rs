//! The progress line of `hanoi check`. The `indicatif` crate would link the C maths library, which
//! costs every start of the game about 0.4 MiB.

use std::io::{self, IsTerminal, Read, Write};
use std::time::{Duration, Instant};

/// A reader that shows on standard error how much it has read, once that has taken a while.
pub struct Metered<R> {
    input: R,
    size: Option<u64>,
    read: u64,
    /// When to update the progress line. `None` if none is shown.
    next_report: Option<Instant>,
    has_reported: bool,
}

impl<R> Metered<R> {
    const INTERVAL: Duration = Duration::from_millis(400);

    pub fn new(input: R, size: Option<u64>, wanted: bool) -> Self {
        let next_report =
            (wanted && io::stderr().is_terminal()).then(|| Instant::now() + Self::INTERVAL);
        Self { input, size, read: 0, next_report, has_reported: false }
    }
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.input.read(buffer)?;
        self.read += length as u64;
        if self.next_report.is_some_and(|due| due <= Instant::now()) {
            let share =
                self.size.map(|size| format!(" ({}%)", self.read * 100 / size)).unwrap_or_default();
            let _ = write!(io::stderr(), "\rChecking: {} MiB{share}", self.read >> 20);
            self.next_report = Some(Instant::now() + Self::INTERVAL);
            self.has_reported = true;
        }
        Ok(length)
    }
}

impl<R> Drop for Metered<R> {
    fn drop(&mut self) {
        if self.has_reported {
            let _ = write!(io::stderr(), "\r{:40}\r", "");
        }
    }
}
