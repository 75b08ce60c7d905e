//! A lesson's step, a drill or a retry: the board, then the task, then the feedback.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::vertical;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::board::{Board, Purpose};
use super::live::{counts, figure_line};
use super::parts::Caption;
use super::text::{rows_of, wrapped};
use super::{View, reason};
use crate::coach::Requirement;
use crate::sentences::{Task, strong};

/// A task is easier to take in on two short rows than on one long one.
const WIDEST_TASK: u16 = 70;

impl Widget for View<'_, Task<'_>> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        if self.ui.size.is_short() {
            self.render_short(area, buffer);
        } else {
            self.render_in_full(area, buffer);
        }
    }
}

impl View<'_, Task<'_>> {
    fn render_in_full(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let task = wrapped(ui.look.strong(&self.of.question)).centered();
        let column = area.centered_horizontally(Constraint::Max(WIDEST_TASK));
        let task_rows = rows_of(&task, column.width);
        let board = Board { ui, scene: &self.of.exercise.live.scene(), purpose: Purpose::Playing };
        let [rods, words] = board.over_words(area, 3 + task_rows + self.reason_rows());
        let [_, heading, question, caption] = vertical![==1, ==1, ==task_rows, *=1].areas(words);

        board.render(rods, buffer);
        self.heading(area.width).centered().render(heading, buffer);
        task.render(question.intersection(column), buffer);
        if let Some(message) = self.of.message() {
            Caption { ui, status: Vec::new(), message }.render(caption, buffer);
        }
    }

    /// One text at a time: the task, until there is something newer to say.
    fn render_short(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let exercise = self.of.exercise;
        let [rods, caption] = vertical![*=1, ==self.reason_rows()].areas(area);
        let has_begun = !exercise.live.game.is_untouched() || exercise.live.note.is_some();
        let message = self.of.message().filter(|_| has_begun);
        let message = message.unwrap_or_else(|| strong(&self.of.question).into());

        Board { ui, scene: &exercise.live.scene(), purpose: Purpose::Playing }.render(rods, buffer);
        Caption { ui, status: vec![self.heading(area.width)], message }.render(caption, buffer);
    }

    fn reason_rows(&self) -> u16 {
        reason::least_rows(self.ui.size, self.of.exercise.live.game.puzzle().disk_count())
    }

    fn heading(&self, width: u16) -> Line<'static> {
        let (ui, exercise) = (self.ui, self.of.exercise);
        let counts = (exercise.requirement != Requirement::BestMove)
            .then(|| counts(ui, &exercise.live.game));
        let parts =
            [ui.look.accent(&self.of.title).into()].into_iter().chain(counts.into_iter().flatten());
        figure_line(ui, width, parts)
    }
}
