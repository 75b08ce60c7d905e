//! A puzzle of the ladder at the board.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::app::Climb;
use crate::sentences::Message;
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::live::{between_figures, counts};
use crate::ui::parts::Caption;
use crate::ui::text::join_fitting;

impl Widget for View<'_, Climb> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: Climb { rung, live } } = self;
        let board = Board { ui, scene: &live.scene(), purpose: Purpose::Playing };
        let rows = Caption::rows_for(ui.size, live.needs_room_for_chain(), rung.puzzle());
        let [rods, caption] = board.over_words(area, rows);

        let figures = [ui.look.accent(rung).into()].into_iter().chain(counts(ui, &live.game));
        let status = vec![join_fitting(area.width, between_figures(ui), figures)];
        let message = ui.voice.note(live, live.note.as_ref());
        let message = message.unwrap_or_else(|| Message::Words(ui.voice.climb_task(self.of)));

        board.render(rods, buffer);
        Caption { ui, status, message }.render(caption, buffer);
    }
}
