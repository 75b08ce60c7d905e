//! The help screen, which opens over another screen and gives the rule and that screen's keys.

mod view;

use std::cell::Cell;

use crate::context::Context;
use crate::keys::{Action, KeyHint, Mode, hint};
use crate::screen::{Route, Screen, Spoken};
use crate::text::Speech;

pub struct Help {
    /// The mode of the screen under the help.
    under: Mode,
    scroll: u16,
    /// The maximum for `scroll`. It depends on the window's size, so `draw` sets it.
    limit: Cell<u16>,
}

impl Help {
    pub fn new(under: Mode) -> Self {
        Self { under, scroll: 0, limit: Cell::new(0) }
    }

    fn scroll(&self) -> u16 {
        self.scroll.min(self.limit.get())
    }
}

impl Screen for Help {
    fn mode(&self) -> Mode {
        Mode::BROWSING
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![hint(Action::Down, "scroll").when(self.limit.get() > 0), hint(Action::Back, "back")]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Route {
        match action {
            Action::Up => self.scroll = self.scroll().saturating_sub(1),
            Action::Down => self.scroll = self.scroll() + 1,
            Action::Back | Action::Confirm => return Route::Back,
            // Clicking a key in the list closes the help and sends its action to the screen beneath.
            _ if self.under.has(action) => return Route::BackWith(action),
            _ => {}
        }
        Route::Stay
    }
}

/// Plain mode never opens this screen, since it answers `help` directly.
impl Spoken for Help {
    fn describe(&self, _: &Context, speech: &mut Speech) {
        speech.line("Plain mode has words in place of keys. Type help.");
    }
}
