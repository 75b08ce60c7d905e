//! A lesson's step, a drill or a retry: the task above the board, and the feedback below.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::vertical;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::View;
use super::board::{Board, Purpose};
use super::live::{between_figures, counts};
use super::parts::Caption;
use super::text::{join_fitting, rows_of, wrapped};
use crate::coach::Requirement;
use crate::sentences::{Task, strong};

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
        let column = area.centered_horizontally(Constraint::Max(Caption::WIDEST));
        let board = Board { ui, scene: &self.of.exercise.live.scene(), purpose: Purpose::Playing };
        let [head, rest] = vertical![==2 + rows_of(&task, column.width), *=1].areas(area);
        let [rods, caption] = board.over_words(rest, self.caption_rows());
        let over_rods = Rect { y: rods.y.saturating_sub(head.height), ..head };
        let [_, heading, words] = vertical![==1, ==1, *=1].areas(over_rods);

        self.heading(area.width).centered().render(heading, buffer);
        task.render(words.intersection(column), buffer);
        board.render(rods, buffer);
        if let Some(message) = self.of.message() {
            Caption { ui, status: Vec::new(), message }.render(caption, buffer);
        }
    }

    /// One text at a time: the task, until there is something newer to say.
    fn render_short(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let exercise = self.of.exercise;
        let [rods, caption] = vertical![*=1, ==self.caption_rows()].areas(area);
        let has_begun = !exercise.live.game.is_untouched() || exercise.live.note.is_some();
        let message = self.of.message().filter(|_| has_begun);
        let message = message.unwrap_or_else(|| strong(&self.of.question).into());

        Board { ui, scene: &exercise.live.scene(), purpose: Purpose::Playing }.render(rods, buffer);
        Caption { ui, status: vec![self.heading(area.width)], message }.render(caption, buffer);
    }

    fn caption_rows(&self) -> u16 {
        Caption::rows_with_reason(self.ui.size, self.of.exercise.live.game.puzzle().disk_count())
    }

    fn heading(&self, width: u16) -> Line<'static> {
        let (ui, exercise) = (self.ui, self.of.exercise);
        let counts = (exercise.requirement != Requirement::BestMove)
            .then(|| counts(ui, &exercise.live.game));
        let parts =
            [ui.look.accent(&self.of.title).into()].into_iter().chain(counts.into_iter().flatten());
        join_fitting(width, between_figures(ui), parts)
    }
}
