//! How a round of drills went.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use crate::app::DrillsReport;
use crate::ui::View;
use crate::ui::card::Card;
use crate::ui::text::{rows_of, wrapped};

impl Widget for View<'_, DrillsReport> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: DrillsReport(report) } = self;
        let card = Card { ui, words: ui.voice.round_card(report) };
        let advice = wrapped(report.advice.as_str());
        let column = area.centered_horizontally(Constraint::Max(card.size().width + 4));
        // This card has only one row of facts, so the advice can move up.
        let [top, words] = vertical![==card.size().height - 1, ==rows_of(&advice, column.width)]
            .flex(Flex::Center)
            .areas(column);

        card.render(top, buffer);
        advice.render(words, buffer);
    }
}
