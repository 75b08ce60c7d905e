//! A puzzle of the ladder at the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::app::Climb;
use crate::ui::View;
use crate::ui::live::{CaptionedBoard, counts};

impl Widget for View<'_, Climb> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: Climb { rung, live } } = self;
        let figures =
            [ui.look.accent(rung).into()].into_iter().chain(counts(ui, &live.game)).collect();
        CaptionedBoard { ui, live, figures, task: ui.voice.climb_task(self.of) }
            .render(area, buffer);
    }
}
