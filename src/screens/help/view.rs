//! Draws the help: the rule, the keys in columns, and a line on the mouse. Each key can be clicked.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::{Scrollbar, ScrollbarOrientation, ScrollbarState, StatefulWidget, Widget};

use super::Help;
use crate::keys::{EVERYWHERE, KeyRow};
use crate::puzzle::{DiskCount, Puzzle};
use crate::screen::View;
use crate::text::{ONE_RULE, Role};
use crate::widgets::{Board, Buttons, Purpose, Scene, Ui, rows_of, section, wrapped};

const AIM: &str = "Move every disk to the goal, one at a time.";
const MOUSE: &str = "With a mouse, drag a disk, or click a rod, a tab or any key that is shown.";

/// The width of a column of keys, including the gap before the next column.
const COLUMN_WIDTH: u16 = 39;
/// The width given to the key names in a row, including the space after them.
const KEYS_WIDTH: u16 = 12;

/// One row of the list of keys.
enum Entry {
    Blank,
    Heading(&'static str),
    /// The keys to show side by side, one in each column.
    Keys(Vec<&'static KeyRow>),
}

impl View for Help {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let (columns, gap) = ((area.width / COLUMN_WIDTH).clamp(1, 2), ui.size.gap());
        let width = area.width.min(2 * COLUMN_WIDTH);
        let entries = self.entries(columns.into());
        let rule = wrapped(ui.look.strong(format!("{AIM} {ONE_RULE}")));
        let mouse = ui.context.takes_mouse.then(|| wrapped(ui.look.muted(MOUSE)));
        let above = rows_of(&rule, width);
        let below = mouse.as_ref().map_or(0, |mouse| rows_of(mouse, width));

        let [_, area] = vertical![==gap, *=1].areas(area);
        let scene = &Scene::still(Puzzle::classic(DiskCount::USUAL));
        let rows = above + gap + entries.len() as u16 + gap + below;
        let page = Board { ui, scene, purpose: Purpose::Picture }.illustrate(rows, area, buffer);
        let page = page.centered_horizontally(Constraint::Max(width));
        let [top, list, bottom] = vertical![==above, *=1, ==below].spacing(gap).areas(page);

        rule.render(top, buffer);
        self.draw_list(ui, &entries, columns, list, buffer);
        mouse.render(bottom, buffer);
    }
}

impl Help {
    /// The keys of the screen under the help, and then those that work everywhere. Each group reads down
    /// its first column and then down the next.
    fn entries(&self, columns: usize) -> Vec<Entry> {
        let group = |title, keys: Vec<&'static KeyRow>| {
            let rows = keys.len().div_ceil(columns);
            let across =
                move |row| Entry::Keys(keys.iter().copied().skip(row).step_by(rows).collect());
            [Entry::Heading(title)].into_iter().chain((0..rows).map(across))
        };
        group("On this screen", self.under.own_rows().collect())
            .chain([Entry::Blank])
            .chain(group(EVERYWHERE.title, EVERYWHERE.rows.iter().collect()))
            .collect()
    }

    fn draw_list(&self, ui: &Ui, entries: &[Entry], columns: u16, area: Rect, buffer: &mut Buffer) {
        self.limit.set((entries.len() as u16).saturating_sub(area.height));
        for (entry, row) in entries.iter().skip(self.scroll().into()).zip(area.rows()) {
            match entry {
                Entry::Blank => {}
                Entry::Heading(title) => section(ui, title).render(row, buffer),
                Entry::Keys(keys) => {
                    let places = Layout::horizontal(vec![COLUMN_WIDTH; columns.into()]).split(row);
                    for (keys, &place) in keys.iter().zip(places.iter()) {
                        self.key_row(ui, keys).render(place, buffer);
                    }
                }
            }
        }
        self.draw_scrollbar(ui, area, buffer);
    }

    /// One row of the help: each action's first key, the second keys if they fit, and a description.
    fn key_row<'a>(&self, ui: &'a Ui, row: &KeyRow) -> Buttons<'a> {
        let ranked = |rank: usize| {
            let key_of =
                move |action| ui.context.keymap.keys(action, self.under).get(rank).copied();
            row.actions.iter().filter_map(move |&action| Some((key_of(action)?, action)))
        };
        let mut keys = Buttons::keys(ui, &Vec::from_iter(ranked(0).chain(ranked(1))));
        if keys.width() > KEYS_WIDTH {
            keys = Buttons::keys(ui, &Vec::from_iter(ranked(0)));
        } else if keys.width() == 0 {
            keys.push(ui.look.muted("(no key)"), None);
        }
        keys.describe(" ".repeat(KEYS_WIDTH.saturating_sub(keys.width()).into()) + row.help);
        keys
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
