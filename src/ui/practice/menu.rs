//! The lessons and the drills, with a preview of the chosen one.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::macros::{horizontal, line, text, vertical};
use ratatui::text::{Span, Text};
use ratatui::widgets::{List, ListState, StatefulWidget, Widget};

use crate::app::{ListAction, Scene, best_next};
use crate::coach::{Progress, lessons};
use crate::puzzle::{DiskCount, Position, Rod};
use crate::ui::Ui;
use crate::ui::board::{Board, Purpose};
use crate::ui::look::Role;
use crate::ui::parts::{panel, title};
use crate::ui::text::wrapped;
use crate::words::counted;

/// Room for the longest title, with its number and its state.
const LIST_WIDTH: u16 = 40;
/// Room for what a lesson is about, under its title.
const FULL_LIST_WIDTH: u16 = 78;
/// A title, what it is about, and a gap.
const FULL_ENTRY_ROWS: u16 = 3;

#[derive(Clone, Copy)]
pub struct Menu<'a> {
    pub ui: &'a Ui<'a>,
    pub progress: &'a Progress,
    pub chosen: usize,
}

impl Widget for Menu<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.ui.size.is_compact() {
            self.render_compact(area, buffer);
        } else {
            self.render_with_preview(area, buffer);
        }
    }
}

impl Menu<'_> {
    fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let column =
            area.centered(Constraint::Max(LIST_WIDTH), Constraint::Max(self.list_rows() + 4));
        let [list, _, about] = vertical![==self.list_rows(), ==1, *=1].areas(column);

        self.render_list(list, buffer);
        wrapped(self.about(self.chosen)).centered().render(about, buffer);
    }

    fn render_with_preview(&self, area: Rect, buffer: &mut Buffer) {
        let (ui, look, frame) = (self.ui, self.ui.look, panel(self.ui.look));
        let (list_width, about_rows) =
            if self.is_full() { (FULL_LIST_WIDTH, 0) } else { (LIST_WIDTH, 1) };
        let [rule, main, about] = vertical![==2, <=self.list_rows() + 4, ==about_rows]
            .spacing(1)
            .flex(Flex::Center)
            .areas(area);
        let [left, right] = horizontal![==list_width + 4, *=1].spacing(1).areas(main);
        let list = frame.inner(left).centered_vertically(Constraint::Length(self.list_rows()));
        let picture = frame.inner(right);

        let words = text![
            look.strong("One rule solves every position:"),
            look.accent("find the largest misplaced disk, and clear its way."),
        ];
        words.centered().render(rule, buffer);
        frame.clone().title(title(look, Role::Strong, "Lessons and drills")).render(left, buffer);
        self.render_list(list, buffer);
        frame.title(title(look, Role::Strong, self.name(self.chosen))).render(right, buffer);
        Board { ui, scene: &self.preview(), purpose: Purpose::Picture }.render(picture, buffer);
        wrapped(self.about(self.chosen)).centered().render(about, buffer);
    }

    fn render_list(&self, area: Rect, buffer: &mut Buffer) {
        let rows = 0..=lessons().len();
        let mut state = ListState::default().with_selected(Some(self.chosen));
        let list = List::new(rows.clone().map(|row| self.entry(row, area.width)));
        StatefulWidget::render(list, area, buffer, &mut state);

        let height = self.entry_rows();
        for (top, row) in area.rows().step_by(height.into()).zip(rows.skip(state.offset())) {
            self.ui.button(Rect { height, ..top }.intersection(area), ListAction::Choose(row));
        }
    }

    /// Whether every entry says what it is about.
    fn is_full(&self) -> bool {
        self.ui.size.is_large()
    }

    fn entry_rows(&self) -> u16 {
        if self.is_full() { FULL_ENTRY_ROWS } else { 1 }
    }

    fn list_rows(&self) -> u16 {
        (lessons().len() as u16 + 1) * self.entry_rows()
    }

    fn entry(&self, row: usize, width: u16) -> Text<'static> {
        let (look, lesson) = (self.ui.look, lessons().get(row));
        let number = lesson.map_or(" ".into(), |_| (row + 1).to_string());
        let mark = if row == self.chosen { '›' } else { ' ' };
        let state = match lesson {
            Some(lesson) if self.progress.has_finished(lesson) => look.good("✓ done "),
            _ if row == best_next(self.progress) => look.accent("next "),
            _ => Span::default(),
        };
        let room = usize::from(width).saturating_sub(state.width());
        let mut heading =
            line![format!("{:<room$}", format!("{mark} {number} {}", self.name(row))), state];
        if row == self.chosen {
            heading = look.span(Role::Highlight, heading).into();
        }
        if self.is_full() {
            text![heading, line!["    ", self.about(row)], ""]
        } else {
            heading.into()
        }
    }

    fn name(&self, row: usize) -> &'static str {
        lessons().get(row).map_or("Drills", |lesson| &lesson.title)
    }

    fn about(&self, row: usize) -> Span<'static> {
        self.ui.look.muted(match (lessons().get(row), self.progress.waiting()) {
            (Some(lesson), _) => lesson.about.clone(),
            (None, 0) => "Ten quick questions that grow with you.".into(),
            (None, waiting) => {
                let old = counted(waiting as u64, "old question");
                format!("Ten quick questions, with {old} to put right.")
            }
        })
    }

    /// Where the lesson's last step starts, or for the drills some scattered disks.
    fn preview(&self) -> Scene {
        let step = lessons().get(self.chosen).and_then(|lesson| lesson.steps.last());
        let scattered = || {
            Position::from_fn(DiskCount::clamped(5), |disk| {
                Rod::ALL[usize::from(disk.number() % 3)]
            })
        };
        let position = step.map_or_else(scattered, |step| step.puzzle.start());
        Scene::still(position, position)
    }
}
