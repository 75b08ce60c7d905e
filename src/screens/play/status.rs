//! Draws the move count and time under the board, and the race against the player's best game.

use ratatui::text::{Line, Span};

use super::Play;
use crate::game::{Ghost, Lead};
use crate::humanize::{running, stopwatch};
use crate::live::{Assistance, figure_line, move_counts};
use crate::text::{Role, bad, best_score, good, muted};
use crate::widgets::{Ui, width_of};

impl Play {
    pub(super) fn status(&self, ui: &Ui, width: u16) -> Vec<Line<'static>> {
        let is_racing = !self.live.game.moves().is_empty();
        let Some(ghost) = self.ghost_in_view(ui).filter(|_| is_racing) else {
            return vec![self.figures(ui, width)];
        };
        let split = self.split(ui, ghost);
        let track = self.track(ui, ghost, width);
        if ui.size.is_narrow() {
            return vec![self.figures(ui, width).left_aligned(), track, split];
        }
        let mut top = self.figures(ui, width.saturating_sub(width_of(&split) + 2));
        let between = width.saturating_sub(width_of(&top) + width_of(&split));
        top.push_span(" ".repeat(between.into()));
        top.extend(split);
        vec![top, track]
    }

    fn ghost_in_view(&self, ui: &Ui) -> Option<&Ghost> {
        self.ghost.as_ref().filter(|_| ui.context.shows_clock)
    }

    fn figures(&self, ui: &Ui, width: u16) -> Line<'static> {
        let Self { live, standing, .. } = self;
        let (look, game) = (ui.look, &live.game);
        let time = ui.context.shows_clock.then(|| match ui.size.is_narrow() {
            true => look.strong(running(game.meta().time)).into(),
            false => look.figure("Time", running(game.meta().time)),
        });
        let assisted = match live.assistance {
            Assistance::CoachOn => Some(look.accent("Coach").into()),
            // The mark matters only to records, which a first game need not know of.
            _ => (game.meta().assisted && ui.context.history.has_won())
                .then(|| look.muted("Assisted").into()),
        };
        // During a race with the best game, `◇ Best` is also the legend for the `◇` on the track.
        let is_racing =
            self.ghost_in_view(ui).is_some() && !game.moves().is_empty() && !ui.size.is_narrow();
        let best = standing.best.filter(|_| ui.context.shows_clock).map(|best| {
            look.figure(if is_racing { "◇ Best" } else { "Best" }, best_score(&best.figures))
        });
        let parts = move_counts(ui, game).into_iter().chain(time).chain(assisted).chain(best);
        figure_line(ui, width, parts)
    }

    /// The time ahead of or behind the best game at the last split, such as `disk 5 was 0.31 ahead`. A
    /// split is the moment when a disk and all larger ones are on their goal rods.
    fn split(&self, ui: &Ui, ghost: &Ghost) -> Line<'static> {
        let look = ui.look;
        let Some(&split) = self.live.game.splits().last() else { return Line::default() };
        let standing = match ghost.lead_at(split) {
            Some(Lead::Ahead(by)) => muted("was ") + good(stopwatch(by)) + muted(" ahead"),
            Some(Lead::Level) | None => muted("was level"),
            Some(Lead::Behind(by)) => muted("was ") + bad(stopwatch(by)) + muted(" behind"),
        };
        look.line(muted(format!("disk {} ", split.disk)) + standing)
    }

    /// The race track, with markers for the moves made so far by the player and by the best game. Its
    /// full width stands for the longer of the two games.
    fn track(&self, ui: &Ui, ghost: &Ghost, width: u16) -> Line<'static> {
        let look = ui.look;
        let game = &self.live.game;
        let made = game.moves().len() as u64;
        let length = ghost.moves().max(made + 1);
        let last = u128::from(width.saturating_sub(1));
        let cell_of = |moves: u64| u128::from(moves) * last / u128::from(length);
        let player = cell_of(made);
        let rival = cell_of(ghost.made_by(game.meta().time));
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
