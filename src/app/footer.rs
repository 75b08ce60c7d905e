//! The bottom row: hints for the keys that currently apply.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::App;
use crate::keys::{Action, KeyHint, hint};
use crate::widgets::{Buttons, Ui};

const BETWEEN_HINTS: &str = "  ";

pub struct Footer<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
}

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut row = Buttons::new(self.ui);
        if self.app.notices.not_saving.is_some() {
            row.push(self.ui.look.bad("not saving  "), None);
        }
        row.append(self.hints(area.width.saturating_sub(row.width())));
        row.render(area, buffer);
    }
}

impl<'a> Footer<'a> {
    fn hints(&self, width: u16) -> Buttons<'a> {
        let pinned: Vec<Buttons> = self.pinned().filter_map(|hint| self.entry(hint)).collect();
        // The last entry needs no gap after it.
        let room = width + BETWEEN_HINTS.len() as u16;
        let mut room = room.saturating_sub(pinned.iter().map(Buttons::width).sum());

        let mut row = Buttons::new(self.ui);
        for hint in self.app.key_hints() {
            if let Some(entry) = self.entry(hint).filter(|entry| entry.width() <= room) {
                room -= entry.width();
                row.append(entry);
            }
        }
        pinned.into_iter().for_each(|entry| row.append(entry));
        row
    }

    /// The hints for help and quit, if they apply. They end the row, but get room before the rest.
    fn pinned(&self) -> impl Iterator<Item = KeyHint> {
        let help = hint(Action::Help, "help").when(self.app.overlay.is_none());
        let quit = hint(Action::Quit, "quit").when(!self.ui.size.is_narrow());
        let is_typing = self.ui.context.mode.is_typing();
        [help, quit].into_iter().filter(move |hint| hint.applies && !is_typing)
    }

    /// One hint: its keys (`+ -`), then its label (`disks`). `None` if all its keys are unbound.
    fn entry(&self, hint: KeyHint) -> Option<Buttons<'a>> {
        let keys = self.ui.context.keymap.keys_around(hint.action, self.ui.context.mode);
        let mut entry = Buttons::keys(self.ui, &keys);
        entry.describe(hint.words);
        entry.push(BETWEEN_HINTS, None);
        (!keys.is_empty()).then_some(entry)
    }
}
