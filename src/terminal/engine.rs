//! What the full-screen and plain event loops share: the app, its clock and the message channel.

use anyhow::Result;
use ratatui::layout::Size;

use super::events::{Events, Message};
use super::threads::spawn;
use super::uptime::{PULSE, Uptime, zone_notice};
use crate::app::{App, Input, Launch};
use crate::store::Store;

pub struct Engine {
    pub app: App,
    pub events: Events,
    /// Set when the app has changed since the front end last showed it.
    pub is_stale: bool,
    uptime: Uptime,
}

impl Engine {
    pub fn new(launch: Launch, store: Store, window: Size, events: Events) -> Result<Self> {
        let uptime = Uptime::start()?;
        let app = App::new(launch, store, window, uptime.now());
        Ok(Self { app, events, is_stale: true, uptime })
    }

    /// Starts the store and signal threads and the app's clocks, and reads the time zone. It is separate
    /// from `new` so that the first frame need not wait.
    pub fn start(&mut self) {
        let sender = self.events.sender();
        spawn(self.app.context.store.start(move || _ = sender.send(Message::Store)));
        self.events.forward_signals();
        self.app.notices.waiting.extend(zone_notice());
        self.update(Input::Tick);
    }

    pub fn update(&mut self, input: Input) {
        self.look_at_clock();
        self.is_stale = true;
        self.app.update(input, self.uptime.now());
    }

    /// Sleeps until a message comes or the app's next deadline, but for no longer than `PULSE`.
    pub fn wait(&mut self) -> Option<Message> {
        self.look_at_clock();
        let deadline = self.app.next_deadline();
        let wait = deadline.map_or(PULSE, |due| due.saturating_sub(self.uptime.now().uptime));
        self.events.wait(wait.min(PULSE))
    }

    /// Ticks the app if its deadline has passed, saves its changes, and polls the store's status.
    pub fn keep_time(&mut self) {
        self.look_at_clock();
        if self.app.next_deadline().is_some_and(|due| due <= self.uptime.now().uptime) {
            self.update(Input::Tick);
        }
        self.app.save();
        self.poll_store();
    }

    /// Stops the clock and waits for pending saves, before the process ends or is suspended. A
    /// suspended process may never resume, so it must not keep the database locked.
    pub fn settle(&mut self) {
        self.update(Input::Stopped);
        self.app.context.store.settle();
        self.poll_store();
    }

    fn poll_store(&mut self) {
        if let Some(status) = self.app.context.store.poll() {
            self.update(Input::Store(status));
        }
    }

    fn look_at_clock(&mut self) {
        if self.uptime.look() {
            self.update(Input::Stopped);
        }
    }
}
