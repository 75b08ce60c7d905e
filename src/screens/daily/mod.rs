//! The screen for playing a daily puzzle, and the calendar screen that opens it.

mod calendar;
mod stats;
mod view;
mod weeks;
mod words;

use std::time::Duration;

use jiff::civil::Date;

use crate::context::{Context, Event, Remark};
use crate::game::{GameKind, SaveSlot, Try};
use crate::keys::{Action, KeyHint, Mode, Scope, hint, row, scope};
use crate::live::{AIDS, Assistance, BOARD, LiveGame, SECOND, TIMED};
use crate::screen::{Route, Screen};
use crate::screens::review::{Review, ReviewOf};
use crate::store::Change;
pub use calendar::{CALENDAR, Calendar, DayOffer};
pub use stats::DailyPage;
pub use words::{DayMark, streak_title};

const DAILY: Scope =
    scope("In the daily", &[row(&[Action::Restart], "restart this board", &["restart"])]);
pub const SOLVING: Mode = Mode(&[BOARD, AIDS, TIMED, DAILY]);
pub const MODES: &[Mode] = &[CALENDAR, SOLVING];

pub struct Daily {
    pub date: Date,
    pub counts_as: Try,
    pub live: LiveGame,
}

impl Daily {
    /// Opens the puzzle for `date`. A first try is saved at once, so that the player cannot preview the
    /// board for free by killing the program or using a second window.
    pub(super) fn open(date: Date, counts_as: Try, context: &mut Context) -> Self {
        let kind =
            if counts_as == Try::First { GameKind::Daily(date) } else { GameKind::DailyPractice };
        let slot = SaveSlot { puzzle: context.history.daily_puzzle(date), kind };
        let mut live = LiveGame::open(slot, Assistance::Hints, context);
        if counts_as != Try::Practice && !live.game.is_solved() {
            if context.history.dailies.seen_early.contains(&date) {
                live.game.mark_assisted();
            }
            context.save_game(&live.game);
        }
        Self { date, counts_as, live }
    }

    fn review(&self) -> Review {
        let Self { date, counts_as, .. } = *self;
        Review::new(self.live.game.clone(), ReviewOf::Daily { date, counts_as })
    }

    fn win(&mut self, context: &mut Context) -> Route {
        let mut review = self.review();
        review.is_first_win = !context.history.has_won();
        let review = review.celebrating(&mut self.live, context);
        review.drill_mistakes(context);
        review.offer_share(context);
        if self.counts_as == Try::Late {
            context.history.dailies.late.insert(self.date);
            context.store.write(Change::late_daily(self.date));
        }
        Route::replace(review)
    }

    /// The warning that a hint will mark the result as assisted. `None` if the warning is already
    /// showing, the game is practice, or the player has already had help.
    fn hint_warning(&self) -> Option<Event> {
        let warning = Remark::new("A hint marks this result as assisted.");
        let warning = warning.with_tip(Action::Hint, "again to take it").into();
        let is_told = self.live.note.as_ref() == Some(&warning);
        (self.counts_as != Try::Practice && !self.live.game.meta().assisted && !is_told)
            .then_some(warning)
    }

    fn restart(&mut self, context: &mut Context) {
        if self.counts_as == Try::Practice {
            return self.live.restart(context);
        }
        let mut game = self.live.game.clone();
        while game.undo().is_some() {}
        self.live.set_up(game.puzzle());
        self.live.game = game;
        self.live.remark("All undone. It is still your first try, and the clock runs.", context);
    }
}

impl Screen for Daily {
    fn mode(&self) -> Mode {
        self.live.mode(SOLVING)
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let has_moves = !self.live.game.moves().is_empty() && !self.live.clock.is_paused;
        let mut hints = self.live.timed_key_hints("back");
        hints.push(hint(Action::Restart, "restart").when(has_moves));
        hints
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match (action, self.hint_warning()) {
            (Action::Back, _) if self.live.clock.is_paused => return Route::Back,
            (Action::Restart, _) => self.restart(context),
            (Action::Hint | Action::Why, Some(warning)) => self.live.report(warning, context),
            _ if self.live.act_or_pause(action, context) == Some(Event::Won) => {
                return self.win(context);
            }
            _ => {}
        }
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.live)
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        self.live.next_tick(SECOND).filter(|_| context.shows_clock)
    }

    /// Switches to the result if the game was already won, earlier or in another window.
    fn tick(&mut self, _: Duration, context: &mut Context) -> Route {
        if !self.live.game.is_solved() {
            return Route::Stay;
        }
        let review = self.review();
        review.offer_share(context);
        Route::replace(review)
    }
}

#[cfg(test)]
pub mod tests;
