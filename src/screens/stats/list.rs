//! Draws the list of games. Also has `ResultTable`, which other Stats pages use for their lists.

use std::ops::Range;

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Rect};
use ratatui::macros::vertical;
use ratatui::style::Stylize;
use ratatui::text::Span;
use ratatui::widgets::{Row, Table, Widget};

use super::Games;
use super::words::NO_RECORD;
use crate::game::Record;
use crate::humanize::{day, grouped, stopwatch};
use crate::keys::Action;
use crate::text::{Sentence, muted, no_record};
use crate::widgets::Ui;

/// The table's greatest width. Any wider, and a row's cells are too far apart to read together.
pub const WIDEST: u16 = 52;

/// A four-column table with headings. Each column is as wide as its widest cell.
pub struct ResultTable<'a> {
    pub ui: &'a Ui<'a>,
    pub headings: [&'static str; 4],
    pub rows: Vec<[Span<'static>; 4]>,
}

impl Widget for ResultTable<'_> {
    fn render(mut self, area: Rect, buffer: &mut Buffer) {
        self.rows.insert(0, self.headings.map(|name| self.ui.look.muted(name)));
        let width = |column: usize| self.rows.iter().map(|row| row[column].width() as u16).max();
        let widths = [0, 1, 2, 3].map(|column| width(column).unwrap_or(0));
        let table =
            Table::new(self.rows.into_iter().map(Row::new), widths).flex(Flex::SpaceBetween);
        table.render(Rect { width: area.width.min(WIDEST), ..area }, buffer);
    }
}

impl Games {
    pub(super) fn draw_list(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let [_, body] = vertical![==1, *=1].areas(area);
        let in_view = self.in_view(area);
        let rows = in_view.clone().map_while(|row| self.cells(ui, row)).collect();

        ResultTable { ui, headings: ["  When", "Time", "Moves", ""], rows }.render(area, buffer);
        for (place, row) in body.rows().zip(in_view) {
            ui.button(place, Action::Click(row));
            if row == self.row {
                ui.select(place);
            }
        }
    }

    /// What the mark on a time means, if a list in `area` shows one.
    pub(super) fn footnote(&self, area: Rect) -> Option<Sentence> {
        let is_marked = self.in_view(area).filter_map(|row| self.at(row)).any(is_marked);
        is_marked.then(|| muted(format!("{NO_RECORD} No record.")))
    }

    /// The list scrolls by whole pages, so that clicking a row does not move it from under the pointer.
    fn in_view(&self, area: Rect) -> Range<usize> {
        let rows = usize::from(area.height.saturating_sub(1));
        let first = self.row - self.row % rows.max(1);
        first..self.count().min(first + rows)
    }

    fn cells(&self, ui: &Ui, row: usize) -> Option<[Span<'static>; 4]> {
        let game = self.at(row)?;
        let is_selected = row == self.row;
        let (role, verdict) = self.verdict(game);
        let text = |words: String| if is_selected { ui.look.accent(words) } else { words.into() };
        Some([
            text(format!("{} {}", if is_selected { '›' } else { ' ' }, when(game.date, ui))),
            text(
                stopwatch(game.figures.time)
                    + &String::from_iter(is_marked(game).then_some(NO_RECORD)),
            ),
            text(grouped(game.figures.moves)),
            ui.look.span(role, verdict).not_bold(),
        ])
    }
}

fn is_marked(game: Record) -> bool {
    game.is_won() && no_record(&game.figures).is_some()
}

/// `Today 18:02`.
pub fn when(date: Timestamp, ui: &Ui) -> String {
    let (date, today) = (ui.context.local(date), ui.context.today());
    let day = day(date.date(), today);
    let has_room = !ui.size.is_narrow() || date.date() == today;
    if has_room { format!("{day} {}", date.strftime("%H:%M")) } else { day }
}
