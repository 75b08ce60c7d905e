//! The daily puzzle: its calendar, its board and its result.

mod cover;
mod share;
mod weeks;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{text, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::Ui;
use super::board::{Board, Purpose};
use super::card::{Card, Fact};
use super::parts::{Caption, CaptionText, Paused};
use super::tabletop::{aim, between_figures, counts, note, so_far};
use super::text::{figure, join_fitting};
use super::win::{Facts, WinView, headline};
use crate::app::{App, Daily, Review};
use crate::words::clock;
pub use cover::Cover;
pub use share::share_text;
pub use weeks::Weeks;

#[derive(Clone, Copy)]
pub struct DailyView<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
    pub daily: &'a Daily,
}

impl Widget for DailyView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, app, daily } = self;
        match &daily.review {
            Some(review) if !review.is_celebrating() => self.render_result(review, area, buffer),
            None if app.is_paused() => {
                Paused { ui, app, so_far: so_far(&daily.game, app.play.clock) }
                    .render(area, buffer);
            }
            _ => self.render_board(area, buffer),
        }
    }
}

impl<'a> DailyView<'a> {
    fn render_board(&self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, daily: Daily { game, tabletop, review, .. }, .. } = *self;
        let scene = review.as_ref().map_or_else(|| tabletop.scene(game), Review::scene);
        let board = Board { ui, scene: &scene, purpose: Purpose::Playing };
        let [rods, caption] = board.over_words(area, Caption::rows_for(ui.size, tabletop, game));
        let message = match review {
            Some(review) => CaptionText::Words(headline(ui.look, review).into()),
            None => note(ui, tabletop, game).unwrap_or_else(|| CaptionText::Words(self.task())),
        };

        board.render(rods, buffer);
        Caption { size: ui.size, status: vec![self.status(area.width)], message }
            .render(caption, buffer);
    }

    /// The lines to share make way while the player goes over the moves.
    fn render_result(&self, review: &'a Review, area: Rect, buffer: &mut Buffer) {
        let Self { ui, daily, .. } = *self;
        let is_going_over =
            review.retry.is_some() || ui.size.is_compact() && review.next_move().is_some();
        let share =
            if is_going_over { Text::default() } else { share_text(ui.look, &daily.shared()) };
        let [result, foot] = vertical![*=1, ==share.height() as u16].areas(area);

        WinView { ui, review, card: self.card(review), ghost: None, offers_lessons: false }
            .render(result, buffer);
        let width = Constraint::Length(share.width() as u16);
        share.render(foot.centered_horizontally(width), buffer);
    }

    fn card(&self, review: &'a Review) -> Card<'a> {
        let Self { ui, app, daily } = *self;
        let look = ui.look;
        let facts = Facts { ui, review };
        let (name, value, remark) = match app.history.dailies.streak(daily.date) {
            _ if !daily.is_first_try => ("Try", "practice".into(), "does not count"),
            1 if daily.date == app.today() => ("Streak", "1".into(), "come back tomorrow"),
            1 => ("Streak", "1".into(), "day"),
            days => ("Streak", days.to_string(), "days in a row"),
        };
        let in_short = vec![vec![figure(look, name, &value) + look.muted(format!("  {remark}"))]];
        let standing = Fact { name, value, remark: look.muted(remark).into() };
        Card { facts: vec![facts.moves(), standing], in_short, ..facts.card() }
    }

    fn status(&self, width: u16) -> Line<'static> {
        let Self { ui, app, daily: Daily { game, is_first_try, .. } } = *self;
        let time =
            (!app.play.clock.is_hidden).then(|| figure(ui.look, "Time", clock(game.tally().time)));
        let kind = match (is_first_try, game.tally().assisted) {
            (false, _) => Some("Practice"),
            (true, true) => Some("Assisted"),
            (true, false) => None,
        };
        let parts =
            counts(ui, game).into_iter().chain(time).chain(kind.map(|it| ui.look.muted(it).into()));
        join_fitting(width, between_figures(ui), parts)
    }

    fn task(&self) -> Text<'static> {
        let look = self.ui.look;
        let daily = self.daily;
        let stakes = if daily.is_first_try {
            "This try counts."
        } else {
            "This is practice, and does not count."
        };
        match daily.game.moves() {
            [] => text![look.strong(aim(daily.game.puzzle())), look.muted(stakes)],
            _ => Text::default(),
        }
    }
}
