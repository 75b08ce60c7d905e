//! The daily puzzle: its calendar and its board.

mod calendar;
mod weeks;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::Daily;

use crate::ui::View;

use crate::ui::live::{CaptionedBoard, counts};
use crate::ui::parts::Paused;
use crate::ui::text::figure;
use crate::words::clock;
pub use weeks::Weeks;

impl Widget for View<'_, Daily> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: Daily { live, .. } } = self;
        if live.is_covered() {
            return Paused { ui, live, so_far: ui.voice.so_far(&live.game) }.render(area, buffer);
        }
        let (figures, task) = (self.figures(), ui.voice.daily_task(self.of));
        CaptionedBoard { ui, live, figures, task }.render(area, buffer);
    }
}

impl View<'_, Daily> {
    fn figures(&self) -> Vec<Line<'static>> {
        let Self { ui, of: Daily { live, is_first_try, date } } = *self;
        let tally = live.game.tally();
        let time = ui.context.shows_clock.then(|| figure(ui.look, "Time", clock(tally.time)));
        let kind = match *is_first_try {
            true => tally.assisted.then_some("Assisted"),
            false if ui.context.can_solve_late(*date) => Some("Late"),
            false => Some("Practice"),
        };
        let kind = kind.map(|it| ui.look.muted(it).into());
        counts(ui, &live.game).into_iter().chain(time).chain(kind).collect()
    }
}
