//! What the game has to say about itself.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{line, text};
use ratatui::widgets::{Clear, Paragraph, Widget};

use crate::app::{AppAction, Key, MIN_WINDOW};
use crate::ui::Ui;
use crate::ui::text::{middle_for, rows_of, wrapped};

/// The most rows that a notice takes, so that one with a long file path does not hide the whole
/// board.
const MOST_ROWS: u16 = 4;

/// The first waiting notice, across the top of its area.
pub struct Notice<'a>(pub &'a Ui<'a>);

impl Notice<'_> {
    pub fn rows(&self, width: u16) -> u16 {
        self.paragraph().map_or(0, |paragraph| rows_of(&paragraph, width).min(MOST_ROWS))
    }

    fn paragraph(&self) -> Option<Paragraph<'_>> {
        let waiting = &self.0.app.notices.waiting;
        let mark = match waiting.len() {
            1 => "! ".into(),
            count => format!("! 1 of {count}: "),
        };
        Some(wrapped(line![self.0.look.bad(mark), waiting.front()?.as_str()]))
    }
}

impl Widget for Notice<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let top = Rect { height: self.rows(area.width).min(area.height), ..area };
        Clear.render(top, buffer);
        self.paragraph().render(top, buffer);
    }
}

pub struct TooSmall<'a>(pub &'a Ui<'a>);

impl Widget for TooSmall<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Ui { look, keymap, .. } = self.0;
        let quit = keymap.key_for(AppAction::Quit).unwrap_or(Key::INTERRUPT);
        let message = wrapped(text![
            look.accent(format!("Hanoi needs {MIN_WINDOW}")),
            format!("This window is {}: too small.", area.as_size()),
            look.muted(format!("Your game is kept. {quit} quits.")),
        ]);
        let middle = middle_for(&message, area);
        message.centered().render(middle, buffer);
    }
}
