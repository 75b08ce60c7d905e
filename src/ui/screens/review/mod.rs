//! A won game: its celebration, its result, and its moves one by one.

mod chart;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Rect};
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use crate::app::{Celebration, Review, ReviewOf};
use crate::coach::Rung;
use crate::sentences::{
    NO_WASTE, Reasoning, Sentence, headline, longest_pause, mistake_words, muted, review_reasoning,
};
use crate::ui::board::{Board, Purpose};
use crate::ui::card::{Card, ResultPage, ShareDetail, open_detail};
use crate::ui::live::{counts, figure_line};
use crate::ui::parts::{Caption, Words};
use crate::ui::screens::puzzles::Rungs;
use crate::ui::text::figure;
use crate::ui::{View, reason};
use crate::words::{grouped, stopwatch};

/// The share of a celebration after which the board glides to its place beside the card.
const GLIDE_FROM: f32 = 0.78;

impl Widget for View<'_, Review> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match (self.of.scene().animation.celebration(), review_reasoning(self.of)) {
            (Some(celebration), _) => self.render_celebration(celebration, area, buffer),
            (None, Some(reasoning)) => self.render_step(&reasoning, area, buffer),
            (None, None) => self.render_result(area, buffer),
        }
    }
}

impl<'a> View<'a, Review> {
    /// The board stays where it was for the winning move, until it makes room for the card.
    fn render_celebration(&self, celebration: Celebration, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: review } = *self;
        let board = Board { ui, scene: &review.scene(), purpose: Purpose::Playing };
        let rows = Caption::rows_for(ui.size, review.has_room_for_chain, review.figures.puzzle);
        let [rods, caption] = board.over_words(area, rows);
        let is_timed = ui.context.shows_clock && !matches!(review.of, ReviewOf::Ladder { .. });
        let time = is_timed.then(|| figure(ui.look, "Time", stopwatch(review.figures.time)));
        let figures = counts(ui, &review.game).into_iter().chain(time);
        let status = vec![figure_line(ui, area.width, figures)];

        let glided = (celebration.timer.progress() - GLIDE_FROM) / (1.0 - GLIDE_FROM);
        match ResultPage::new(&self.card(), area).board {
            place if glided > 0.0 && !place.is_empty() => {
                Board { purpose: Purpose::Picture, ..board }
                    .render(between(rods, place, glided), buffer);
            }
            _ => board.render(rods, buffer),
        }
        Caption { ui, status, message: headline(review).into() }.render(caption, buffer);
    }

    fn render_result(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: review } = *self;
        let card = self.card();
        let page = ResultPage::new(&card, area);

        Board { ui, scene: &review.scene(), purpose: Purpose::Picture }.render(page.board, buffer);
        card.render(page.card, buffer);
        match (review.share(), review.of) {
            _ if review.shows_time => self.render_times(page.detail, buffer),
            (_, ReviewOf::Ladder { rung, .. }) if review.mistakes.is_empty() => {
                self.render_idea(rung, page.detail, buffer)
            }
            (Some(share), _) => {
                let (is_copied, remarks) = (review.is_copied, self.mistake());
                ShareDetail { ui, share: &share, is_copied, remarks }.render(page.detail, buffer);
            }
            (None, _) => self.render_moves(page.detail, buffer),
        }
    }

    fn render_times(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let inside = open_detail(ui, "Where the time went", area, buffer);
        let [bars, pause] = vertical![*=1, ==1].spacing(ui.size.gap()).areas(inside);

        self.render_bars(bars, buffer);
        ui.look.fitting(pause.width, longest_pause(&self.of.recording)).render(pause, buffer);
    }

    fn render_moves(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let inside = open_detail(ui, "Where the moves went", area, buffer);
        let [marks, words] = vertical![==2, *=1].spacing(ui.size.gap()).areas(inside);
        let sentences =
            if self.of.mistakes.is_empty() { vec![NO_WASTE.into()] } else { self.mistake() };

        self.render_marks(marks, buffer);
        Words { ui, sentences, flex: Flex::Start }.render(words, buffer);
    }

    /// Beside the whole ladder, where there is room.
    fn render_idea(&self, rung: Rung, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let inside = open_detail(ui, "The idea", area, buffer);
        let rungs = Rungs { ui, chosen: Some(rung) };
        let has_room = !ui.size.is_narrow() && inside.height >= Rungs::ROWS;
        let [words, ladder] = horizontal![*=1, ==if has_room { rungs.width() } else { 0 }]
            .spacing(2 * u16::from(has_room))
            .areas(inside);

        Words { ui, sentences: vec![rung.idea().into()], flex: Flex::Start }.render(words, buffer);
        rungs.render(ladder, buffer);
    }

    /// The position before a move, and the reason for the best one there.
    fn render_step(&self, reasoning: &Reasoning, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: review } = *self;
        let gap = ui.size.gap();
        let board = Board { ui, scene: &review.scene(), purpose: Purpose::Watching };
        let rows = reason::rows(ui.size, review.figures.puzzle.disk_count());
        let [rods, below] = board.over_words(ui.size.page(area), 2 * gap + 1 + rows);
        let [_, marks, words] = vertical![==gap, ==1 + gap, *=1].areas(below);

        board.render(rods, buffer);
        self.render_marks(marks, buffer);
        ui.view(reasoning).render(words, buffer);
        ui.select(words);
    }

    fn card(&self) -> Card<'a> {
        let Self { ui, of: review } = *self;
        let words = if review.shows_time {
            ui.voice.time_card(review)
        } else {
            ui.voice.moves_card(review)
        };
        Card { ui, words }
    }

    /// The words about the first mistake, if there is any.
    fn mistake(&self) -> Vec<Sentence> {
        let Self { ui, of: review } = *self;
        let count = review.mistakes.len() as u64;
        let others = (count > 1)
            .then(|| muted(format!("That was the first of {} mistakes.", grouped(count))));
        let first = (count > 0).then(|| mistake_words(review, 0));
        first.into_iter().chain(ui.voice.stopover_words(review).or(others)).collect()
    }
}

/// The area that lies `share` of the way from one to the other.
fn between(from: Rect, to: Rect, share: f32) -> Rect {
    let mix = |from: u16, to: u16| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u16;
    Rect::new(
        mix(from.x, to.x),
        mix(from.y, to.y),
        mix(from.width, to.width),
        mix(from.height, to.height),
    )
}
