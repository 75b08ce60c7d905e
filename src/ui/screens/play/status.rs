//! The figures under a game, and its race against the best.

use ratatui::text::{Line, Span};

use crate::app::{Aids, Play};
use crate::game::{Ghost, Lead};
use crate::sentences::{Role, bad, best_score, good, muted};
use crate::ui::View;
use crate::ui::live::{counts, figure_line};
use crate::ui::text::{figure, width_of};
use crate::words::{running, stopwatch};

impl View<'_, Play> {
    pub(super) fn status(&self, width: u16) -> Vec<Line<'static>> {
        let is_racing = !self.of.live.game.moves().is_empty();
        let Some(ghost) = self.ghost().filter(|_| is_racing) else {
            return vec![self.figures(width)];
        };
        let split = self.split(ghost);
        let track = self.track(ghost, width);
        if self.ui.size.is_narrow() {
            return vec![self.figures(width).left_aligned(), track, split];
        }
        let mut top = self.figures(width.saturating_sub(width_of(&split) + 2));
        let between = width.saturating_sub(width_of(&top) + width_of(&split));
        top.push_span(" ".repeat(between.into()));
        top.extend(split);
        vec![top, track]
    }

    fn ghost(&self) -> Option<&Ghost> {
        self.of.ghost.as_ref().filter(|_| self.ui.context.shows_clock)
    }

    fn figures(&self, width: u16) -> Line<'static> {
        let Self { ui, of: Play { live, standing, .. } } = *self;
        let (look, game) = (ui.look, &live.game);
        let time = ui.context.shows_clock.then(|| match ui.size.is_narrow() {
            true => look.strong(running(game.tally().time)).into(),
            false => figure(look, "Time", running(game.tally().time)),
        });
        let assisted = match live.aids {
            Aids::CoachOn => Some(look.accent("Coach").into()),
            _ => game.tally().assisted.then(|| look.muted("Assisted").into()),
        };
        // During a race, `◇ Best` is also the key to the `◇` on the track.
        let is_racing = self.ghost().is_some() && !game.moves().is_empty() && !ui.size.is_narrow();
        let best = standing.best.filter(|_| ui.context.shows_clock).map(|best| {
            figure(look, if is_racing { "◇ Best" } else { "Best" }, best_score(&best.figures))
        });
        let parts = counts(ui, game).into_iter().chain(time).chain(assisted).chain(best);
        figure_line(ui, width, parts)
    }

    /// `disk 5 was 0.31 ahead`: the lead over the best game at the latest split, which may have
    /// changed since.
    fn split(&self, ghost: &Ghost) -> Line<'static> {
        let look = self.ui.look;
        let Some(&split) = self.of.live.game.splits().last() else { return Line::default() };
        let standing = match ghost.lead_at(split) {
            Some(Lead::Ahead(by)) => muted("was ") + good(stopwatch(by)) + muted(" ahead"),
            Some(Lead::Level) | None => muted("was level"),
            Some(Lead::Behind(by)) => muted("was ") + bad(stopwatch(by)) + muted(" behind"),
        };
        look.line(muted(format!("disk {} ", split.disk)) + standing)
    }

    /// The race. The track is as long as the best game, or as this one once it is longer, and both
    /// runners go by moves made.
    fn track(&self, ghost: &Ghost, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let game = &self.of.live.game;
        let made = game.moves().len() as u64;
        let length = ghost.moves().max(made + 1);
        let last = u128::from(width.saturating_sub(1));
        let cell_of = |moves: u64| u128::from(moves) * last / u128::from(length);
        let player = cell_of(made);
        let rival = cell_of(ghost.made_by(game.tally().time));
        let symbol = |cell| -> Span {
            match cell {
                _ if cell == player => look.accent("●"),
                _ if cell == rival => look.strong("◇"),
                _ if cell < player => look.accent("━"),
                _ => look.span(Role::Frame, "─"),
            }
        };
        (0..=last).map(symbol).collect()
    }
}
