//! The data folder, on threads of its own, so that neither a slow disk nor a lock delays a key.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SendError, Sender, SyncSender};
use std::time::{Duration, Instant};

use super::events::Message;
use super::threads::spawn;
use crate::store::{Change, News, Query, Store};

/// A healthy disk answers a read well within this, and the keys that follow then act on what was
/// read. A slower answer comes as an event.
const PROMPT_ANSWER: Duration = Duration::from_millis(50);
/// How often a failed save is tried again.
const RETRY: Duration = Duration::from_secs(1);
/// A save that takes this long counts as failing.
pub const OVERDUE: Duration = Duration::from_secs(4);

pub struct Saver {
    /// Reopened for each background thread, so that reading a game does not queue behind a save.
    store: Store,
    batches: Sender<Batch>,
    /// The receiving end of `batches`, held here until `start` gives it to the saving thread.
    queue: Option<Receiver<Batch>>,
    /// The oldest batch that may be unfinished, and when it was sent.
    watched: Option<(Receiver<()>, Instant)>,
    events: Sender<Message>,
    /// How long to wait for any answer. A read that need not queue gets [`PROMPT_ANSWER`] at least.
    patience: Duration,
}

struct Batch {
    changes: Vec<Change>,
    /// To be answered after the changes, by the store that knows which are unwritten.
    query: Option<(Query, Reply)>,
    /// Dropped when the changes have been tried.
    _pending: Sender<()>,
}

impl Saver {
    pub fn new(store: Store, events: Sender<Message>) -> Self {
        let (batches, queue) = mpsc::channel();
        Self { store, batches, queue: Some(queue), watched: None, events, patience: Duration::ZERO }
    }

    /// Starts the thread that saves. It reads the player's history before it writes anything, and
    /// that is returned if it is read promptly.
    pub fn start(&mut self, patience: Duration) -> Option<News> {
        let queue = self.queue.take()?;
        self.patience = patience;
        self.in_background(move |mut store, reply| {
            let events = reply.events.clone();
            reply.give(News::Past(store.past().into()));
            write_batches(store, &queue, &events);
        })
    }

    pub fn save(&mut self, changes: Vec<Change>) {
        self.forget_finished();
        let pending = self.send(changes, None);
        self.watched.get_or_insert((pending, Instant::now()));
    }

    /// Returns the answer if it comes in time; a late one is sent as a message. A query for a game
    /// runs at once on its own thread, and any other waits for earlier saves.
    pub fn ask(&self, query: Query) -> Option<News> {
        if !matches!(query, Query::Game(_)) {
            let (reply, answered) = self.reply();
            self.send(Vec::new(), Some((query, reply)));
            return answered.recv_timeout(self.patience).ok();
        }
        self.in_background(move |mut store, reply| {
            let answer = store.answer(query);
            report(&mut store, &reply.events);
            if let Some(news) = answer {
                reply.give(news);
            }
        })
    }

    /// Waits until every change so far has been tried.
    pub fn finish(&mut self) {
        self.start(Duration::ZERO);
        if self.send(Vec::new(), None).recv_timeout(OVERDUE) == Err(RecvTimeoutError::Timeout) {
            self.report_overdue();
        }
    }

    /// A disk that hangs gives no error, so the time has to be watched.
    pub fn check_progress(&mut self) {
        self.forget_finished();
        if self.watched.take_if(|(_, sent)| sent.elapsed() > OVERDUE).is_some() {
            self.report_overdue();
        }
    }

    fn send(&self, changes: Vec<Change>, query: Option<(Query, Reply)>) -> Receiver<()> {
        let (_pending, finished) = mpsc::channel();
        let _ = self.batches.send(Batch { changes, query, _pending });
        finished
    }

    fn forget_finished(&mut self) {
        self.watched.take_if(|(batch, _)| batch.try_recv() != Err(mpsc::TryRecvError::Empty));
    }

    fn report_overdue(&self) {
        let news = News::NotSaving("the data folder does not answer".into());
        let _ = self.events.send(Message::Store(news));
    }

    fn in_background(&self, job: impl FnOnce(Store, Reply) + Send + 'static) -> Option<News> {
        let (reply, answered) = self.reply();
        let store = self.store.reopened();
        spawn(move || job(store, reply));
        answered.recv_timeout(self.patience.max(PROMPT_ANSWER)).ok()
    }

    fn reply(&self) -> (Reply, Receiver<News>) {
        let (direct, answered) = mpsc::sync_channel(0);
        (Reply { direct, events: self.events.clone() }, answered)
    }
}

/// The way back from a read: straight to the event loop while it waits, or else as an event.
struct Reply {
    direct: SyncSender<News>,
    events: Sender<Message>,
}

impl Reply {
    fn give(&self, news: News) {
        if let Err(SendError(late)) = self.direct.send(news) {
            let _ = self.events.send(Message::Store(late));
        }
    }
}

fn write_batches(mut store: Store, queue: &Receiver<Batch>, events: &Sender<Message>) {
    report(&mut store, events);
    loop {
        let first = match queue.recv_timeout(if store.is_behind() { RETRY } else { Duration::MAX })
        {
            Ok(batch) => Some(batch),
            Err(RecvTimeoutError::Timeout) => None,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        let mut batches: Vec<Batch> = first.into_iter().chain(queue.try_iter()).collect();
        store.save(batches.iter_mut().flat_map(|batch| batch.changes.drain(..)).collect());
        report(&mut store, events);
        // Taking the queries out drops the batches, which tells whoever waits for a save that it is
        // done.
        let queries: Vec<_> = batches.into_iter().filter_map(|batch| batch.query).collect();
        for (query, reply) in queries {
            if let Some(news) = store.answer(query) {
                reply.give(news);
            }
            report(&mut store, events);
        }
    }
}

fn report(store: &mut Store, events: &Sender<Message>) {
    for news in store.take_news() {
        let _ = events.send(Message::Store(news));
    }
}
