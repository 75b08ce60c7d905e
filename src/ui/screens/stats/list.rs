//! The list of games, and the table that the other lists share.

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::macros::vertical;
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::{Row, Table, Widget};

use crate::app::{ListAction, Stats};
use crate::sentences::outcome;
use crate::ui::{Ui, View};
use crate::words::{day, grouped, stopwatch};

/// Further apart than this, the cells of a row no longer read as one.
pub const WIDEST: u16 = 52;

impl View<'_, Stats> {
    /// The games of a category, latest first. Only the rows in view are made.
    pub(super) fn render_list(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: stats } = *self;
        let selected = stats.selected;
        let [_, body] = vertical![==1, *=1].areas(area);
        // The list turns a page at a time, so that a row stays under the mouse that clicks it.
        let first = selected - selected % usize::from(body.height.max(1));
        let in_view = first..stats.row_count().min(first + usize::from(body.height));

        let headings = ["  When", "Time", "Moves", ""].map(|name| ui.look.muted(name));
        let rows = [headings].into_iter().chain(in_view.clone().map_while(|row| self.cells(row)));
        render_table(&rows.map(Vec::from).collect::<Vec<_>>(), area, buffer);

        for (place, row) in body.rows().zip(in_view) {
            ui.button(place, ListAction::Choose(row));
            if row == selected {
                ui.select(place);
            }
        }
    }

    fn cells(&self, row: usize) -> Option<[Span<'static>; 4]> {
        let look = self.ui.look;
        let stats = self.of;
        let entry = stats.entry_at(row)?;
        let is_selected = row == stats.selected;
        let (role, outcome) = outcome(stats, entry);
        let text = |words: String| if is_selected { look.accent(words) } else { words.into() };
        Some([
            text(format!("{} {}", if is_selected { '›' } else { ' ' }, when(self.ui, entry.date))),
            text(stopwatch(entry.figures.time)),
            text(grouped(entry.figures.moves)),
            look.span(role, outcome).not_bold(),
        ])
    }
}

/// `Today 18:02`.
pub fn when(ui: &Ui, date: Timestamp) -> String {
    let date = ui.context.local(date);
    let today = ui.context.today();
    let day = day(date.date(), today);
    let has_room = !ui.size.is_narrow() || date.date() == today;
    if has_room { format!("{day} {}", date.strftime("%H:%M")) } else { day }
}

/// Columns as wide as their cells, spread over the width of a list.
pub fn render_table(rows: &[Vec<Span<'static>>], area: Rect, buffer: &mut Buffer) {
    let width = |column: usize| rows.iter().map(|row| row[column].width() as u16).max();
    let widths = (0..rows[0].len()).filter_map(width).map(Constraint::Length);
    let table = Table::new(rows.iter().map(|cells| Row::new(cells.clone())), widths);
    table.flex(Flex::SpaceBetween).render(Rect { width: area.width.min(WIDEST), ..area }, buffer);
}
