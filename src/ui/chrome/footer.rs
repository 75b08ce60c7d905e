//! The bottom row: the keys that matter now.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::app::{AnyScreen, AppAction, KeyHint, ListAction, Mode};
use crate::ui::Ui;
use crate::ui::parts::Buttons;

const BETWEEN_HINTS: &str = "  ";

/// As many key hints as fit, and always the way to the rest.
pub struct Footer<'a>(pub &'a Ui<'a>);

impl Widget for Footer<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut row = Buttons::new(self.0);
        if self.0.app.notices.not_saving.is_some() {
            row.push(self.0.look.bad("not saving  "), None);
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

        let can_scroll = self.0.drawn().scroll_limit > 0;
        let scroll = KeyHint::new(ListAction::Down, "scroll").when(can_scroll);
        let mut row = Buttons::new(self.0);
        for hint in scroll.into_iter().chain(self.0.app.key_hints()) {
            if let Some(entry) = self.entry(hint).filter(|entry| entry.width() <= room) {
                room -= entry.width();
                row.append(entry);
            }
        }
        pinned.into_iter().for_each(|entry| row.append(entry));
        row
    }

    fn pinned(&self) -> impl Iterator<Item = KeyHint> {
        let (ui, app) = (self.0, self.0.app);
        let is_typing = app.mode() == Mode::Typing;
        // Watch has more keys than a regular footer holds.
        let has_room =
            if app.mode() == Mode::Watching { ui.size.is_wide() } else { !ui.size.is_narrow() };
        let is_in_help = matches!(app.screen(), AnyScreen::Help(_));
        let help = KeyHint::new(AppAction::Help, "help").when(!is_typing && !is_in_help);
        let quit = KeyHint::new(AppAction::Quit, "quit").when(!is_typing && has_room);
        help.into_iter().chain(quit)
    }

    /// `+ - disks`, unless the player has left the action without a key.
    fn entry(&self, hint: KeyHint) -> Option<Buttons<'a>> {
        let keys = self.0.keymap.keys_around(hint.action);
        let mut entry = Buttons::keys(self.0, &keys);
        entry.describe(hint.words);
        entry.push(BETWEEN_HINTS, None);
        (!keys.is_empty()).then_some(entry)
    }
}
