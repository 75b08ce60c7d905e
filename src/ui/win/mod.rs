//! A won game: its board, its result card, and the review of its moves.

mod card;
mod digits;
mod mistakes;
mod moves;
mod timing;

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use super::Ui;
use super::board::{Board, Purpose};
use super::exercise::ExerciseView;
use super::look::Role;
use super::parts::{panel, title};
use super::text::first_fitting;
use crate::app::{Exercise, Outcome, Review};
use crate::game::Ghost;
use card::Card;
pub use card::headline;
use mistakes::Mistakes;
use moves::{MoveBars, MoveMarks, legend, step_line};

/// A smaller board is not worth showing with the card.
const LEAST_BOARD: Size = Size::new(28, 7);

/// The marks, and the line for the move that is shown or for the longest pause.
const STEP_ROWS: u16 = 2;
const MOST_COMPACT_BAR_ROWS: u16 = 4;

pub struct WinView<'a> {
    pub ui: &'a Ui<'a>,
    pub review: &'a Review,
    /// The best that the game was up against.
    pub ghost: Option<&'a Ghost>,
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
        let Self { ui, review, .. } = *self;
        let card = Card { ui, review };
        let review_rows =
            area.height.saturating_sub(card.size().height).min(area.height * 4 / 9 + 1);
        let [top, bottom] = vertical![*=1, ==review_rows].areas(area);
        let [rods, result] = horizontal![*=1, ==card.size().width].spacing(2).areas(top);

        Board { ui, scene: &review.scene(), purpose: Purpose::Watching }.render(rods, buffer);
        card.render(result, buffer);
        self.render_timing(bottom, buffer);
    }

    fn render_timing(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, review, ghost } = *self;
        let (look, mistakes) = (ui.look, Mistakes { ui, review });
        let aside = step_line(look, review).unwrap_or_else(|| timing::rate(look, review));
        let frame = panel(look)
            .title(title(look, Role::Strong, "Where the time went"))
            .title(aside.right_aligned())
            .title_bottom(legend(look, review).right_aligned());
        let inside = frame.inner(area);
        let [chart, pause, list] =
            vertical![*=1, ==1, ==mistakes.rows(inside.height / 3)].areas(inside);
        let splits = timing::splits(ui, review, ghost, chart.height);
        let [moves, beside] = horizontal![*=1, ==splits.width() as u16].spacing(2).areas(chart);
        let [bars, marks] = vertical![*=1, ==1].areas(moves);

        frame.render(area, buffer);
        MoveBars { ui, review }.render(bars, buffer);
        MoveMarks { ui, review }.render(marks, buffer);
        splits.render(beside, buffer);
        first_fitting(pause.width, timing::longest_pause(look, &review.recording))
            .render(pause, buffer);
        mistakes.render(list, buffer);
    }

    /// The same without the frames. The smallest windows show the card, and the board only while
    /// the player steps through the game. The times get whatever rows are left.
    fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, review, .. } = *self;
        let (card, mistakes) = (Card { ui, review }, Mistakes { ui, review });
        let board = Board { ui, scene: &review.scene(), purpose: Purpose::Watching };
        let (size, is_stepping) = (card.size(), review.next_move().is_some());
        let list_rows = mistakes.rows(area.height / 4);
        let fits_beside = area.width >= size.width + LEAST_BOARD.width;
        let fits_above = area.height >= LEAST_BOARD.height + size.height + STEP_ROWS + list_rows;
        let has_board = fits_beside || fits_above || is_stepping;
        let mistake_rows = if has_board { list_rows } else { mistakes.rows_of_chosen(area.width) };
        let top_rows = size.height + if fits_above { LEAST_BOARD.height } else { 0 };
        let spare = area.height.saturating_sub(top_rows + mistake_rows);
        let step_rows = u16::from(has_board || spare > 0);
        let bar_rows = spare.saturating_sub(STEP_ROWS).min(MOST_COMPACT_BAR_ROWS);

        let [top, bars, marks, step, list] =
            vertical![*=1, ==bar_rows, ==1, ==step_rows, ==mistake_rows].areas(area);
        let [rods, result] = match (fits_beside, fits_above) {
            (true, false) => horizontal![*=1, ==size.width].spacing(1).areas(top),
            (_, true) => board.over_words(top, size.height),
            _ if is_stepping => [top, Rect::ZERO],
            _ => [Rect::ZERO, top],
        };
        let pause = || first_fitting(area.width, timing::longest_pause(ui.look, &review.recording));

        board.render(rods, buffer);
        card.render(result, buffer);
        MoveBars { ui, review }.render(bars, buffer);
        MoveMarks { ui, review }.render(marks, buffer);
        step_line(ui.look, review).unwrap_or_else(pause).centered().render(step, buffer);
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
