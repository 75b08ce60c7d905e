//! The only event loop: it feeds the app its input, carries out its effects, and draws it.

mod capabilities;
mod events;
mod modes;
mod output;
mod saver;
mod screen;
mod uptime;

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use crossterm::event::{Event, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;

use crate::app::{App, Effect, Input, Launch, Tab};
use crate::store::Store;
use crate::ui::{self, Drawn, Look, Pointer};
use events::{Events, Message};
use saver::Saver;
use screen::Screen;
use uptime::{PULSE, Uptime};

/// A flood of input still gets a frame after this many events.
const EVENTS_PER_FRAME: usize = 2048;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Otherwise the environment decides.
    pub ascii: Option<bool>,
    pub mouse: bool,
}

/// Refuses to start where the game could not be seen or steered. Where standard input brought data,
/// crossterm reads keys from the controlling terminal instead.
pub fn require(stdin_is_data: bool) -> Result<()> {
    ensure!(
        (stdin_is_data || io::stdin().is_terminal()) && io::stdout().is_terminal(),
        "the game needs a terminal for input and output; solve, show, check, stats and replay --print work without one"
    );
    ensure!(
        std::env::var_os("TERM").is_none_or(|term| term != "dumb"),
        "the game needs a terminal that can move its cursor, and TERM is \"dumb\""
    );
    Ok(())
}

pub fn run(launch: Launch, mut store: Store, options: Options) -> Result<ExitCode> {
    // Signals are caught from before the terminal changes until after it is handed back.
    let events = Events::catching_signals().context("cannot listen for signals")?;
    let capabilities = capabilities::detect(options.ascii, |name| std::env::var(name).ok());
    let screen = Screen::take_over(options.mouse, events.sender())?;
    let uptime = Uptime::start().context("cannot listen for signals")?;
    let app = App::new(launch, screen.size()?, uptime.now());
    let news = store.take_news();
    let mut event_loop = EventLoop {
        look: Look::new(app.theme, capabilities),
        app,
        screen,
        saver: Saver::new(store, events.sender()),
        events,
        uptime,
        drawn: Drawn::default(),
        pointer: Pointer::default(),
        is_stale: true,
        is_in_background: false,
        player_has_quit: false,
    };
    news.into_iter().for_each(|news| event_loop.inform(Input::Store(news)));
    // A window that closes in mid-frame makes drawing fail, and that is a way out like any other.
    event_loop.run().or_else(|error| if is_gone() { Ok(ExitCode::FAILURE) } else { Err(error) })
}

fn is_gone() -> bool {
    !io::stdout().is_terminal()
}

struct EventLoop {
    app: App,
    look: Look,
    screen: Screen,
    saver: Saver,
    events: Events,
    uptime: Uptime,
    drawn: Drawn,
    pointer: Pointer,
    /// The app has changed since the last frame.
    is_stale: bool,
    /// The shell has woken the game, and kept the terminal.
    is_in_background: bool,
    player_has_quit: bool,
}

type Flow = ControlFlow<ExitCode>;

impl EventLoop {
    fn run(&mut self) -> Result<ExitCode> {
        // A board need not wait for the history, but the Practice menu is made of it.
        if self.app.tab != Tab::Practice {
            self.draw()?;
        }
        let history = self.saver.start();
        self.inform(history.map_or(Input::Tick, Input::Store));
        self.events.start();
        loop {
            // A shell sends no signal when it brings a running job to the foreground.
            if self.is_in_background && modes::is_in_foreground() {
                self.resume()?;
            }
            if self.is_stale && !self.screen.is_busy() {
                self.draw()?;
            }
            self.look_at_clock();
            let deadline = self.app.next_deadline();
            let wait = deadline.map_or(PULSE, |due| due.saturating_sub(self.uptime.now().uptime));
            let mut message = self.events.wait(wait.min(PULSE));
            if message.is_none() && is_gone() {
                return Ok(ExitCode::FAILURE);
            }

            // Everything that has queued up is handled before the next frame, so no key waits.
            for handled in 1.. {
                let Some(next) = message else { break };
                if let Break(code) = self.handle(next)? {
                    return Ok(code);
                }
                message = if handled < EVENTS_PER_FRAME { self.events.next_queued() } else { None };
            }
            self.look_at_clock();
            if self.app.next_deadline().is_some_and(|due| due <= self.uptime.now().uptime) {
                self.inform(Input::Tick);
            }
            self.saver.check_progress();
        }
    }

