//! Draws Rush: the rules before a run, the board and clock during it, and the result.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::macros::{line, vertical};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::{Run, Rush, RushResult};
use crate::humanize::clock;
use crate::keys::Action;
use crate::live::{Paused, figure_line};
use crate::screen::{Chrome, View};
use crate::text::{Reasoning, Role, Sentence, bad, good, mark, strong};
use crate::widgets::{
    Board, Caption, Card, ChainView, Digits, Purpose, ResultPage, Scene, ShareDetail, Ui,
    chain_rows, rows_of, wrapped,
};

/// The clock turns red when this much time is left.
const LAST_SECONDS: Duration = Duration::from_secs(20);
/// The rows under the board: the score and lives, the time bar, and a message.
const CAPTION_ROWS: u16 = 3;
const MOST_MARKS: usize = 20;

impl View for Rush {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        if !self.has_begun() {
            self.draw_rules(ui, area, buffer);
        } else if self.live.is_covered() {
            let so_far = format!("Score {}, with {} left", self.run.score(), self.countdown());
            Paused { ui, live: &self.live, so_far }.render(area, buffer);
        } else {
            self.draw_board(ui, area, buffer);
        }
    }

    fn chrome(&self, _: &Ui) -> Chrome {
        if self.has_begun() { Chrome::board(None) } else { Chrome::default() }
    }
}

impl Rush {
    fn draw_rules(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let look = ui.look;
        let digits = Digits::new(ui, self.countdown(), Role::Accent);
        let rules = look.text(self.rules());
        let rules = wrapped(rules + ui.invitation(Action::Confirm, "to start"));
        let rows = [1, digits.size().height, rows_of(&rules, area.width)];
        let sample = Board { ui, scene: &Scene::sample(), purpose: Purpose::Picture };
        let page = sample.illustrate(rows.iter().sum::<u16>() + 2, area, buffer);
        let [name, time, words] = Layout::vertical(rows).spacing(1).areas(page);

        line![look.accent("Rush  "), self.lives(ui)].centered().render(name, buffer);
        digits.render(time, buffer);
        rules.centered().render(words, buffer);
        ui.button(words, Action::Confirm);
    }

    fn draw_board(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let live = &self.live;
        let board = Board { ui, scene: &live.scene(), purpose: Purpose::Playing };
        // Limit the area, so that in a huge window the words stay near the board.
        let area = ui.size.page(area);
        let [rods, caption] = vertical![*=1, ==CAPTION_ROWS + ui.size.gap()].areas(area);
        let width = area.centered_horizontally(Constraint::Max(Caption::WIDEST)).width;
        let status = vec![self.figures(ui, width), self.time_bar(ui, width)];
        let message = live
            .note_on(live.note.as_ref(), ui.context)
            .unwrap_or_else(|| self.last_answers().into());

        board.render(rods, buffer);
        Caption { ui, status, message }.render(caption, buffer);
    }

    fn figures(&self, ui: &Ui, width: u16) -> Line<'static> {
        let look = ui.look;
        let score = self.run.score();
        let best =
            self.old_best.map(|best| match score > best as usize && self.record.unfair.is_none() {
                true => look.accent("★ New best").into(),
                false => look.figure("Best", best),
            });
        let time = look.span(self.urgency(), self.countdown());
        let parts = [look.figure("Score", score), time.into(), self.lives(ui).into()];
        figure_line(ui, width, parts.into_iter().chain(best))
    }

    fn time_bar(&self, ui: &Ui, width: u16) -> Line<'static> {
        let look = ui.look;
        let width = usize::from(width);
        let left = (self.time_left().div_duration_f32(Run::TIME) * width as f32).ceil() as usize;
        line![
            look.span(self.urgency(), "━".repeat(left)),
            look.span(Role::Frame, "─".repeat(width - left))
        ]
    }

    fn last_answers(&self) -> Sentence {
        let answers = &self.run.answers;
        let verdict = match answers.last() {
            None => return strong("The goal is C. Make the best move."),
            Some(answer) if answer.is_right => good("  Right "),
            Some(_) => bad("  A mistake"),
        };
        let latest = &answers[answers.len().saturating_sub(MOST_MARKS)..];
        latest.iter().fold(Sentence::default(), |row, answer| row + mark(answer.is_right)) + verdict
    }

    fn lives(&self, ui: &Ui) -> Span<'static> {
        let lives = self.run.lives();
        let signs: Vec<&str> =
            (0..Run::LIVES).map(|life| if life < lives { "●" } else { "○" }).collect();
        ui.look.bad(signs.join(" "))
    }

    /// The time left, rounded up so that it reads 0:00 only at the end.
    fn countdown(&self) -> String {
        clock(self.time_left() + Duration::from_nanos(999_999_999))
    }

    fn urgency(&self) -> Role {
        if self.time_left() <= LAST_SECONDS { Role::Bad } else { Role::Accent }
    }
}

impl View for RushResult {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let puzzle = self.misses.get(self.selected).map_or(self.run.puzzle, |miss| miss.puzzle);
        let board = Board { ui, scene: &Scene::still(puzzle), purpose: Purpose::Picture };
        match self.reasoning() {
            Some(reasoning) if self.shows_miss => self.draw_miss(board, reasoning, area, buffer),
            reasoning => {
                let card = Card { ui, words: self.card() };
                let page = ResultPage::new(&card, area);
                let remarks = Vec::from_iter(
                    reasoning.map(|miss| self.miss_number().then(Some(miss.verdict))),
                );

                board.render(page.board, buffer);
                card.render(page.card, buffer);
                ShareDetail { ui, share: &self.share(), remarks }.render(page.detail, buffer);
            }
        }
    }

    fn chrome(&self, _: &Ui) -> Chrome {
        Chrome::board(None)
    }
}

impl RushResult {
    fn draw_miss(&self, board: Board, reasoning: Reasoning, area: Rect, buffer: &mut Buffer) {
        let ui = board.ui;
        // Reserve the rows that the last miss needs: it has the most disks, so the longest reasoning.
        let rows =
            self.misses.last().map_or(0, |miss| chain_rows(ui.size, miss.puzzle.disk_count()));
        let [_, rods, words] =
            vertical![==0, *=1, ==rows].spacing(ui.size.gap()).areas(ui.size.page(area));
        let verdict =
            self.miss_number().then(Some(reasoning.verdict).filter(|_| !ui.size.is_narrow()));

        board.render(rods, buffer);
        ChainView { ui, reasoning: &Reasoning { verdict, ..reasoning } }.render(words, buffer);
        ui.select(words);
    }
}
