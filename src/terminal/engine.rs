//! What both front ends run on: the app, its clock, its data folder, and one channel of messages.

use std::time::Duration;

use anyhow::Result;
use ratatui::layout::Size;

use super::events::{Events, Message};
use super::saver::Saver;
use super::uptime::{PULSE, Uptime};
use crate::app::{App, Effect, Input, Launch};
use crate::store::Store;

pub struct Engine {
    pub app: App,
    pub events: Events,
    pub saver: Saver,
    /// The app has changed since the front end last showed it.
    pub is_stale: bool,
    uptime: Uptime,
    /// Effects that the engine cannot carry out itself, kept until the front end takes them.
    effects: Vec<Effect>,
}

impl Engine {
    pub fn new(launch: Launch, mut store: Store, window: Size, events: Events) -> Result<Self> {
        let uptime = Uptime::start()?;
        let news = store.take_news();
        let mut engine = Self {
            app: App::new(launch, window, uptime.now()),
            saver: Saver::new(store, events.sender()),
            events,
            is_stale: true,
            uptime,
            effects: Vec::new(),
        };
        news.into_iter().for_each(|news| engine.update(Input::Store(news)));
        Ok(engine)
    }

    /// Starts the threads. From now on the app waits as long as `patience` for whatever it asks of the
    /// data folder, and a later answer comes as a message.
    pub fn start(&mut self, patience: Duration) {
        let history = self.saver.start(patience);
        self.update(history.map_or(Input::Tick, Input::Store));
        self.events.forward_signals();
    }

    pub fn update(&mut self, input: Input) {
        self.look_at_clock();
        self.is_stale = true;
        for effect in self.app.update(input, self.uptime.now()) {
            match effect {
                Effect::Save(changes) => self.saver.save(changes),
                Effect::Ask(query) => {
                    if let Some(answer) = self.saver.ask(query) {
                        self.update(Input::Store(answer));
                    }
                }
                Effect::Report(_) | Effect::Copy(_) | Effect::Suspend | Effect::Quit => {
                    self.effects.push(effect)
                }
            }
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Sleeps until a message comes, the app's next deadline, or the next pulse.
    pub fn wait(&mut self) -> Option<Message> {
        self.look_at_clock();
        let deadline = self.app.next_deadline();
        let wait = deadline.map_or(PULSE, |due| due.saturating_sub(self.uptime.now().uptime));
        self.events.wait(wait.min(PULSE))
    }

    /// Does whatever has fallen due.
    pub fn keep_time(&mut self) {
        self.look_at_clock();
        if self.app.next_deadline().is_some_and(|due| due <= self.uptime.now().uptime) {
            self.update(Input::Tick);
        }
        self.saver.check_progress();
    }

    /// Finishes saving before the process is suspended, since it may never be resumed and must not
    /// keep the data folder locked.
    pub fn prepare_to_stop(&mut self) {
        self.update(Input::Stopped);
        self.saver.finish();
    }

    /// Saves for the last time. Returns whether a signal is waiting.
    pub fn close(&mut self) -> bool {
        self.update(Input::Close);
        self.saver.finish();
        let mut has_signal = false;
        for message in self.events.take_queued() {
            match message {
                Message::Store(news) => self.update(Input::Store(news)),
                Message::Leave(_) => has_signal = true,
                _ => {}
            }
        }
        has_signal
    }

    fn look_at_clock(&mut self) {
        if self.uptime.look() {
            self.update(Input::Stopped);
        }
    }
}
