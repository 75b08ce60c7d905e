//! Rush: its rules, its board under the clock, and its result.

mod result;

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::macros::{line, text, vertical};
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::Widget;

use super::Ui;
use super::board::{Board, Purpose};
use super::card::Digits;
use super::look::Role;
use super::parts::{Caption, CaptionText, Paused, invitation};
use super::score::mark;
use super::tabletop::{between_figures, note};
use super::text::{figure, join_fitting, rows_of, wrapped};
use crate::app::{App, ListAction, Rush, RushStage};
use crate::coach::Run;
use crate::game::RushRecord;
use crate::words::clock;
use result::ResultView;

/// From here the clock is red.
const LAST_SECONDS: Duration = Duration::from_secs(20);
/// The figures, the bar of time, and a line of words.
const CAPTION_ROWS: u16 = 3;
const MOST_MARKS: usize = 20;

#[derive(Clone, Copy)]
pub struct RushView<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
    pub rush: &'a Rush,
}

impl Widget for RushView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, app, rush } = self;
        match &rush.stage {
            RushStage::Ready => self.render_rules(area, buffer),
            RushStage::Over(result) => ResultView { ui, result }.render(area, buffer),
            _ if app.is_paused() => {
                let so_far = format!("Score {}, with {} left", rush.run.score(), self.time_left());
                Paused { ui, app, so_far }.render(area, buffer);
            }
            RushStage::Running | RushStage::Paused => self.render_board(area, buffer),
        }
    }
}

impl RushView<'_> {
    fn render_rules(&self, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let look = self.ui.look;
        let digits = Digits::new(ui, self.time_left(), Some(look.theme.accent));
        let best = self.best().map_or(Line::default(), |best| figure(look, "Your best", best));
        let rules = wrapped(text![
            look.strong("Make the best move in each scramble."),
            look.muted("The goal is always C. Three misses, or three minutes, end the run."),
            best,
            invitation(ui, ListAction::Open, "to start"),
        ]);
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
        let Self { ui, rush: Rush { game, tabletop, .. }, .. } = *self;
        let board = Board { ui, scene: &tabletop.scene(game), purpose: Purpose::Playing };
        // The words keep their place while the board grows.
        let [rods, caption] = vertical![*=1, ==CAPTION_ROWS + 2 * ui.size.gap()].areas(area);
        let width = area.centered_horizontally(Constraint::Max(Caption::WIDEST)).width;
        let status = vec![self.figures(width), self.time_bar(width)];
        let message =
            note(ui, tabletop, game).unwrap_or_else(|| CaptionText::Words(self.last_answers()));

        board.render(rods, buffer);
        Caption { size: ui.size, status, message }.render(caption, buffer);
    }

    fn figures(&self, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let score = self.rush.run.score();
        let best = self.best().map(|best| match score > best as usize {
            true => look.accent("★ New best").into(),
            false => figure(look, "Best", best),
        });
        let time = look.span(self.urgency(), self.time_left());
        let parts = [figure(look, "Score", score), time.into(), self.lives().into()];
        join_fitting(width, between_figures(self.ui), parts.into_iter().chain(best))
    }

    fn time_bar(&self, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let width = usize::from(width);
        let left =
            (self.rush.run.time_left().div_duration_f32(Run::TIME) * width as f32).ceil() as usize;
        line![
            look.span(self.urgency(), "━".repeat(left)),
            look.span(Role::Frame, "─".repeat(width - left))
        ]
    }

    fn last_answers(&self) -> Text<'static> {
        let look = self.ui.look;
        let answers = &self.rush.run.answers;
        let verdict = match answers.last() {
            None => return look.strong("The goal is C. Make the best move.").into(),
            Some(answer) if answer.is_right => look.good("  Right "),
            Some(_) => look.bad("  Missed"),
        };
        let latest = &answers[answers.len().saturating_sub(MOST_MARKS)..];
        (latest.iter().map(|answer| mark(look, answer.is_right)).collect::<Line>() + verdict).into()
    }

    fn lives(&self) -> Span<'static> {
        let lives = self.rush.run.lives();
        let signs: Vec<&str> =
            (0..Run::LIVES).map(|life| if life < lives { "●" } else { "○" }).collect();
        self.ui.look.bad(signs.join(" "))
    }

    /// Rounded up, so that it reads 0:00 only at the end.
    fn time_left(&self) -> String {
        clock(self.rush.run.time_left() + Duration::from_nanos(999_999_999))
    }

    fn urgency(&self) -> Role {
        if self.rush.run.time_left() <= LAST_SECONDS { Role::Bad } else { Role::Accent }
    }

    fn best(&self) -> Option<u32> {
        RushRecord::best_score(&self.app.history.rushes)
    }
}
