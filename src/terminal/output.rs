//! Everything that is written to the terminal goes through one thread. A terminal that stops reading
//! then holds up that thread alone, and never a key, a save or a signal.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use super::events::Message;
use super::threads::spawn;

/// How long `finish` waits for a slow terminal before each check on whether to give up.
const PATIENCE: Duration = Duration::from_secs(1);

type WriteJob = Box<dyn FnOnce() -> io::Result<()> + Send>;

pub struct Output {
    jobs: Sender<WriteJob>,
    unfinished: Arc<AtomicUsize>,
}

impl Output {
    /// Starts the output thread, which reports each finished job to `events`.
    pub fn start(events: Sender<Message>) -> Self {
        let (jobs, queue) = mpsc::channel::<WriteJob>();
        let unfinished = Arc::new(AtomicUsize::new(0));
        let count = Arc::clone(&unfinished);
        spawn(move || {
            for job in queue {
                let outcome = job();
                count.fetch_sub(1, Ordering::SeqCst);
                let _ = events.send(Message::Written(outcome));
            }
        });
        Self { jobs, unfinished }
    }

    pub fn run(&self, job: impl FnOnce() -> io::Result<()> + Send + 'static) {
        self.unfinished.fetch_add(1, Ordering::SeqCst);
        let _ = self.jobs.send(Box::new(job));
    }

    pub fn is_busy(&self) -> bool {
        self.unfinished.load(Ordering::SeqCst) > 0
    }

    pub fn print<W: Write + 'static>(&self, lines: Vec<String>, stream: fn() -> W) {
        self.run(move || lines.iter().try_for_each(|line| writeln!(stream(), "{line}")));
    }

    /// Waits for all queued writes, and returns whether they finished. It calls `must_go` after each
    /// second of waiting, and gives up if that returns true.
    pub fn finish(&self, mut must_go: impl FnMut() -> bool) -> bool {
        let (done, is_done) = mpsc::channel();
        self.run(move || {
            let _ = done.send(());
            Ok(())
        });
        while is_done.recv_timeout(PATIENCE).is_err() {
            if must_go() {
                return false;
            }
        }
        true
    }
}

/// The buffer that ratatui writes to. It ignores flushes, so that a frame is sent in one piece.
#[derive(Clone, Default)]
pub struct FrameBytes(Rc<RefCell<Vec<u8>>>);

impl FrameBytes {
    pub fn take(&self) -> Vec<u8> {
        self.0.take()
    }
}

impl Write for FrameBytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
