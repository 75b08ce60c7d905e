//! The screen for playing a ladder puzzle. No clock is shown: moves are timed only for replays.

mod view;
mod words;

use std::time::Duration;

use crate::coach::{Mark, Rung};
use crate::context::Context;
use crate::game::{GameKind, SaveSlot};
use crate::keys::{Action, KeyHint, Mode, hint};
use crate::live::{Assistance, EXERCISING, LiveGame};
use crate::places::Activity;
use crate::screen::{Route, Screen};
use crate::screens::review::{Review, ReviewOf};
pub use words::rung_size;

pub struct LadderGame {
    pub rung: Rung,
    pub live: LiveGame,
}

impl LadderGame {
    pub fn open(rung: Rung, context: &mut Context) -> Self {
        let slot = SaveSlot { puzzle: rung.puzzle(), kind: GameKind::Ladder };
        Self { rung, live: LiveGame::open(slot, Assistance::Hints, context) }
    }

    /// Whether help, an undo or too many moves has ruled out a star (a perfect solve). Ignores the
    /// distance left to the goal, which would reveal a mistake that the player has not noticed.
    fn has_lost_the_star(&self) -> bool {
        let figures = self.live.game.figures();
        !figures.is_perfect() || figures.moves >= figures.shortest
    }

    fn win(&mut self, context: &mut Context) -> Route {
        let rung = self.rung;
        let feat = context.history.ladder.feat_of(rung, Mark::of(&self.live.game.figures()));
        let is_first_win = !context.history.has_won();
        self.live.save(context);
        let is_at_the_top = feat.is_some_and(|feat| feat.chapter.is_none());
        let next = if is_at_the_top { Activity::DAILY } else { self.next(context) };
        let mut review = Review::new(self.live.game.clone(), ReviewOf::Ladder { rung, feat, next });
        review.is_first_win = is_first_win;
        Route::replace(review.celebrating(&mut self.live, context))
    }

    /// What to play next, in order of preference: the first later puzzle without a star, the first
    /// unsolved puzzle, the puzzle after this one, the daily puzzle.
    fn next(&self, context: &Context) -> Activity {
        let ladder = &context.history.ladder;
        let unstarred = Rung::all()
            .skip(self.rung.number())
            .find(|&rung| ladder.mark(rung) != Some(Mark::Star));
        let next = unstarred.or(ladder.first_without(Mark::Solved)).or(self.rung.next());
        next.map_or(Activity::DAILY, Activity::Ladder)
    }
}

impl Screen for LadderGame {
    fn mode(&self) -> Mode {
        EXERCISING
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let is_idle = self.live.held().is_none();
        let mut hints = self.live.key_hints();
        hints.extend([
            hint(Action::Restart, "restart").when(!self.live.game.is_fresh()),
            hint(Action::Back, "back").when(is_idle),
            hint(Action::Next, "next puzzle").when(is_idle && !context.history.is_newcomer()),
        ]);
        hints
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match action {
            _ if self.live.is_leaving(action) => return Route::Back,
            Action::Next => return Route::begin(self.next(context)),
            Action::Restart => self.live.restart(context),
            _ => _ = self.live.act(action, context),
        }
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.live)
    }

    /// Opens the result once the game is won, whether here or in another window.
    fn tick(&mut self, _: Duration, context: &mut Context) -> Route {
        if self.live.game.is_solved() { self.win(context) } else { Route::Stay }
    }
}

#[cfg(test)]
pub mod tests;
