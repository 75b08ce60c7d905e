//! The event loop of the full-screen game: keys and clicks in, frames out.

use std::io::{self, IsTerminal};
use std::ops::ControlFlow::{self, Break, Continue};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result};
use crossterm::event::{Event, MouseEvent, MouseEventKind};
use ratatui::buffer::Buffer;

use super::capabilities::{System, detect};
use super::engine::Engine;
use super::events::{Events, Message};
use super::surface::Surface;
use super::{Options, clipboard, modes};
use crate::app::{Input, Launch};
use crate::context::Effect;
use crate::store::Store;
use crate::widgets::{Colors, Drawn, Look, Pointer, ThemeName};

/// The most events handled between two frames, so that a flood of input cannot stop drawing.
const EVENTS_PER_FRAME: usize = 2048;
/// How long a screen waits for a database read before going on without it. Healthy storage answers well
/// within this.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn run(mut launch: Launch, store: Store, events: Events, options: Options) -> Result<ExitCode> {
    let mut capabilities = detect(System::current(), |name| std::env::var(name).ok());
    capabilities.ascii = options.ascii.unwrap_or(capabilities.ascii);
    if capabilities.colors >= Colors::Indexed256 {
        launch.settings.theme.get_or_insert(ThemeName::Dark.to_string());
    }
    let surface = Surface::new(options.mouse, events.sender())?;
    let engine = Engine::new(launch, store, surface.size()?, events)?;
    let mut event_loop = FullScreenLoop {
        look: Look::new(engine.app.theme, capabilities),
        surface,
        engine,
        drawn: Drawn::default(),
        pointer: Pointer::default(),
        is_in_background: true,
        player_has_quit: false,
    };
    // Drawing fails if the window closes in mid-frame. In that case, exit without an error message.
    event_loop.run().or_else(|error| if is_gone() { Ok(ExitCode::FAILURE) } else { Err(error) })
}

fn is_gone() -> bool {
    !io::stdout().is_terminal()
}

struct FullScreenLoop {
    look: Look,
    surface: Surface,
    engine: Engine,
    drawn: Drawn,
    pointer: Pointer,
    /// Set while the shell has the terminal, as after `hanoi &` or `bg`.
    is_in_background: bool,
    player_has_quit: bool,
}

type Flow = ControlFlow<ExitCode>;

impl FullScreenLoop {
    fn run(&mut self) -> Result<ExitCode> {
        self.take_terminal();
        self.draw()?;
        self.engine.start();
        self.engine.app.context.store.patience = PATIENCE;
        self.engine.events.forward_keys();
        loop {
            // Poll for a return to the foreground, as `fg` sends no signal to a job that is running.
            if self.is_in_background && modes::is_in_foreground() {
                self.resume()?;
            }
            if self.engine.is_stale && !self.surface.is_busy() {
                self.draw()?;
            }
            let mut message = self.engine.wait();
            if message.is_none() && is_gone() {
                return Ok(ExitCode::FAILURE);
            }

            // Handle the queued messages before drawing again, so that no key waits for a frame.
            for handled in 1.. {
                let Some(next) = message else { break };
                if let Break(code) = self.handle(next)? {
                    return Ok(code);
                }
                let has_time = handled < EVENTS_PER_FRAME;
                message = if has_time { self.engine.events.next_queued() } else { None };
            }
            self.engine.keep_time();
        }
    }

    fn handle(&mut self, message: Message) -> Result<Flow> {
        let input = match message {
            Message::Terminal(Event::Key(key)) => Some(Input::Key(key)),
            Message::Terminal(Event::Mouse(event)) => self.point(event),
            Message::Terminal(Event::Paste(text)) => Some(Input::Paste(text)),
            Message::Terminal(Event::FocusGained) => Some(Input::Focus(true)),
            Message::Terminal(Event::FocusLost) => Some(Input::Focus(false)),
            // Ask for the size afresh, as the one in the event may be out of date.
            Message::Resized | Message::Terminal(Event::Resize(..)) => {
                Some(Input::Window(self.surface.size()?))
            }
            Message::Written(outcome) => {
                outcome.context("cannot write to the terminal")?;
                None
            }
            Message::Copied(copied) => Some(Input::Copied(copied)),
            Message::Line(_) | Message::Store => None,
            Message::Leave(code) => return Ok(Break(code)),
            Message::Suspend => return self.suspend().map(Continue),
            Message::Continued => return self.resume().map(Continue),
        };
        if let Some(input) = input {
            self.engine.update(input);
        }
        for effect in std::mem::take(&mut self.engine.app.context.effects) {
            match effect {
                Effect::Copy(share) => {
                    let text = self.look.share_text(&share);
                    self.surface.ask_to_copy(&text);
                    clipboard::copy(&text, self.engine.events.sender());
                }
                Effect::Redraw => self.resume()?,
                Effect::Suspend => self.suspend()?,
                Effect::Quit => self.player_has_quit = true,
            }
        }
        Ok(if self.player_has_quit { Break(ExitCode::SUCCESS) } else { Continue(()) })
    }

    fn point(&mut self, event: MouseEvent) -> Option<Input> {
        // Earlier input may have changed the layout since the last frame, so draw off screen to
        // find what the click hits.
        if self.engine.is_stale
            && matches!(event.kind, MouseEventKind::Down(_) | MouseEventKind::Up(_))
        {
            let mut unseen = Buffer::empty(self.engine.app.context.window.into());
            self.drawn = self.engine.app.draw(&self.look, &mut unseen);
        }
        self.pointer.action(event, &self.drawn).map(Input::Action)
    }

    fn draw(&mut self) -> Result<()> {
        let Engine { app, is_stale, .. } = &mut self.engine;
        if self.look.name != app.theme {
            self.look = Look::new(app.theme, self.look.capabilities);
        }
        let size = self.surface.draw(|buffer| {
            self.drawn = app.draw(&self.look, buffer);
            self.drawn.cursor
        })?;
        *is_stale = false;
        // Tell the app the size that was drawn, so that clicks match what the player sees.
        if app.context.window != size {
            self.engine.update(Input::Window(size));
        }
        Ok(())
    }

    fn suspend(&mut self) -> Result<()> {
        if !modes::has_shell() {
            return Ok(());
        }
        self.surface.hand_back();
        self.engine.settle();
        self.surface.finish(|| true);
        modes::stop_job()?;
        self.resume()
    }

    /// Takes the terminal over. In the background it cannot, and stops the game's clock instead.
    fn take_terminal(&mut self) {
        self.is_in_background = !modes::is_in_foreground();
        if self.is_in_background {
            self.engine.update(Input::Focus(false));
            self.engine.update(Input::Stopped);
        } else {
            self.surface.take();
        }
    }

    /// Takes the terminal back from whatever has used it, and draws the next frame whole.
    fn resume(&mut self) -> Result<()> {
        self.take_terminal();
        self.surface.forget_last_frame()?;
        if !self.is_in_background {
            self.engine.update(Input::Focus(true));
        }
        Ok(())
    }
}

/// Restores the terminal and saves on every exit: quitting, a signal, an error or a panic.
impl Drop for FullScreenLoop {
    fn drop(&mut self) {
        self.surface.hand_back();
        self.engine.settle();
        let Engine { app, events, .. } = &self.engine;
        let shares = app.context.to_share.iter().map(|share| self.look.share_text(share));
        self.surface.output.print(shares.collect(), io::stdout);
        self.surface.output.print(app.notices.last_words(), io::stderr);
        // After a normal quit, wait for the terminal however slow it is, unless a signal comes.
        self.surface.finish(|| !self.player_has_quit || events.has_signal());
    }
}
