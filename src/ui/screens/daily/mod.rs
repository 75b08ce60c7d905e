//! The daily puzzle: its calendar, its board, and the lines to share.

mod calendar;
mod share;
mod weeks;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::text;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::app::Daily;
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::live::{aim, between_figures, counts, note, so_far};
use crate::ui::parts::{Caption, CaptionText, Paused};
use crate::ui::text::{figure, join_fitting};
use crate::words::clock;
pub use share::share_text;
pub use weeks::Weeks;

impl Widget for View<'_, Daily> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: Daily { live, .. } } = self;
        if live.is_covered() {
            return Paused { ui, live, so_far: so_far(ui, &live.game) }.render(area, buffer);
        }
        let board = Board { ui, scene: &live.scene(), purpose: Purpose::Playing };
        let rows = Caption::rows_for(ui.size, live.needs_room_for_chain(), live.game.puzzle());
        let [rods, caption] = board.over_words(area, rows);
        let message = note(ui, live).unwrap_or_else(|| CaptionText::Words(self.task()));

        board.render(rods, buffer);
        Caption { size: ui.size, status: vec![self.status(area.width)], message }
            .render(caption, buffer);
    }
}

impl View<'_, Daily> {
    fn status(&self, width: u16) -> Line<'static> {
        let Self { ui, of: Daily { live, is_first_try, .. } } = *self;
        let tally = live.game.tally();
        let time = ui.context.shows_clock.then(|| figure(ui.look, "Time", clock(tally.time)));
        let kind =
            if *is_first_try { tally.assisted.then_some("Assisted") } else { Some("Practice") };
        let kind = kind.map(|it| ui.look.muted(it).into());
        let parts = counts(ui, &live.game).into_iter().chain(time).chain(kind);
        join_fitting(width, between_figures(ui), parts)
    }

    fn task(&self) -> Text<'static> {
        let look = self.ui.look;
        let Daily { live, is_first_try, .. } = self.of;
        let stakes = if *is_first_try {
            "This try counts."
        } else {
            "This is practice, and does not count."
        };
        match live.game.moves() {
            [] => text![look.strong(aim(live.game.puzzle())), look.muted(stakes)],
            _ => Text::default(),
        }
    }
}
