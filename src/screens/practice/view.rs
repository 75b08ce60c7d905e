//! Draws the Practice menu: the lessons and drills, the solving methods, and what to do next.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::macros::{horizontal, line, text, vertical};
use ratatui::text::Text;
use ratatui::widgets::{List, ListState, Paragraph, StatefulWidget, Widget};

use super::Practice;
use super::words::{METHODS, lesson_in, row_state};
use crate::coach::lessons;
use crate::keys::Action;
use crate::places::{Activity, Tab};
use crate::screen::View;
use crate::text::Role;
use crate::widgets::{Board, Purpose, Scene, Ui, open_section, wrapped};

/// The menu's width: room for the longest lesson title, its number and a `✓ done` label.
const LIST_WIDTH: u16 = 38;
const METHOD_WIDTH: u16 = 39;
/// The rows of one method's panel: a title, a gap and four steps.
const METHOD_ROWS: u16 = 6;
const MOST_PREVIEW_ROWS: u16 = 20;

impl View for Practice {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        if ui.size.is_compact() {
            self.draw_compact(ui, area, buffer);
        } else {
            self.draw_in_full(ui, area, buffer);
        }
    }
}

impl Practice {
    fn draw_compact(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let list_rows: u16 = Self::rows().into_iter().map(|row| row_height(ui, row)).sum();
        let (_, panel) = self.panels(ui, 1).remove(0);
        let column = area.centered_horizontally(Constraint::Max(LIST_WIDTH));
        let [next, list, about, method] = vertical![==1, <=list_rows, ==2, ==METHOD_ROWS - 2]
            .spacing(ui.size.gap())
            .flex(Flex::Center)
            .areas(column);

        ui.next_step(Tab::Practice).render(next, buffer);
        self.draw_list(ui, list, buffer);
        self.about(ui).render(about, buffer);
        panel.render(method, buffer);
    }

    /// Draws the menu beside the solving methods. A tall window also previews the selected puzzle.
    fn draw_in_full(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let gap = if ui.size.is_tall() { 8 } else { 1 };
        let column = area.centered_horizontally(Constraint::Max(
            LIST_WIDTH + gap + METHOD_WIDTH + 8 * u16::from(ui.size.is_large()),
        ));
        let preview_rows = if ui.size.is_tall() { MOST_PREVIEW_ROWS } else { 0 };
        let [preview, next, main, about] =
            vertical![<=preview_rows, ==1, ==2 * METHOD_ROWS + 1, ==2]
                .spacing(1)
                .flex(Flex::Center)
                .areas(column);
        let [list, side] =
            horizontal![<=LIST_WIDTH - 2, ==METHOD_WIDTH].flex(Flex::SpaceBetween).areas(main);
        let places: [Rect; 2] = Layout::vertical([METHOD_ROWS; 2]).spacing(1).areas(side);

        Board { ui, scene: &self.preview(ui), purpose: Purpose::Picture }.render(preview, buffer);
        ui.next_step(Tab::Practice).render(next, buffer);
        self.draw_list(ui, list, buffer);
        self.about(ui).render(about, buffer);
        for ((title, panel), place) in self.panels(ui, METHODS.len()).into_iter().zip(places) {
            let inside = open_section(ui, title, place, buffer);
            // Extend the panel over its right margin, so that a long drill score fits.
            panel.render(Rect { width: place.right() - inside.x, ..inside }, buffer);
        }
    }

    fn about(&self, ui: &Ui) -> Paragraph<'static> {
        wrapped(ui.look.line(self.row_about(self.selected(ui.context))))
    }

    /// A title and text for each of the first `methods` solving methods. While the drills row is
    /// selected, the player's drill scores replace the last panel.
    fn panels(&self, ui: &Ui, methods: usize) -> Vec<(&'static str, Text<'static>)> {
        let mut panels: Vec<_> = METHODS[..methods]
            .iter()
            .map(|&(title, steps)| (title, Text::from_iter(steps)))
            .collect();
        let scores = self.progress.drill_lines();
        if self.selected(ui.context) == Activity::Drills && !scores.is_empty() {
            // The names are not padded to one width, which would leave no room for long scores.
            let row = |(name, score): (&str, String)| line![ui.look.muted(name), " ", score];
            panels[methods - 1] = ("Your drills", scores.into_iter().map(row).collect());
        }
        panels
    }

    fn draw_list(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let rows = Self::rows();
        let mut state = ListState::default()
            .with_selected(rows.iter().position(|&row| row == self.selected(ui.context)));
        let list =
            List::new(rows.iter().map(|&row| self.entry(ui, row, area.width))).scroll_padding(1);
        StatefulWidget::render(list, area, buffer, &mut state);

        let mut y = area.y;
        for &row in rows.iter().skip(state.offset()) {
            let height = row_height(ui, row);
            let place = Rect { y, height, ..area }.intersection(area);
            ui.button(place, Action::Begin(row));
            if row == self.selected(ui.context) {
                ui.select(place);
            }
            y += height;
        }
    }

    fn entry(&self, ui: &Ui, row: Activity, width: u16) -> Text<'static> {
        let is_chosen = row == self.selected(ui.context);
        let mark = if is_chosen { '›' } else { ' ' };
        let state = ui.look.line(row_state(row, &ui.context.history));
        let room = usize::from(width).saturating_sub(state.width() + 1);
        let number = match row {
            Activity::Lesson(index) if !lessons()[index].extra => (index + 1).to_string(),
            _ => " ".into(),
        };
        let name = format!("{mark} {number} {}", self.row_name(row));
        let mut heading = line![format!("{name:<room$}")];
        heading.extend(state);
        heading.push_span(" ");
        if is_chosen {
            heading = ui.look.span(Role::Highlight, heading).into();
        }
        let mut entry = text![heading];
        entry.lines.resize(row_height(ui, row).into(), line![]);
        entry
    }

    /// The picture for the selected row: a lesson's last step, or a scramble for the drills.
    fn preview(&self, ui: &Ui) -> Scene {
        let step = lesson_in(self.selected(ui.context)).and_then(|lesson| lesson.steps.last());
        step.map_or_else(Scene::sample, |step| Scene::still(step.puzzle))
    }
}

/// The height of a menu row. The last core lesson and the last optional lesson have a gap below them,
/// except in a short window.
fn row_height(ui: &Ui, row: Activity) -> u16 {
    let is_extra = |index: usize| lessons().get(index).map(|lesson| lesson.extra);
    let ends_group =
        matches!(row, Activity::Lesson(index) if is_extra(index) != is_extra(index + 1));
    1 + if ends_group { ui.size.gap() } else { 0 }
}
