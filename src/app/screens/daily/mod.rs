//! A daily puzzle at the board, and the calendar that leads to it.

mod calendar;

use std::time::Duration;

use jiff::civil::Date;

use super::{Review, ReviewOf, Route, Screen, StatsPage};
use crate::app::{
    Action, Aids, BoardAction, Context, Event, ExerciseAction, KeyHint, LiveGame, Mode,
    PauseAction, Remark, SECOND,
};
use crate::coach::daily_puzzle;
use crate::game::{GameKind, SaveKey};
use crate::store::Change;
pub use calendar::{Calendar, DayOffer};

#[derive(Debug)]
pub struct Daily {
    pub date: Date,
    /// Only the first try on its day counts.
    pub is_first_try: bool,
    pub live: LiveGame,
}

impl Daily {
    /// A first try is saved as its board appears, so that no kill or other window gives a free look.
    pub(super) fn open(date: Date, is_first_try: bool, context: &mut Context) -> Self {
        let kind = if is_first_try { GameKind::Daily(date) } else { GameKind::DailyPractice };
        let key = SaveKey { puzzle: daily_puzzle(date), kind };
        let mut live = LiveGame::open(key, Aids::Hints, context);
        if is_first_try && !live.game.is_solved() {
            if context.history.dailies.seen_early.contains(&date) {
                live.game.mark_assisted();
            }
            context.save_game(&live.game);
        }
        Self { date, is_first_try, live }
    }

    fn review(&self) -> Review {
        let Self { date, is_first_try, .. } = *self;
        Review::new(self.live.game.clone(), ReviewOf::Daily { date, is_first_try })
    }

    fn win(&mut self, context: &mut Context) -> Route {
        let review = self.review().celebrating(&mut self.live);
        review.drill_mistakes(context);
        if context.can_solve_late(self.date) {
            context.history.dailies.late.insert(self.date);
            context.store.write(Change::LateDaily(self.date));
        }
        Route::replace(review)
    }

    /// A first hint is given only once the player has heard what it costs.
    fn must_warn_of_help(&self) -> bool {
        let is_warned = self.live.note == Some(Remark::HintCounts.into());
        self.is_first_try && !self.live.game.tally().assisted && !is_warned
    }

    fn restart(&mut self, context: &mut Context) {
        if !self.is_first_try {
            return self.live.restart(context);
        }
        let mut game = self.live.game.clone();
        while game.undo().is_some() {}
        self.live.set_up(game.puzzle());
        self.live.game = game;
        self.live.report(Remark::FirstTryRestarted, context);
    }
}

impl Screen for Daily {
    fn mode(&self) -> Mode {
        self.live.practice_mode()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let has_moves = !self.live.game.moves().is_empty() && !self.live.clock.is_paused;
        let mut hints = self.live.timed_key_hints("leave");
        hints.extend(KeyHint::new(ExerciseAction::Restart, "restart").when(has_moves));
        hints
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match action {
            Action::Paused(PauseAction::Leave) => return Route::Back,
            Action::Exercise(ExerciseAction::Restart) => self.restart(context),
            Action::Board(BoardAction::Hint | BoardAction::Why) if self.must_warn_of_help() => {
                self.live.report(Remark::HintCounts, context);
            }
            _ if self.live.act(action, context) == Some(Event::Won) => return self.win(context),
            _ => {}
        }
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.live)
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        self.live.next_tick(SECOND).filter(|_| context.shows_clock)
    }

    fn refresh(&mut self, context: &mut Context) -> Route {
        context.stats_page = StatsPage::Daily;
        if self.live.game.is_solved() { Route::replace(self.review()) } else { Route::Stay }
    }
}
