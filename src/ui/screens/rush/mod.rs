//! Rush: its rules, its board under the clock, and its result.

mod result;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::macros::{line, vertical};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::app::{ListAction, Rush};
use crate::coach::Run;
use crate::sentences::{Role, Sentence, bad, good, mark, strong};
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::card::Digits;
use crate::ui::live::figure_line;
use crate::ui::parts::{Caption, Paused, invitation};
use crate::ui::text::{figure, rows_of, wrapped};
use crate::words::clock;

/// From here the clock is red.
const LAST_SECONDS: Duration = Duration::from_secs(20);
/// The figures, the bar of time, and a line of words.
const CAPTION_ROWS: u16 = 3;
const MOST_MARKS: usize = 20;

impl Widget for View<'_, Rush> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: rush, .. } = self;
        if !rush.has_begun() {
            self.render_rules(area, buffer);
        } else if rush.live.is_covered() {
            let so_far = format!("Score {}, with {} left", rush.run.score(), self.time_left());
            Paused { ui, live: &rush.live, so_far }.render(area, buffer);
        } else {
            self.render_board(area, buffer);
        }
    }
}

impl View<'_, Rush> {
    fn render_rules(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let look = self.ui.look;
        let digits = Digits::new(ui, self.time_left(), Role::Accent);
        let rules = look.text(ui.voice.rush_rules(self.of));
        let rules = wrapped(rules + invitation(ui, ListAction::Open, "to start"));
        let [name, time, words] =
            vertical![==1, ==digits.size().height, ==rows_of(&rules, area.width)]
                .spacing(1)
                .flex(Flex::Center)
                .areas(area);

        line![look.accent("Rush  "), self.lives()].centered().render(name, buffer);
        digits.render(time, buffer);
        rules.centered().render(words, buffer);
        ui.button(words, ListAction::Open);
    }

    fn render_board(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: Rush { live, .. }, .. } = *self;
        let board = Board { ui, scene: &live.scene(), purpose: Purpose::Playing };
        // The words keep their place while the board grows.
        let area = ui.size.page(area);
        let [rods, caption] = vertical![*=1, ==CAPTION_ROWS + ui.size.gap()].areas(area);
        let width = area.centered_horizontally(Constraint::Max(Caption::WIDEST)).width;
        let status = vec![self.figures(width), self.time_bar(width)];
        let message = ui.voice.caption(live, vec![self.last_answers()]);

        board.render(rods, buffer);
        Caption { ui, status, message }.render(caption, buffer);
    }

    fn figures(&self, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let score = self.of.run.score();
        let best = self.of.rival.map(|best| {
            match score > best as usize && self.of.record.unfair.is_none() {
                true => look.accent("★ New best").into(),
                false => figure(look, "Best", best),
            }
        });
        let time = look.span(self.urgency(), self.time_left());
        let parts = [figure(look, "Score", score), time.into(), self.lives().into()];
        figure_line(self.ui, width, parts.into_iter().chain(best))
    }

    fn time_bar(&self, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let width = usize::from(width);
        let left = (self.of.time_left().div_duration_f32(Run::TIME) * width as f32).ceil() as usize;
        line![
            look.span(self.urgency(), "━".repeat(left)),
            look.span(Role::Frame, "─".repeat(width - left))
        ]
    }

    fn last_answers(&self) -> Sentence {
        let answers = &self.of.run.answers;
        let verdict = match answers.last() {
            None => return strong("The goal is C. Make the best move."),
            Some(answer) if answer.is_right => good("  Right "),
            Some(_) => bad("  Missed"),
        };
        let latest = &answers[answers.len().saturating_sub(MOST_MARKS)..];
        latest.iter().fold(Sentence::default(), |row, answer| row + mark(answer.is_right)) + verdict
    }

    fn lives(&self) -> Span<'static> {
        let lives = self.of.run.lives();
        let signs: Vec<&str> =
            (0..Run::LIVES).map(|life| if life < lives { "●" } else { "○" }).collect();
        self.ui.look.bad(signs.join(" "))
    }

    /// Rounded up, so that it reads 0:00 only at the end.
    fn time_left(&self) -> String {
        clock(self.of.time_left() + Duration::from_nanos(999_999_999))
    }

    fn urgency(&self) -> Role {
        if self.of.time_left() <= LAST_SECONDS { Role::Bad } else { Role::Accent }
    }
}
