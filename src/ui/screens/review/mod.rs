//! A won game: its board, its result card, and the review of its moves.

mod facts;
mod mistakes;
mod moves;
mod timing;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::macros::{horizontal, line, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Padding, Widget};

use super::daily::share_text;
use crate::app::{PlayAction, Review};
use crate::sentences::Role;
use crate::sentences::{longest_pause, review_reasoning};
use crate::ui::board::{Board, Purpose};
use crate::ui::live::{between_figures, counts};
use crate::ui::parts::{Caption, panel, title};
use crate::ui::text::{figure, join_fitting};
use crate::ui::{Ui, View, reason};
use crate::words::stopwatch;
use moves::{legend, step_line};

/// A smaller board is not worth showing with the card.
const LEAST_BOARD: Size = Size::new(28, 7);

const MARKS_AND_PAUSE_ROWS: u16 = 2;
const MOST_COMPACT_BAR_ROWS: u16 = 4;

impl Widget for View<'_, Review> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: review, .. } = self;
        if review.is_celebrating() {
            return self.render_celebration(area, buffer);
        }
        // The daily's lines to share make way while the player goes over the moves.
        let is_going_over = ui.size.is_compact() && review.next_move().is_some();
        let share = review.daily_result().filter(|_| !is_going_over);
        let share = share.map_or(Text::default(), |result| share_text(ui.look, &result));
        let [result, foot] = vertical![*=1, ==share.height() as u16].areas(area);

        if ui.size.is_compact() {
            self.render_compact(result, buffer);
        } else {
            self.render_in_full(result, buffer);
        }
        let width = Constraint::Length(share.width() as u16);
        share.render(foot.centered_horizontally(width), buffer);
    }
}

impl View<'_, Review> {
    /// The board stays where it was for the winning move.
    fn render_celebration(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: review } = *self;
        let board = Board { ui, scene: &review.scene(), purpose: Purpose::Playing };
        let [rods, caption] = board.over_words(
            area,
            Caption::rows_for(ui.size, review.has_room_for_chain, review.figures.puzzle),
        );
        let time =
            ui.context.shows_clock.then(|| figure(ui.look, "Time", stopwatch(review.figures.time)));
        let figures = counts(ui, &review.game).into_iter().chain(time);
        let status = vec![join_fitting(area.width, between_figures(ui), figures)];
        let message = self.headline().into();

        board.render(rods, buffer);
        Caption { ui, status, message }.render(caption, buffer);
    }

    fn render_in_full(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: review, .. } = *self;
        let card = self.card();
        let size = card.size();
        let review_rows = area.height.saturating_sub(size.height).min(area.height * 4 / 9 + 1);
        let [top, bottom] = vertical![*=1, ==review_rows].areas(area);
        let [rods, result] = horizontal![*=1, ==size.width].spacing(2).areas(top);

        Board { ui, scene: &review.scene(), purpose: Purpose::Watching }.render(rods, buffer);
        match review_reasoning(review) {
            Some(reasoning) => {
                let frame = panel(ui.look).padding(Padding::ZERO).title(title(
                    ui.look,
                    Role::Strong,
                    "Why",
                ));
                // A link for each disk, three rows of words, and the frame.
                let rows = u16::from(review.figures.puzzle.disk_count().get()) + 5;
                let place = result.centered_vertically(Constraint::Max(rows));
                ui.view(&reasoning).render(frame.inner(place), buffer);
                frame.render(place, buffer);
            }
            None => card.render(result, buffer),
        }
        self.render_timing(bottom, buffer);
    }

    fn render_timing(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: review } = *self;
        let look = ui.look;
        let aside = step_line(look, review).unwrap_or_else(|| timing::rate(look, review));
        let frame = panel(look)
            .title(title(look, Role::Strong, "Where the time went"))
            .title(aside.right_aligned())
            .title_bottom(self.lesson_offer().unwrap_or_default())
            .title_bottom(legend(look, review).right_aligned());
        let inside = frame.inner(area);
        let [chart, pause, list] =
            vertical![*=1, ==1, ==self.mistake_rows(inside.height / 3)].areas(inside);
        let splits = timing::splits(ui, review, ui.context.ghost.as_ref(), chart.height);
        let [moves, beside] = horizontal![*=1, ==splits.width() as u16].spacing(2).areas(chart);
        let [bars, marks] = vertical![*=1, ==1].areas(moves);

        frame.render(area, buffer);
        self.render_bars(bars, buffer);
        self.render_marks(marks, buffer);
        splits.render(beside, buffer);
        look.fitting(pause.width, longest_pause(&review.recording)).render(pause, buffer);
        self.render_mistakes(list, buffer);
    }

    /// The same without the frames. The board shows where it fits, and while the player steps
    /// through the game. The times get whatever rows are left.
    fn render_compact(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: review, .. } = *self;
        let card = self.card();
        let board = Board { ui, scene: &review.scene(), purpose: Purpose::Watching };
        if let Some(reasoning) = review_reasoning(review) {
            let rows = reason::rows(ui.size, review.figures.puzzle.disk_count());
            let [rods, marks, words] = vertical![*=1, ==1, ==rows].areas(area);
            board.render(rods, buffer);
            self.render_marks(marks, buffer);
            ui.select(words);
            return ui.view(&reasoning).render(words, buffer);
        }
        let size = card.size();
        let list_rows = self.mistake_rows(area.height / 8);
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
        self.render_bars(bars, buffer);
        // Without mistakes the marks are only the axis of the bars.
        if !bars.is_empty() || !review.mistakes.is_empty() {
            self.render_marks(marks, buffer);
        }
        ui.look
            .fitting(area.width, longest_pause(&review.recording))
            .centered()
            .render(pause, buffer);
        self.render_mistakes(list, buffer);
    }

    fn lesson_offer(&self) -> Option<Line<'static>> {
        let Ui { look, keymap, .. } = self.ui;
        let key = keymap
            .key_for(PlayAction::Lessons)
            .filter(|_| self.of.offers_lessons(&self.ui.context.history))?;
        Some(line![
            look.span(Role::Frame, "─ "),
            look.key(key),
            look.strong(" teaches the perfect game ")
        ])
    }
}
