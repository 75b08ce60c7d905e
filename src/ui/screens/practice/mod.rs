//! Everything that there is to practise, with the method and what to do next.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Layout, Rect};
use ratatui::macros::{horizontal, line, text, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use crate::app::{Activity, AppAction, Practice, Scene};
use crate::coach::lessons;
use crate::puzzle::{DiskCount, Position, Puzzle, Rod};
use crate::sentences::{METHODS, Role};
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::parts::{NextStep, open_section};
use crate::ui::text::wrapped;

/// Room for the longest title, with its number and its state.
const LIST_WIDTH: u16 = 38;
const METHOD_WIDTH: u16 = 39;
/// A title, a gap and four steps.
const METHOD_ROWS: u16 = 6;
const MOST_PREVIEW_ROWS: u16 = 20;

impl Widget for View<'_, Practice> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.ui.size.is_compact() {
            self.render_compact(area, buffer);
        } else {
            self.render_in_full(area, buffer);
        }
    }
}

impl View<'_, Practice> {
    fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let [(_, steps), _] = METHODS;
        let column = area.centered_horizontally(Constraint::Max(LIST_WIDTH));
        let [next, list, about, method] =
            vertical![==1, <=self.list_rows(), ==2, ==steps.len() as u16]
                .spacing(self.ui.size.gap())
                .flex(Flex::Center)
                .areas(column);

        NextStep(self.ui).render(next, buffer);
        self.render_list(list, buffer);
        wrapped(self.about(self.chosen())).render(about, buffer);
        Text::from_iter(steps).render(method, buffer);
    }

    /// A tall window has a picture of what is chosen.
    fn render_in_full(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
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

        Board { ui, scene: &self.preview(), purpose: Purpose::Picture }.render(preview, buffer);
        NextStep(self.ui).render(next, buffer);
        self.render_list(list, buffer);
        wrapped(self.about(self.chosen())).render(about, buffer);
        for ((title, steps), place) in METHODS.into_iter().zip(places) {
            let inside = open_section(ui, title, place, buffer);
            Text::from_iter(steps).render(inside, buffer);
        }
    }

    fn chosen(&self) -> Activity {
        self.of.chosen(self.ui.context)
    }

    fn about(&self, row: Activity) -> Line<'static> {
        self.ui.look.line(self.ui.voice.row_about(self.of, row))
    }

    fn render_list(&self, area: Rect, buffer: &mut Buffer) {
        let rows = Practice::rows();
        let mut state =
            ListState::default().with_selected(rows.iter().position(|&it| it == self.chosen()));
        let list = List::new(rows.iter().map(|&row| self.entry(row, area.width))).scroll_padding(1);
        StatefulWidget::render(list, area, buffer, &mut state);

        let mut y = area.y;
        for &row in rows.iter().skip(state.offset()) {
            let height = self.rows_of(row);
            let place = Rect { y, height, ..area }.intersection(area);
            self.ui.button(place, AppAction::Begin(row));
            if row == self.chosen() {
                self.ui.select(place);
            }
            y += height;
        }
    }

    fn list_rows(&self) -> u16 {
        Practice::rows().into_iter().map(|row| self.rows_of(row)).sum()
    }

    /// Any but a short window has a gap after the core lessons, and after the extras.
    fn rows_of(&self, row: Activity) -> u16 {
        let is_extra = |index: usize| lessons().get(index).map(|lesson| lesson.extra);
        let ends_group =
            matches!(row, Activity::Lesson(index) if is_extra(index) != is_extra(index + 1));
        1 + if ends_group { self.ui.size.gap() } else { 0 }
    }

    fn entry(&self, row: Activity, width: u16) -> Text<'static> {
        let is_chosen = row == self.chosen();
        let mark = if is_chosen { '›' } else { ' ' };
        let state = self.ui.look.line(self.ui.voice.row_state(row));
        let room = usize::from(width).saturating_sub(state.width() + 1);
        let number = match row {
            Activity::Lesson(index) if !lessons()[index].extra => (index + 1).to_string(),
            _ => " ".into(),
        };
        let name = format!("{mark} {number} {}", self.ui.voice.row_name(self.of, row));
        let mut heading = line![format!("{name:<room$}")];
        heading.extend(state);
        heading.push_span(" ");
        if is_chosen {
            heading = self.ui.look.span(Role::Highlight, heading).into();
        }
        let mut entry = text![heading];
        entry.lines.resize(self.rows_of(row).into(), line![]);
        entry
    }

    /// Where a lesson's last step starts, or some scattered disks.
    fn preview(&self) -> Scene {
        let scattered = Position::from_fn(DiskCount::clamped(5), |disk| {
            Rod::ALL[usize::from(disk.number() % 3)]
        });
        let scramble = Puzzle::classic(scattered.disk_count()).starting_at(scattered);
        let puzzle = match self.chosen() {
            Activity::Lesson(index) => {
                lessons()[index].steps.last().map_or(scramble, |step| step.puzzle)
            }
            _ => scramble,
        };
        Scene::still(puzzle)
    }
}
