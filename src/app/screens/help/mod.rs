//! The list of every key, over whatever screen it was asked from.

use super::{AnyScreen, Route, Screen};
use crate::app::{Action, Context, KeyHint, ListAction, Mode};

#[derive(Debug)]
pub struct Help {
    /// The mode of the screen under it.
    pub of: Mode,
    /// Lines scrolled off the top.
    pub scroll: u16,
    /// The furthest that the list could scroll when it was last drawn.
    limit: u16,
}

impl Help {
    pub(in crate::app) fn on(screen: &AnyScreen) -> Self {
        Self { of: screen.mode(), scroll: 0, limit: 0 }
    }

    pub(in crate::app) fn limit_to(&mut self, limit: u16) {
        self.limit = limit;
        self.scroll = self.scroll.min(limit);
    }
}

impl Screen for Help {
    fn mode(&self) -> Mode {
        Mode::Browsing
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![KeyHint::new(ListAction::Close, "close")]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Route {
        match action {
            Action::List(ListAction::Up) => self.scroll = self.scroll.saturating_sub(1),
            Action::List(ListAction::Down) => self.scroll = self.limit.min(self.scroll + 1),
            _ => return Route::Back,
        }
        Route::Stay
    }
}
