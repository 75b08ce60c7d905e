//! Saved games, records, practice and settings, in one SQLite database.
//!
//! A commit blocks on I/O, so one thread owns the database and takes jobs in turn. A write is only
//! queued. A read waits behind the writes, and so sees them. Neither returns an error to the app:
//! problems go into a [`Status`] for the player.

mod columns;
mod database;
mod folder;
mod import;
mod read;
mod rush;
mod write;

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::time::{Duration, Instant};

pub use database::{Database, Status};
pub use read::{Reader, Settings};
pub use rush::RushRecord;
pub use write::Change;

const RETRY: Duration = Duration::from_secs(1);
/// A job unfinished after this long is reported as a failure, as hung storage gives no error.
const OVERDUE: Duration = Duration::from_secs(4);
const LONGEST_BACKUP: Duration = Duration::from_secs(20);

type Job = Box<dyn FnOnce(&mut Database) + Send>;

/// The app's handle on the database, which sends jobs to the database's thread.
pub struct Store {
    pub patience: Duration,
    /// `Some` until the thread starts. Until then jobs run inline, for a quicker first frame.
    worker: Option<Worker>,
    jobs: Sender<Job>,
    /// When each unfinished job was sent.
    unfinished: VecDeque<Instant>,
    /// The thread's report on each batch of jobs: how many it finished, and the status afterwards.
    rounds: Receiver<(usize, Status)>,
    status: Status,
    /// Set when a read times out. Further reads return `None` at once, until the queue empties.
    is_slow: bool,
    told_failure: Option<String>,
}

struct Worker {
    database: Database,
    jobs: Receiver<Job>,
    rounds: Sender<(usize, Status)>,
}

impl Store {
    pub fn new(database: Database) -> Self {
        let ((jobs, queue), (report, rounds)) = (mpsc::channel(), mpsc::channel());
        Self {
            patience: OVERDUE,
            worker: Some(Worker { database, jobs: queue, rounds: report }),
            jobs,
            unfinished: VecDeque::new(),
            rounds,
            status: Status::default(),
            is_slow: false,
            told_failure: None,
        }
    }

    /// Returns the closure to run on the database's thread. The closure calls `wake` whenever the
    /// status may have changed.
    pub fn start<W: Fn()>(&mut self, wake: W) -> impl FnOnce() + use<W> {
        let worker = self.worker.take();
        self.send(|_| {});
        move || worker.into_iter().for_each(|worker| worker.run(&wake))
    }

    pub fn write(&mut self, change: Change) {
        self.send(move |database| database.queue(change));
    }

    /// Runs `query`, or returns `None` if it fails or times out. After a timeout, `poll` reports
    /// `is_stale` once the thread has caught up, so that the screen reloads.
    pub fn read<T: Send + 'static>(
        &mut self,
        query: impl Fn(Reader) -> rusqlite::Result<T> + Send + 'static,
    ) -> Option<T> {
        if self.is_slow {
            return None;
        }
        let (reply, answer) = mpsc::channel();
        self.send(move |database| _ = reply.send(database.read_or_tell(query)));
        answer.recv_timeout(self.patience).inspect_err(|_| self.is_slow = true).ok()?
    }

    /// The status, if anything in it is new since the last call.
    pub fn poll(&mut self) -> Option<Status> {
        while self.take_round(Duration::ZERO) {}
        let notices = std::mem::take(&mut self.status.notices);

        let is_overdue = self.unfinished.front().is_some_and(|sent| sent.elapsed() >= OVERDUE);
        let overdue = is_overdue.then(|| "the data folder does not answer".into());
        let failure = self.status.failure.clone().or(overdue);
        let is_new_failure = std::mem::replace(&mut self.told_failure, failure.clone()) != failure;

        // `is_stale` makes the app reload. Wait for an empty queue, or the reload would block play.
        let is_stale = self.unfinished.is_empty() && (self.is_slow || self.status.is_stale);
        if is_stale {
            (self.is_slow, self.status.is_stale) = (false, false);
        }
        (!notices.is_empty() || is_new_failure || is_stale).then_some(Status {
            notices,
            failure,
            is_stale,
        })
    }

    /// Waits for one more try at committing all pending changes, then makes a backup if one is due.
    pub fn settle(&mut self) {
        if self.wait_for(|_| {}, OVERDUE) {
            self.wait_for(|database| _ = database.back_up(true), LONGEST_BACKUP);
            // Stop tracking the backup job: a slow backup loses no data, so `poll` must not report it.
            self.unfinished.clear();
        }
    }

    /// Sends `job`, and waits for it and all earlier jobs. Returns false if the thread reports no
    /// progress for as long as `wait`.
    pub fn wait_for(&mut self, job: fn(&mut Database), wait: Duration) -> bool {
        self.send(job);
        while !self.unfinished.is_empty() && self.take_round(wait) {}
        self.unfinished.is_empty()
    }

    pub fn send(&mut self, job: impl FnOnce(&mut Database) + Send + 'static) {
        if let Some(worker) = &mut self.worker {
            return job(&mut worker.database);
        }
        self.unfinished.push_back(Instant::now());
        let _ = self.jobs.send(Box::new(job));
    }

    /// Waits up to `wait` for the thread to report a batch of jobs. Returns whether it did.
    fn take_round(&mut self, wait: Duration) -> bool {
        let Ok((finished, status)) = self.rounds.recv_timeout(wait) else { return false };
        self.unfinished.drain(..finished.min(self.unfinished.len()));
        self.status.notices.extend(status.notices);
        self.status.is_stale |= status.is_stale;
        self.status.failure = status.failure;
        true
    }
}

impl Worker {
    /// The thread's loop. Waiting jobs run as one batch, so that a burst of moves shares a commit.
    fn run(self, wake: impl Fn()) {
        let Self { mut database, jobs, rounds } = self;
        loop {
            let first = jobs.recv_timeout(if database.is_behind() { RETRY } else { Duration::MAX });
            if matches!(first, Err(RecvTimeoutError::Disconnected)) {
                return;
            }
            let round: Vec<Job> = first.into_iter().chain(jobs.try_iter()).collect();
            let count = round.len();
            round.into_iter().for_each(|job| job(&mut database));
            database.commit();
            let _ = rounds.send((count, database.take_status()));
            wake();
        }
    }
}

#[cfg(test)]
pub mod tests;
