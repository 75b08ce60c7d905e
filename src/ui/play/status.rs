//! The figures under a game, and its race against the best.

use ratatui::macros::line;
use ratatui::text::{Line, Span};

use crate::app::App;
use crate::game::{Ghost, Lead};
use crate::ui::Ui;
use crate::ui::look::Role;
use crate::ui::score::{best_score, signed};
use crate::ui::tabletop::{between_figures, counts};
use crate::ui::text::{figure, join_fitting, width_of};
use crate::words::{running, stopwatch};

#[derive(Clone, Copy)]
pub struct Status<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
}

impl Status<'_> {
    pub fn lines(&self, width: u16) -> Vec<Line<'static>> {
        let is_racing = !self.app.games.game().moves().is_empty();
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
        self.app.ghost.as_ref().filter(|_| !self.app.play.clock.is_hidden)
    }

    fn figures(&self, width: u16) -> Line<'static> {
        let Self { ui, app } = *self;
        let look = ui.look;
        let game = app.games.game();
        let time = game.tally().time;
        let time = if game.is_solved() { stopwatch(time) } else { running(time) };
        let time = (!app.play.clock.is_hidden).then(|| {
            if ui.size.is_narrow() { look.strong(time).into() } else { figure(look, "Time", time) }
        });
        let assisted = game.tally().assisted.then(|| look.muted("Assisted").into());
        // Its sign says what the second runner on the track is.
        let best_name =
            if game.moves().is_empty() || ui.size.is_narrow() { "Best" } else { "◇ Best" };
        let best = self.ghost().map(|ghost| figure(look, best_name, best_score(&ghost.best)));
        let parts = counts(ui, game).into_iter().chain(time).chain(assisted).chain(best);
        join_fitting(width, between_figures(ui), parts)
    }

    /// `disk 5 home  -0.31 ahead`.
    fn split(&self, ghost: &Ghost) -> Line<'static> {
        let look = self.ui.look;
        let Some(&split) = self.app.games.game().splits().last() else { return Line::default() };
        let home = line![look.muted(format!("disk {} home  ", split.disk))];
        let Some(lead) = ghost.lead_at(split) else {
            return home + look.strong(stopwatch(split.time));
        };
        let word = match lead {
            Lead::Ahead(_) => " ahead",
            Lead::Level => " level",
            Lead::Behind(_) => " behind",
        };
        home + signed(look, lead, stopwatch) + look.muted(word)
    }

    /// As long as the ghost's game, or the player's once that is longer. Both go by moves made.
    fn track(&self, ghost: &Ghost, width: u16) -> Line<'static> {
        let look = self.ui.look;
        let game = self.app.games.game();
        let made = game.moves().len() as u64;
        let length = ghost.course(game.puzzle()).max(made + u64::from(!game.is_solved()));
        let last = u128::from(width.saturating_sub(1));
        let cell_of = |moves: u64| u128::from(moves) * last / u128::from(length);
        let player = cell_of(made);
        let rival = cell_of(ghost.made_by(game.puzzle(), game.tally().time));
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
