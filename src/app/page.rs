//! A page that can only be scrolled, as the help is.

#[derive(Debug, Default)]
pub struct Page {
    /// Lines scrolled off the top.
    pub scroll: u16,
    /// The most that the last drawing had any use for.
    limit: u16,
}

impl Page {
    pub(super) fn limit_to(&mut self, limit: u16) {
        self.limit = limit;
        self.scroll = self.scroll.min(limit);
    }

    pub(super) fn scroll_up(&mut self) {
        self.scroll = self.scroll.saturating_sub(1);
    }

    pub(super) fn scroll_down(&mut self) {
        self.scroll = self.limit.min(self.scroll + 1);
    }
}