    fn handle(&mut self, message: Message) -> Result<Flow> {
        let input = match message {
            Message::Store(news) => Some(Input::Store(news)),
            Message::Terminal(Event::Key(key)) => Some(Input::Key(key)),
            Message::Terminal(Event::Mouse(event)) => self.point(event),
            Message::Terminal(Event::Paste(text)) => Some(Input::Paste(text)),
            Message::Terminal(Event::FocusGained) => Some(Input::Focus(true)),
            Message::Terminal(Event::FocusLost) => Some(Input::Focus(false)),
            // The size in the event may be out of date.
            Message::Resized | Message::Terminal(Event::Resize(..)) => {
                Some(Input::Window(self.screen.size()?))
            }
            Message::Written(outcome) => {
                outcome.context("cannot write to the terminal")?;
                None
            }
            Message::Leave(code) => return Ok(Break(code)),
            Message::Suspend => return self.suspend().map(Continue),
            Message::Continued => return self.resume().map(Continue),
        };
        input.map_or(Ok(Continue(())), |input| self.update(input))
    }

    fn point(&mut self, event: MouseEvent) -> Option<Input> {
        // A click is judged against the screen that the keys before it lead to.
        if self.is_stale && matches!(event.kind, MouseEventKind::Down(_)) {
            let mut unseen = Buffer::empty(self.app.window().into());
            self.drawn = ui::draw(&self.app, &self.look, &mut unseen);
        }
        self.pointer.action(event, &self.drawn).map(Input::Action)
    }

    fn look_at_clock(&mut self) {
        if self.uptime.look() {
            self.inform(Input::Stopped);
        }
    }

    fn update(&mut self, input: Input) -> Result<Flow> {
        self.look_at_clock();
        self.is_stale = true;
        for effect in self.app.update(input, self.uptime.now()) {
            match effect {
                Effect::Save(changes) => self.saver.save(changes),
                Effect::Ask(query) => {
                    self.saver.ask(query).into_iter().for_each(|it| self.inform(Input::Store(it)));
                }
                // The screen shows how things stand.
                Effect::Report(_) => {}
                Effect::Suspend => self.suspend()?,
                Effect::Quit => {
                    self.player_has_quit = true;
                    return Ok(Break(ExitCode::SUCCESS));
                }
            }
        }
        Ok(Continue(()))
    }

    /// Input that is not the player's leads to saves, and never to an error or a way out.
    fn inform(&mut self, input: Input) {
        let _ = self.update(input);
    }

    fn draw(&mut self) -> Result<()> {
        if self.look.name != self.app.theme {
            self.look = Look::new(self.app.theme, self.look.capabilities);
        }
        let size = self.screen.draw(|buffer| {
            self.drawn = ui::draw(&self.app, &self.look, buffer);
            self.drawn.cursor
        })?;
        self.is_stale = false;
        self.app.limit_scroll(self.drawn.scroll_limit);
        // Input is judged against the window that the player sees.
        if self.app.window() != size {
            self.inform(Input::Window(size));
        }
        Ok(())
    }

    fn suspend(&mut self) -> Result<()> {
        if !modes::has_shell() {
            return Ok(());
        }
        // A stopped process may never wake, and must not hold the data folder's lock.
        self.screen.hand_back();
        self.inform(Input::Stopped);
        self.saver.finish();
        self.screen.finish(|| true);
        modes::stop()?;
        self.resume()
    }

    fn resume(&mut self) -> Result<()> {
        self.is_in_background = !modes::is_in_foreground();
        if !self.is_in_background {
            self.screen.retake()?;
        }
        self.inform(Input::Focus(!self.is_in_background));
        Ok(())
    }
}

/// Every way out passes here: quitting, a signal, an error and a panic.
impl Drop for EventLoop {
    fn drop(&mut self) {
        self.screen.hand_back();
        self.inform(Input::Close);
        self.saver.finish();

        let mut is_urgent = !self.player_has_quit;
        for message in self.events.take_queued() {
            match message {
                Message::Store(news) => self.inform(Input::Store(news)),
                Message::Leave(_) => is_urgent = true,
                _ => {}
            }
        }
        self.screen.print(ui::shared_lines(&self.app, &self.look), io::stdout);
        self.screen.print(self.app.notices.last_words(), io::stderr);
        // A player who quits gets the terminal back however slow it is, unless a signal comes.
        let is_signal = |message: &Message| matches!(message, Message::Leave(_));
        self.screen.finish(|| is_urgent || self.events.take_queued().iter().any(is_signal));
    }
}
