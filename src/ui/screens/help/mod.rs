//! Every key, from the keymap, with the groups that are live now first. Those can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::macros::vertical;
use ratatui::text::Span;
use ratatui::widgets::Widget;
use strum::VariantArray;

use crate::app::{Help, KeyGroup, Scope};
use crate::ui::View;
use crate::ui::parts::{Buttons, Scroll};

/// The width of a column of keys, including the gap before the next column.
const COLUMN_WIDTH: u16 = 39;
const MOST_COLUMNS: u16 = 3;
/// What the keys of a row take, with the space after them.
const KEYS_WIDTH: u16 = 12;

/// Columns of rows, side by side.
struct KeyColumns<'a>(Vec<Vec<Row<'a>>>);

enum Row<'a> {
    Blank,
    Heading(Span<'static>),
    Keys(Buttons<'a>),
}

impl Widget for View<'_, Help> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: &Help { scroll, .. } } = self;
        let [_, below] = vertical![==ui.size.gap(), *=1].areas(area);
        let mut content = self.columns((area.width / COLUMN_WIDTH).clamp(1, MOST_COLUMNS));
        let rows = content.0.iter().map(Vec::len).max().unwrap_or(0) as u16;

        let place = below.centered_vertically(Constraint::Max(rows));
        let last_in_view = scroll.saturating_add(place.height).saturating_sub(1);
        content.hide_heading_on(last_in_view.into());
        Scroll { ui, scroll, rows, content }.render(place, buffer);
    }
}

impl<'a> View<'a, Help> {
    /// Each scope goes under the column that is shortest so far.
    fn columns(&self, count: u16) -> KeyColumns<'a> {
        let ui = self.ui;
        let live = self.of.of.scopes();
        let others = Scope::VARIANTS.iter().filter(|scope| !live.contains(scope));
        let mut columns: Vec<Vec<Row>> = (0..count).map(|_| Vec::new()).collect();
        for &scope in live.iter().chain(others) {
            let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) else { break };
            if !column.is_empty() {
                column.push(Row::Blank);
            }
            column.push(Row::Heading(ui.look.strong(scope)));
            column.extend(ui.keymap.groups_in(scope).map(|group| self.row(group)).map(Row::Keys));
        }
        KeyColumns(columns)
    }

    /// A group's first keys, as many of its others as fit, and what they do.
    fn row(&self, group: &KeyGroup) -> Buttons<'a> {
        let keys_up_to = |last_rank: usize| {
            let ranked = |rank| {
                group.bindings.iter().filter_map(move |it| Some((*it.keys.get(rank)?, it.action)))
            };
            Buttons::keys(self.ui, &(0..=last_rank).flat_map(ranked).collect::<Vec<_>>())
        };
        let mut row = Some(keys_up_to(1))
            .filter(|row| row.width() <= KEYS_WIDTH)
            .unwrap_or_else(|| keys_up_to(0));
        if row.width() == 0 {
            row.push(self.ui.look.muted("(no key)"), None);
        }
        let padding = " ".repeat(KEYS_WIDTH.saturating_sub(row.width()).into());
        row.describe(padding + group.help);
        row
    }
}

impl KeyColumns<'_> {
    /// On the last row in view, a heading would have none of its keys under it.
    fn hide_heading_on(&mut self, last_row: usize) {
        for row in self.0.iter_mut().filter_map(|column| column.get_mut(last_row)) {
            if matches!(row, Row::Heading(_)) {
                *row = Row::Blank;
            }
        }
    }
}

impl Widget for Row<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self {
            Self::Blank => {}
            Self::Heading(heading) => heading.render(area, buffer),
            Self::Keys(keys) => keys.render(area, buffer),
        }
    }
}

impl Widget for KeyColumns<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let places = Layout::horizontal(vec![COLUMN_WIDTH; self.0.len()])
            .flex(Flex::SpaceEvenly)
            .split(area);
        for (column, place) in self.0.into_iter().zip(places.iter()) {
            column.into_iter().zip(place.rows()).for_each(|(row, place)| row.render(place, buffer));
        }
    }
}
