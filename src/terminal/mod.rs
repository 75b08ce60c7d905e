//! The only event loop: it feeds the app its input, carries out its effects, and draws it.

mod backend;
mod capabilities;
mod escapes;
mod events;
mod modes;
mod saver;

use std::io::{self, IsTerminal, Write};
use std::ops::ControlFlow::{self, Break, Continue};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use crossterm::event::Event;
use jiff::Timestamp;
use ratatui::{Frame, Terminal};

use crate::app::{App, Effect, Input, Launch, Now, Tab};
use crate::store::Store;
use crate::ui::{self, Drawn, Look, Pointer};
use backend::FrugalBackend;
use events::{Events, Message};
use modes::Modes;
use saver::Saver;

/// How often an idle game checks that its terminal still exists.
const PULSE: Duration = Duration::from_secs(1);
/// A flood of input still gets a frame after this many events.
const EVENTS_PER_FRAME: usize = 2048;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub ascii: bool,
    pub mouse: bool,
}

/// Refuses to start where the game could not be seen or steered. Where standard input brought data,
/// crossterm reads keys from the controlling terminal instead.
pub fn require(stdin_is_data: bool) -> Result<()> {
    ensure!(
        (stdin_is_data || io::stdin().is_terminal()) && io::stdout().is_terminal(),
        "the game needs a terminal for input and output; solve, show, check and stats work without one"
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
    let can = capabilities::detect(options.ascii, |name| std::env::var(name).ok());
    let terminal = Terminal::new(FrugalBackend::new())?;
    let size = terminal.size()?;
    let mut app = App::new(launch, (size.width, size.height));
    app.notices.extend(store.take_notices());
    let mut session = Session {
        look: Look::new(app.theme, can),
        app,
        saver: Saver::new(store, events.sender()),
        modes: Modes::enter(options.mouse).context("cannot set the terminal up")?,
        terminal,
        events,
        launched: Instant::now(),
        drawn: Drawn::default(),
        pointer: Pointer::default(),
        is_stale: true,
        notices_shown: 0,
    };
    // A window that closes in mid-frame makes drawing fail, and that is a way out like any other.
    session.run().or_else(|error| if is_gone() { Ok(ExitCode::FAILURE) } else { Err(error) })
}

fn is_gone() -> bool {
    !io::stdout().is_terminal()
}

struct Session {
    app: App,
    look: Look,
    terminal: Terminal<FrugalBackend>,
    modes: Modes,
    events: Events,
    saver: Saver,
    launched: Instant,
    drawn: Drawn,
    pointer: Pointer,
    /// The app has changed since the last frame.
    is_stale: bool,
    /// Notices that the player never saw are printed on the way out.
    notices_shown: usize,
}

type Flow = ControlFlow<ExitCode>;

impl Session {
    fn run(&mut self) -> Result<ExitCode> {
        // A board need not wait for the history, but the Practice menu is made of it.
        if self.app.tab != Tab::Practice {
            self.draw()?;
        }
        let _ = self.update(self.saver.history())?;
        self.draw()?;
        self.events.start();
        loop {
            let deadline = self.app.next_deadline();
            let wait = deadline.map_or(PULSE, |due| due.saturating_sub(self.launched.elapsed()));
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
            if self.app.next_deadline().is_some_and(|due| due <= self.launched.elapsed()) {
                self.tick();
            }
            self.draw()?;
        }
    }

    fn handle(&mut self, message: Message) -> Result<Flow> {
        let input = match message {
            Message::Input(input) => input,
            Message::Terminal(Event::Key(key)) => Input::Key(key),
            Message::Terminal(Event::Paste(text)) => Input::Paste(text),
            Message::Terminal(Event::FocusGained) => Input::Focus(true),
            Message::Terminal(Event::FocusLost) => Input::Focus(false),
            // The size it reports may be out of date, and drawing finds the true one.
            Message::Resized | Message::Terminal(Event::Resize(..)) => {
                self.is_stale = true;
                return self.draw().map(Continue);
            }
            Message::Terminal(Event::Mouse(event)) => {
                // A click is judged against the screen that the keys before it lead to.
                self.draw()?;
                match self.pointer.action(event, &self.drawn.targets) {
                    Some(action) => Input::Mouse(action),
                    None => return Ok(Continue(())),
                }
            }
            Message::Leave(code) => return Ok(Break(code)),
            Message::Suspend => return self.suspend(),
            Message::Continued => {
                self.modes.reassert()?;
                return self.repaint();
            }
        };
        self.update(input)
    }

    fn update(&mut self, input: Input) -> Result<Flow> {
        let now = Now { since_launch: self.launched.elapsed(), date: Timestamp::now() };
        self.is_stale = true;
        for effect in self.app.update(input, now) {
            let flow = match effect {
                Effect::Save(changes) => {
                    self.saver.save(changes);
                    Continue(())
                }
                Effect::Load(opening) => {
                    let saved = self.saver.load(opening.slot);
                    self.update(Input::Loaded(opening, saved.into()))?
                }
                Effect::Suspend => self.suspend()?,
                Effect::Quit => Break(ExitCode::SUCCESS),
            };
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(Continue(()))
    }

    /// Time alone leads to saves, and never to an error or a way out.
    fn tick(&mut self) {
        let _ = self.update(Input::Tick);
    }

    fn draw(&mut self) -> Result<()> {
        if !std::mem::take(&mut self.is_stale) {
            return Ok(());
        }
        if self.look.name != self.app.theme {
            self.look = Look::new(self.app.theme, self.look.can);
        }
        let view =
            |frame: &mut Frame| self.drawn = ui::draw(&self.app, &self.look, frame.buffer_mut());
        let area = self.terminal.draw(view)?.area;
        self.app.limit_scroll(self.drawn.scroll_limit);
        self.notices_shown = self.app.notices.len().min(1);
        // Input is judged against the window that the player sees.
        if self.app.window() != (area.width, area.height) {
            let _ = self.update(Input::Window(area.width, area.height))?;
        }
        Ok(())
    }

    fn suspend(&mut self) -> Result<Flow> {
        // A stopped process may never wake, and must not hold the data folder's lock.
        self.saver.save(self.app.take_changes());
        self.saver.settle();
        self.modes.suspend()?;
        self.repaint()
    }

    fn repaint(&mut self) -> Result<Flow> {
        let size = self.terminal.size()?;
        // `clear` would ask for the cursor's position, and the input thread would eat the answer.
        self.terminal.resize(size.into())?;
        self.update(Input::Resumed)
    }
}

/// Every way out passes here: quitting, a signal, an error and a panic.
impl Drop for Session {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            self.tick();
        }
        self.saver.save(self.app.take_changes());
        self.saver.settle();
        self.modes.leave();
        let late = std::iter::from_fn(|| self.events.next_queued()).take(EVENTS_PER_FRAME);
        let late = late.filter_map(|message| match message {
            Message::Input(Input::Notice(notice)) => Some(notice),
            _ => None,
        });
        for notice in self.app.notices.drain(..).skip(self.notices_shown).chain(late) {
            let _ = writeln!(io::stderr(), "{notice}");
        }
    }
}
