//! Draws the keys in columns, with a heading for each group. Keys that work on the screen under the
//! help can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use super::Help;
use crate::keys::{KeyRow, Mode, Scope};
use crate::screen::View;
use crate::text::Role;
use crate::widgets::{Buttons, Ui};

/// The width of a column of keys, including the gap before the next column.
const COLUMN_WIDTH: u16 = 39;
const MOST_COLUMNS: u16 = 3;
/// The width given to the key names in a row, including the space after them.
const KEYS_WIDTH: u16 = 12;

#[derive(Clone, Copy)]
enum Entry {
    Blank,
    Heading(&'static Scope),
    Keys(&'static Scope, &'static KeyRow),
}

impl View for Help {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let [_, below] = vertical![==ui.size.gap(), *=1].areas(area);
        let columns = self.columns((area.width / COLUMN_WIDTH).clamp(1, MOST_COLUMNS));
        let rows = columns.iter().map(Vec::len).max().unwrap_or(0) as u16;
        let page = below.centered_vertically(Constraint::Max(rows));
        let places = Layout::horizontal(vec![COLUMN_WIDTH; columns.len()])
            .flex(Flex::SpaceEvenly)
            .split(page);
        self.limit.set(rows - page.height);

        for (column, place) in columns.iter().zip(places.iter()) {
            for (&entry, row) in column.iter().skip(self.scroll().into()).zip(place.rows()) {
                match entry {
                    // Skip a heading on the last row, where none of its keys would be visible.
                    Entry::Heading(scope) if row.bottom() < page.bottom() => {
                        ui.look.strong(scope.title).render(row, buffer);
                    }
                    Entry::Keys(scope, keys) => self.key_row(ui, scope, keys).render(row, buffer),
                    Entry::Heading(_) | Entry::Blank => {}
                }
            }
        }
        self.draw_scrollbar(ui, page, buffer);
    }
}

impl Help {
    /// Lays out `count` columns, adding each group of keys to the column that is shortest so far.
    fn columns(&self, count: u16) -> Vec<Vec<Entry>> {
        let mut columns = vec![Vec::new(); count.into()];
        for &scope in &self.scopes {
            let Some(column) = columns.iter_mut().min_by_key(|column| column.len()) else { break };
            column.extend((!column.is_empty()).then_some(Entry::Blank));
            column.push(Entry::Heading(scope));
            column.extend(scope.rows.iter().map(|row| Entry::Keys(scope, row)));
        }
        columns
    }

    /// One row of the help: each action's first key, the second keys if they fit, and a description.
    fn key_row<'a>(&self, ui: &'a Ui, scope: &'static Scope, row: &KeyRow) -> Buttons<'a> {
        let mode = Mode(std::slice::from_ref(scope));
        let ranked = |rank: usize| {
            let key_of = move |action| ui.context.keymap.keys(action, mode).get(rank).copied();
            row.actions.iter().filter_map(move |&action| Some((key_of(action)?, action)))
        };
        let mut keys = Buttons::keys(ui, &Vec::from_iter(ranked(0).chain(ranked(1))));
        if keys.width() > KEYS_WIDTH {
            keys = Buttons::keys(ui, &Vec::from_iter(ranked(0)));
        } else if keys.width() == 0 {
            keys.push(ui.look.muted("(no key)"), None);
        }
        keys.describe(" ".repeat(KEYS_WIDTH.saturating_sub(keys.width()).into()) + row.help);
        if self.under.scopes().any(|live| live == scope) { keys } else { keys.without_actions() }
    }

    fn draw_scrollbar(&self, ui: &Ui, page: Rect, buffer: &mut Buffer) {
        let limit = usize::from(self.limit.get());
        let positions = if limit > 0 { limit + 1 } else { 0 };
        let mut state = ScrollbarState::new(positions).position(self.scroll().into());
        let with_margin = Rect { width: page.width + 1, ..page };
        let bar = Scrollbar::new(ScrollbarOrientation::VerticalRight)
            .begin_symbol(None)
            .end_symbol(None)
            .track_symbol(Some("│"))
            .track_style(ui.look.style(Role::Frame))
            .thumb_symbol("┃")
            .thumb_style(ui.look.style(Role::Accent));
        StatefulWidget::render(bar, with_margin, buffer, &mut state);
    }
}
