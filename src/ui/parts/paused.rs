use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{line, text};
use ratatui::widgets::Widget;

use super::invitation;
use crate::app::{LiveGame, PauseAction};
use crate::ui::Ui;
use crate::ui::text::{middle_for, wrapped};

/// What takes the board's place while its clock stands still.
pub struct Paused<'a> {
    pub ui: &'a Ui<'a>,
    pub live: &'a LiveGame,
    /// How the game stands.
    pub so_far: String,
}

impl Widget for Paused<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, live, so_far } = &self;
        let look = self.ui.look;
        let way_on = match live.clock.is_paused {
            true => invitation(ui, PauseAction::Resume, "to go on"),
            false => line!["Come back to this window to go on."],
        };
        let words = wrapped(text![look.accent("Paused"), look.strong(so_far), "", way_on,]);

        let middle = middle_for(&words, area);
        words.centered().render(middle, buffer);
        ui.button(area, PauseAction::Resume);
    }
}
