//! A won game: its board, its result card, and the review of its moves.

mod card;
mod digits;
mod mistakes;
mod moves;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use super::Ui;
use super::board::{Board, Purpose};
use super::exercise::ExerciseView;
use super::look::Role;
use super::parts::{panel, title};
use crate::app::{Exercise, Outcome, Review};
use crate::game::Records;
use card::Card;
pub use card::headline;
use mistakes::Mistakes;
use moves::{MoveBars, MoveMarks, legend, step_line};

/// A smaller board is not worth showing with the card.
const LEAST_BOARD: Size = Size::new(28, 7);

/// The line for the move that is shown, and the marks.
const STEP_ROWS: u16 = 2;

pub struct WinView<'a> {
    pub ui: &'a Ui<'a>,
    pub review: &'a Review,
    pub records: &'a Records,
}

impl Widget for WinView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match &self.review.retry {
            Some(retry) => self.retry_view(retry).render(area, buffer),
            None if self.ui.size.is_compact() => self.render_compact(area, buffer),
            None => self.render_in_full(area, buffer),
        }
    }
}

impl<'a> WinView<'a> {
    fn render_in_full(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, review, records } = *self;
        let (card, mistakes) = (Card::new(ui, &review.record, records), Mistakes { ui, review });
        let frame = panel(ui.look)
            .title(title(ui.look, Role::Strong, "Your moves"))
            .title(step_line(ui.look, review).unwrap_or_default())
            .title_bottom(legend(ui, review).right_aligned());
        let (bar_rows, mistake_rows) = match (area.height / 7, mistakes.rows(area.height / 5)) {
            (bars, 0) => (bars + 1, 0),
            rows => rows,
        };
        let [top, bottom] = vertical![*=1, ==bar_rows + 1 + mistake_rows + 2].areas(area);
        let [rods, result] = horizontal![*=1, ==card.size().width].spacing(2).areas(top);
        let [bars, marks, list] = vertical![*=1, ==1, ==mistake_rows].areas(frame.inner(bottom));

        Board { ui, scene: &review.scene(), purpose: Purpose::Watching }.render(rods, buffer);
        card.render(result, buffer);
        frame.render(bottom, buffer);
        MoveBars { ui, review }.render(bars, buffer);
        MoveMarks { ui, review }.render(marks, buffer);
        mistakes.render(list, buffer);
    }

    /// The same without the frames and the bars. The smallest windows show the card, and the board
    /// only while the player steps through the game.
    fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, review, records } = *self;
        let (card, mistakes) = (Card::new(ui, &review.record, records), Mistakes { ui, review });
        let board = Board { ui, scene: &review.scene(), purpose: Purpose::Watching };
        let (size, is_stepping) = (card.size(), review.next_move().is_some());
        let mark_rows = u16::from(is_stepping || !review.mistakes.is_empty());
        let list_rows = mistakes.rows(area.height / 4);
        let fits_beside = area.width >= size.width + LEAST_BOARD.width;
        let fits_above = area.height >= LEAST_BOARD.height + size.height + STEP_ROWS + list_rows;
        let (step_rows, mistake_rows) = if fits_beside || fits_above || is_stepping {
            (mark_rows, list_rows)
        } else {
            (0, mistakes.rows_of_chosen(area.width))
        };

        let [top, step, marks, list] =
            vertical![*=1, ==step_rows, ==mark_rows, ==mistake_rows].areas(area);
        let [rods, result] = match (fits_beside, fits_above) {
            (true, false) => horizontal![*=1, ==size.width].spacing(1).areas(top),
            (_, true) => board.over_words(top, size.height),
            _ if is_stepping => [top, Rect::ZERO],
            _ => [Rect::ZERO, top],
        };

        board.render(rods, buffer);
        card.render(result, buffer);
        let between = step_line(ui.look, review).unwrap_or_else(|| legend(ui, review));
        between.centered().render(step, buffer);
        MoveMarks { ui, review }.render(marks, buffer);
        mistakes.render(list, buffer);
    }

    fn retry_view(&self, exercise: &'a Exercise) -> ExerciseView<'a> {
        let Review { recording, mistakes, selected, .. } = self.review;
        let mistake = &mistakes[*selected];
        let moral = match exercise.outcome() {
            Some(Outcome::Passed) => {
                let account = mistake.first_slip(recording).explain(recording);
                format!("Your slip in the game: {account}")
            }
            _ => String::new(),
        };
        let before = mistake.moves.start + 1;
        ExerciseView {
            ui: self.ui,
            exercise,
            title: format!("Mistake {} of {}", selected + 1, mistakes.len()),
            task: format!("You stood here before move {before}. Find the best move."),
            moral,
            aid: None,
        }
    }
}
