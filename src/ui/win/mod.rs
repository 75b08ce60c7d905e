//! A won game: its board, its result card, and the review of its moves.

mod facts;
mod mistakes;
mod moves;
mod timing;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::macros::{horizontal, line, vertical};
use ratatui::text::Line;
use ratatui::widgets::{Padding, Widget};

use super::Ui;
use super::board::{Board, Purpose};
use super::card::Card;
use super::exercise::ExerciseView;
use super::look::Role;
use super::parts::{panel, title};
use super::reason::Reason;
use super::text::first_fitting;
use crate::app::{Exercise, PlayAction, Review};
use crate::coach::Chain;
use crate::game::Ghost;
use crate::words::grouped;
pub use facts::{Facts, headline};
use mistakes::Mistakes;
use moves::{MoveBars, MoveMarks, legend, step_line};

/// A smaller board is not worth showing with the card.
const LEAST_BOARD: Size = Size::new(28, 7);

const MARKS_AND_PAUSE_ROWS: u16 = 2;
const MOST_COMPACT_BAR_ROWS: u16 = 4;

pub struct WinView<'a> {
    pub ui: &'a Ui<'a>,
    pub review: &'a Review,
    pub card: Card<'a>,
    /// The best that the game was up against.
    pub ghost: Option<&'a Ghost>,
    pub offers_lessons: bool,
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
    /// With the card of an ordinary game.
    pub fn new(ui: &'a Ui<'a>, review: &'a Review, ghost: Option<&'a Ghost>) -> Self {
        Self { ui, review, card: Facts { ui, review }.card(), ghost, offers_lessons: false }
    }

    fn render_in_full(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, review, .. } = *self;
        let card = &self.card;
        let size = card.size();
        let review_rows = area.height.saturating_sub(size.height).min(area.height * 4 / 9 + 1);
        let [top, bottom] = vertical![*=1, ==review_rows].areas(area);
        let [rods, result] = horizontal![*=1, ==size.width].spacing(2).areas(top);

        Board { ui, scene: &review.scene(), purpose: Purpose::Watching }.render(rods, buffer);
        match self.reason() {
            Some(reason) => {
                let frame = panel(ui.look).padding(Padding::ZERO).title(title(
                    ui.look,
                    Role::Strong,
                    "Why",
                ));
                // A link for each disk, three rows of words, and the frame.
                let rows = u16::from(review.record.puzzle.disk_count().get()) + 5;
                let place = result.centered_vertically(Constraint::Max(rows));
                reason.render(frame.inner(place), buffer);
                frame.render(place, buffer);
            }
            None => card.render(result, buffer),
        }
        self.render_timing(bottom, buffer);
    }

    fn render_timing(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, review, ghost, .. } = *self;
        let look = ui.look;
        let mistakes = Mistakes { ui, review };
        let aside = step_line(look, review).unwrap_or_else(|| timing::rate(look, review));
        let frame = panel(look)
            .title(title(look, Role::Strong, "Where the time went"))
            .title(aside.right_aligned())
            .title_bottom(self.lesson_offer().unwrap_or_default())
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

    /// The same without the frames. The board shows where it fits, and while the player steps
    /// through the game. The times get whatever rows are left.
    fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, review, .. } = *self;
        let card = &self.card;
        let mistakes = Mistakes { ui, review };
        let board = Board { ui, scene: &review.scene(), purpose: Purpose::Watching };
        if let Some(reason) = self.reason() {
            let rows = Reason::rows(ui.size, review.record.puzzle.disk_count());
            let [rods, marks, words] = vertical![*=1, ==1, ==rows].areas(area);
            board.render(rods, buffer);
            MoveMarks { ui, review }.render(marks, buffer);
            return reason.render(words, buffer);
        }
        let size = card.size();
        let list_rows = mistakes.rows(area.height / 8);
        let spare = area.height.saturating_sub(size.height + MARKS_AND_PAUSE_ROWS + list_rows);
        let fits_beside = area.width >= size.width + LEAST_BOARD.width;
        let fits_above = spare >= LEAST_BOARD.height;
        let bar_rows =
            (spare - if fits_above { LEAST_BOARD.height } else { 0 }).min(MOST_COMPACT_BAR_ROWS);

        let [top, bars, marks, pause, list] =
            vertical![*=1, ==bar_rows, ==1, ==1, ==list_rows].areas(area);
        let [rods, result] = match (fits_beside, fits_above) {
            (true, false) => horizontal![*=1, ==size.width].spacing(1).areas(top),
            (_, true) => board.over_words(top, size.height),
            (false, false) => [Rect::ZERO, top],
        };

        board.render(rods, buffer);
        card.render(result, buffer);
        MoveBars { ui, review }.render(bars, buffer);
        // Without mistakes the marks are only the axis of the bars.
        if !bars.is_empty() || !review.mistakes.is_empty() {
            MoveMarks { ui, review }.render(marks, buffer);
        }
        first_fitting(area.width, timing::longest_pause(ui.look, &review.recording))
            .centered()
            .render(pause, buffer);
        mistakes.render(list, buffer);
    }

    /// For the position on the board, while the player steps through the game.
    fn reason(&self) -> Option<Reason<'a>> {
        let Self { ui, review, .. } = *self;
        let played = review.next_move()?;
        let at = review.shown;
        let game = &review.recording;
        let chain = Chain::of(game.remaining_after(at))?;
        let number = grouped(at as u64 + 1);
        let verdict = match game.waste_in(at..at + 1) {
            0 if played == chain.next_move() => ui.look.good(format!("Move {number} was right.")),
            0 => ui.look.good(format!("Move {number} was as good as this.")),
            waste => ui.look.bad(format!("Move {number} wasted {waste}.")),
        };
        Some(Reason::new(ui, verdict, chain))
    }

    fn lesson_offer(&self) -> Option<Line<'static>> {
        let Ui { look, keymap, .. } = self.ui;
        let key = keymap.key_for(PlayAction::Lessons).filter(|_| self.offers_lessons)?;
        Some(line![
            look.span(Role::Frame, "─ "),
            look.key(key),
            look.strong(" teaches the perfect game ")
        ])
    }

    fn retry_view(&self, exercise: &'a Exercise) -> ExerciseView<'a> {
        let Review { mistakes, selected, .. } = self.review;
        let before = mistakes[*selected].moves.start + 1;
        let title = format!("Mistake {} of {}", selected + 1, mistakes.len());
        let task = format!("You stood here before move {before}. Find the best move.");
        ExerciseView::retry(self.ui, exercise, title, task)
    }
}
