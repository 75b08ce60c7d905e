use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{line, text};
use ratatui::widgets::Widget;

use crate::app::{App, PlayAction};
use crate::ui::Ui;
use crate::ui::text::{middle_for, wrapped};
use crate::words::{counted, running};

/// What takes the board's place while its clock stands still.
pub struct Paused<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
}

impl Widget for Paused<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, app } = self;
        let (look, game, clock) = (ui.look, app.games.game(), app.play.clock);
        let mut so_far = counted(game.moves().len() as u64, "move");
        if !clock.is_hidden {
            so_far += &format!(", clock at {}", running(game.tally().time));
        }
        let way_on = match ui.keymap.key_for(PlayAction::Resume) {
            _ if !clock.is_paused => line!["Come back to this window to go on."],
            Some(key) => line!["Press ", look.key(key), " to go on."],
            None => line!["Click to go on."],
        };
        let words = wrapped(text![
            look.accent("Paused"),
            look.strong(so_far),
            "",
            look.muted("The board is hidden while the clock stands still."),
            way_on,
        ]);

        let middle = middle_for(&words, area);
        words.centered().render(middle, buffer);
        ui.button(area, PlayAction::Resume);
    }
}
