//! The daily puzzle: its calendar and its board.

mod calendar;
mod weeks;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::Daily;
use crate::sentences::Message;
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::live::{between_figures, counts};
use crate::ui::parts::{Caption, Paused};
use crate::ui::text::{figure, join_fitting};
use crate::words::clock;
pub use weeks::Weeks;

impl Widget for View<'_, Daily> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: Daily { live, .. } } = self;
        if live.is_covered() {
            return Paused { ui, live, so_far: ui.voice.so_far(&live.game) }.render(area, buffer);
        }
        let board = Board { ui, scene: &live.scene(), purpose: Purpose::Playing };
        let rows = Caption::rows_for(ui.size, live.needs_room_for_chain(), live.game.puzzle());
        let [rods, caption] = board.over_words(area, rows);
        let message = ui.voice.note(live, live.note.as_ref());
        let message = message.unwrap_or_else(|| Message::Words(ui.voice.daily_task(self.of)));

        board.render(rods, buffer);
        Caption { ui, status: vec![self.status(area.width)], message }.render(caption, buffer);
    }
}

impl View<'_, Daily> {
    fn status(&self, width: u16) -> Line<'static> {
        let Self { ui, of: Daily { live, is_first_try, date } } = *self;
        let tally = live.game.tally();
        let time = ui.context.shows_clock.then(|| figure(ui.look, "Time", clock(tally.time)));
        let kind = match *is_first_try {
            true => tally.assisted.then_some("Assisted"),
            false if ui.context.can_solve_late(*date) => Some("Late"),
            false => Some("Practice"),
        };
        let kind = kind.map(|it| ui.look.muted(it).into());
        let parts = counts(ui, &live.game).into_iter().chain(time).chain(kind);
        join_fitting(width, between_figures(ui), parts)
    }
}
