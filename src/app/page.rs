//! A page that can only be scrolled: the Stats tab, and the help.

use super::{Action, Offer, Profile, Scope, Screen};

#[derive(Debug, Default)]
pub struct Page {
    /// Lines scrolled off the top.
    pub scroll: u16,
    /// The most that the last drawing had any use for.
    limit: u16,
}

impl Page {
    pub(super) fn limit_to(&mut self, limit: u16) {
        (self.limit, self.scroll) = (limit, self.scroll.min(limit));
    }
}

impl Screen for Page {
    fn scopes(&self) -> &'static [Scope] {
        &[Scope::List, Scope::Everywhere]
    }

    fn offers(&self) -> Vec<Offer> {
        vec![Offer::new(Action::NextTab, "next tab")]
    }

    fn act(&mut self, action: Action, _: &mut Profile) {
        match action {
            Action::Up => self.scroll = self.scroll.saturating_sub(1),
            Action::Down => self.scroll = self.limit.min(self.scroll + 1),
            _ => {}
        }
    }
}
