use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::LadderGame;
use crate::live::{CaptionedBoard, move_counts};
use crate::screen::{Chrome, View};
use crate::text::rung_title;
use crate::widgets::Ui;

impl View for LadderGame {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let Self { rung, live } = self;
        let name = ui.look.accent(rung).into();
        let figures = [name].into_iter().chain(move_counts(ui, &live.game)).collect();
        let idle = Vec::from_iter(self.guidance(ui.context));
        CaptionedBoard { ui, live, figures, idle }.render(area, buffer);
    }

    fn chrome(&self, _: &Ui) -> Chrome {
        Chrome::board(Some(rung_title(self.rung)))
    }
}
