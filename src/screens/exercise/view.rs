//! Draws an exercise: the board, with the question and the feedback under it.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::vertical;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Exercise, Exercising, Task};
use crate::coach::Requirement;
use crate::live::{figure_line, move_counts};
use crate::screen::{Chrome, View};
use crate::widgets::{Board, Caption, Purpose, Ui, least_chain_rows, rows_of, wrapped};

/// The question wraps at this width, as two short rows are easier to read than one long one.
const WIDEST_TASK: u16 = 70;

impl<S: Exercising> View for S {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let task = self.task(ui.context);
        if ui.size.is_short() {
            task.draw_short(ui, area, buffer);
        } else {
            task.draw_in_full(ui, area, buffer);
        }
    }

    fn chrome(&self, _: &Ui) -> Chrome {
        Chrome::board(None)
    }
}

impl Task<'_> {
    fn draw_in_full(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let task = wrapped(ui.look.line(self.question.clone())).centered();
        let column = area.centered_horizontally(Constraint::Max(WIDEST_TASK));
        let task_rows = rows_of(&task, column.width);
        let board = Board { ui, scene: &self.exercise.live.scene(), purpose: Purpose::Playing };
        let [rods, words] = board.over_words(area, 3 + task_rows + self.chain_rows(ui));
        let [_, heading, question, caption] = vertical![==1, ==1, ==task_rows, *=1].areas(words);

        board.render(rods, buffer);
        self.heading(ui, area.width).centered().render(heading, buffer);
        task.render(question.intersection(column), buffer);
        if let Some(message) = self.message(ui.context) {
            Caption { ui, status: Vec::new(), message }.render(caption, buffer);
        }
    }

    /// The layout for a short window: the question, replaced by feedback while there is any.
    fn draw_short(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let live = &self.exercise.live;
        let [rods, caption] = vertical![*=1, ==self.chain_rows(ui)].areas(area);
        let message = self.message(ui.context).filter(|_| self.has_news());
        let message = message.unwrap_or_else(|| self.question.clone().into());

        Board { ui, scene: &live.scene(), purpose: Purpose::Playing }.render(rods, buffer);
        Caption { ui, status: vec![self.heading(ui, area.width)], message }.render(caption, buffer);
    }

    fn chain_rows(&self, ui: &Ui) -> u16 {
        least_chain_rows(ui.size, self.exercise.live.game.puzzle().disk_count())
    }

    fn heading(&self, ui: &Ui, width: u16) -> Line<'static> {
        let Exercise { live, requirement, .. } = self.exercise;
        let counts = (*requirement != Requirement::BestMove).then(|| move_counts(ui, &live.game));
        let title = ui.look.accent(&self.title).into();
        figure_line(ui, width, [title].into_iter().chain(counts.into_iter().flatten()))
    }
}
