use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::app::{App, AppAction, KeyHint, ListAction, Mode, Tab};
use crate::ui::Ui;
use crate::ui::parts::Buttons;

const BETWEEN_HINTS: &str = "  ";

/// As many key hints as fit, and always the way to the rest.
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

        let can_scroll = self.ui.drawn().scroll_limit > 0;
        let scroll = KeyHint::new(ListAction::Down, "scroll").when(can_scroll);
        let mut row = Buttons::new(self.ui);
        for hint in scroll.into_iter().chain(self.app.key_hints()) {
            if let Some(entry) = self.entry(hint).filter(|entry| entry.width() <= room) {
                room -= entry.width();
                row.append(entry);
            }
        }
        pinned.into_iter().for_each(|entry| row.append(entry));
        row
    }

    fn pinned(&self) -> impl Iterator<Item = KeyHint> {
        let Self { ui, app } = self;
        let is_typing = app.mode() == Mode::Typing;
        // Watch has more keys than a regular footer holds.
        let has_room = if app.tab == Tab::Watch { ui.size.is_wide() } else { !ui.size.is_narrow() };
        let help = KeyHint::new(AppAction::Help, "help").when(!is_typing && app.help.is_none());
        let quit = KeyHint::new(AppAction::Quit, "quit").when(!is_typing && has_room);
        help.into_iter().chain(quit)
    }

    /// `+ - disks`, unless the player has left the action without a key.
    fn entry(&self, hint: KeyHint) -> Option<Buttons<'a>> {
        let keys = self.ui.keymap.keys_around(hint.action);
        let mut entry = Buttons::keys(self.ui, &keys);
        entry.describe(hint.words);
        entry.push(BETWEEN_HINTS, None);
        (!keys.is_empty()).then_some(entry)
    }
}
