//! Draws a won game's review: the celebration, the result, and each move in turn.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Rect};
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use super::words::{NO_MISTAKE, longest_pause};
use super::{Review, ReviewOf};
use crate::coach::Rung;
use crate::humanize::{grouped, stopwatch};
use crate::live::{figure_line, move_counts};
use crate::screen::{Chrome, View};
use crate::text::{Reasoning, Sentence, muted, puzzle_title, rung_title};
use crate::widgets::{
    Board, Caption, Card, Celebration, ChainView, Purpose, ResultPage, Rungs, Sentences,
    ShareDetail, Ui, chain_rows, open_detail,
};

/// How far through the celebration (0 to 1) the board starts gliding aside for the result card.
const GLIDE_FROM: f32 = 0.78;

impl View for Review {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        match (self.scene().animation.celebration(), self.reasoning()) {
            (Some(celebration), _) => self.draw_celebration(ui, celebration, area, buffer),
            (None, Some(reasoning)) => self.draw_step(ui, &reasoning, area, buffer),
            (None, None) => self.draw_result(ui, area, buffer),
        }
    }

    fn chrome(&self, _: &Ui) -> Chrome {
        Chrome::board(match self.of {
            ReviewOf::Daily { .. } => None,
            ReviewOf::Ladder { rung, .. } => Some(rung_title(rung)),
            ReviewOf::Play(_) | ReviewOf::History => Some(puzzle_title(self.figures.puzzle)),
        })
    }
}

impl Review {
    /// Draws the celebration. The board stays where it was in the game, then glides aside for the card.
    fn draw_celebration(&self, ui: &Ui, celebration: Celebration, area: Rect, buffer: &mut Buffer) {
        let board = Board { ui, scene: &self.scene(), purpose: Purpose::Playing };
        let rows = Caption::rows_for(ui.size, self.has_room_for_chain, self.figures.puzzle);
        let [rods, caption] = board.over_words(area, rows);
        let is_timed = ui.context.shows_clock && !matches!(self.of, ReviewOf::Ladder { .. });
        let time = is_timed.then(|| ui.look.figure("Time", stopwatch(self.figures.time)));
        let figures = move_counts(ui, &self.game).into_iter().chain(time);
        let status = vec![figure_line(ui, area.width, figures)];

        let glided = (celebration.timer.progress() - GLIDE_FROM) / (1.0 - GLIDE_FROM);
        match ResultPage::new(&self.card(ui), area).board {
            place if glided > 0.0 && !place.is_empty() => {
                Board { purpose: Purpose::Picture, ..board }
                    .render(between(rods, place, glided), buffer);
            }
            _ => board.render(rods, buffer),
        }
        Caption { ui, status, message: self.headline().into() }.render(caption, buffer);
    }

    fn draw_result(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let card = self.card(ui);
        let page = ResultPage::new(&card, area);

        Board { ui, scene: &self.scene(), purpose: Purpose::Picture }.render(page.board, buffer);
        card.render(page.card, buffer);
        match (self.share(), self.of) {
            _ if self.shows_time => self.draw_times(ui, page.detail, buffer),
            (_, ReviewOf::Ladder { rung, .. }) if self.mistakes.is_empty() => {
                self.draw_idea(ui, rung, page.detail, buffer)
            }
            (None, _) if self.is_first_win => {
                let inside = open_detail(ui, "What next", page.detail, buffer);
                let sentences = self.invitation(ui.context);
                Sentences { ui, sentences, flex: Flex::Start }.render(inside, buffer);
            }
            (Some(share), _) => {
                let remarks = self.idea().map_or_else(|| self.first_mistake(ui), |idea| vec![idea]);
                ShareDetail { ui, share: &share, remarks }.render(page.detail, buffer);
            }
            (None, _) => self.draw_moves(ui, page.detail, buffer),
        }
    }

    fn draw_times(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let inside = open_detail(ui, "Where the time went", area, buffer);
        let [bars, pause] = vertical![*=1, ==1].spacing(ui.size.gap()).areas(inside);

        self.draw_bars(ui, bars, buffer);
        ui.look.fitting(pause.width, longest_pause(&self.recording)).render(pause, buffer);
    }

    fn draw_moves(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let inside = open_detail(ui, "Where the moves went", area, buffer);
        let [marks, words] = vertical![==2, *=1].spacing(ui.size.gap()).areas(inside);
        let sentences =
            if self.mistakes.is_empty() { vec![NO_MISTAKE.into()] } else { self.first_mistake(ui) };

        self.draw_marks(ui, marks, buffer);
        Sentences { ui, sentences, flex: Flex::Start }.render(words, buffer);
    }

    /// Draws the idea that this ladder puzzle teaches and, if there is room, the whole ladder.
    fn draw_idea(&self, ui: &Ui, rung: Rung, area: Rect, buffer: &mut Buffer) {
        let inside = open_detail(ui, "The idea", area, buffer);
        let rungs = Rungs { ui, chosen: Some(rung) };
        let has_room = !ui.size.is_narrow() && inside.height >= Rungs::ROWS;
        let [words, ladder] = horizontal![*=1, ==if has_room { rungs.width() } else { 0 }]
            .spacing(2 * u16::from(has_room))
            .areas(inside);

        Sentences { ui, sentences: Vec::from_iter(self.idea()), flex: Flex::Start }
            .render(words, buffer);
        rungs.render(ladder, buffer);
    }

    /// Draws the position being reviewed, and the reasoning for the best move from it.
    fn draw_step(&self, ui: &Ui, reasoning: &Reasoning, area: Rect, buffer: &mut Buffer) {
        let gap = ui.size.gap();
        let board = Board { ui, scene: &self.scene(), purpose: Purpose::Watching };
        let rows = chain_rows(ui.size, self.figures.puzzle.disk_count());
        let [rods, below] = board.over_words(ui.size.page(area), 2 * gap + 1 + rows);
        let [_, marks, words] = vertical![==gap, ==1 + gap, *=1].areas(below);

        board.render(rods, buffer);
        self.draw_marks(ui, marks, buffer);
        ChainView { ui, reasoning }.render(words, buffer);
        ui.select(words);
    }

    fn card<'a>(&self, ui: &'a Ui) -> Card<'a> {
        let words =
            if self.shows_time { self.time_card(ui.context) } else { self.moves_card(ui.context) };
        Card { ui, words }
    }

    fn first_mistake(&self, ui: &Ui) -> Vec<Sentence> {
        if self.is_first_win {
            return Vec::new();
        }
        let count = self.mistakes.len() as u64;
        let first = (count > 0).then(|| self.mistake_words(0));
        let choice = self.wrong_choice_words(ui.context);
        if !choice.is_empty() {
            // A short window has room for only one of the two, and the counts say more.
            return first.filter(|_| !ui.size.is_short()).into_iter().chain(choice).collect();
        }
        let others = (count > 1)
            .then(|| muted(format!("That was the first of {} mistakes.", grouped(count))));
        first.into_iter().chain(others).collect()
    }
}

fn between(from: Rect, to: Rect, share: f32) -> Rect {
    let mix = |from: u16, to: u16| (f32::from(from) * (1.0 - share) + f32::from(to) * share) as u16;
    Rect::new(
        mix(from.x, to.x),
        mix(from.y, to.y),
        mix(from.width, to.width),
        mix(from.height, to.height),
    )
}
