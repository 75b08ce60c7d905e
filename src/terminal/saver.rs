//! Saves on a thread of its own, so that a slow disk never delays a key.

use std::sync::mpsc::{self, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};

use super::events::Message;
use crate::app::Input;
use crate::game::{SavedGame, Slot};
use crate::store::{Change, Store};

pub struct Saver {
    shared: Shared,
    worker: Option<(Sender<Vec<Change>>, JoinHandle<()>)>,
}

#[derive(Clone)]
struct Shared {
    store: Arc<Mutex<Store>>,
    events: Sender<Message>,
}

impl Saver {
    pub fn new(store: Store, events: Sender<Message>) -> Self {
        Self { shared: Shared { store: Arc::new(Mutex::new(store)), events }, worker: None }
    }

    pub fn history(&self) -> Input {
        self.shared.with_store(|store| Input::History(store.records(), store.progress().into()))
    }

    pub fn load(&self, slot: Slot) -> SavedGame {
        self.shared.with_store(|store| store.game(slot))
    }

    pub fn save(&mut self, changes: Vec<Change>) {
        let (queue, _) = self.worker.get_or_insert_with(|| {
            let (shared, (queue, batches)) = (self.shared.clone(), mpsc::channel::<Vec<Change>>());
            let work = move || {
                while let Ok(mut changes) = batches.recv() {
                    changes.extend(batches.try_iter().flatten());
                    shared.with_store(|store| store.save(changes));
                }
            };
            (queue, thread::spawn(work))
        });
        let _ = queue.send(changes);
    }

    /// Waits until everything handed over has been written.
    pub fn settle(&mut self) {
        if let Some((queue, worker)) = self.worker.take() {
            drop(queue);
            let _ = worker.join();
        }
    }
}

impl Shared {
    /// Runs `job`, and passes on whatever the store then has to tell the player.
    fn with_store<T>(&self, job: impl FnOnce(&mut Store) -> T) -> T {
        let mut store = self.store.lock().unwrap_or_else(PoisonError::into_inner);
        let result = job(&mut store);
        for notice in store.take_notices() {
            let _ = self.events.send(Message::Input(Input::Notice(notice)));
        }
        result
    }
}
