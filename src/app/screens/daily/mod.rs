//! A daily puzzle at the board, and the calendar that leads to it.

mod calendar;

use std::time::Duration;

use jiff::civil::Date;

use super::{Review, ReviewOf, Route, Screen, StatsPage};
use crate::app::{
    Action, Aids, BoardAction, Context, Event, ExerciseAction, KeyHint, LiveGame, Mode,
    PauseAction, Remark, SECOND, Start,
};
use crate::coach::{Milestone, daily_puzzle, is_daily_puzzle};
use crate::game::{Category, Game};
use crate::puzzle::Puzzle;
use crate::store::Change;
pub use calendar::{Calendar, DayOffer};

#[derive(Debug)]
pub struct Daily {
    pub date: Date,
    /// Only the first try on its day counts, and only its moves are saved.
    pub is_first_try: bool,
    pub live: LiveGame,
}

impl Daily {
    pub(super) fn practice(date: Date) -> Self {
        Self::of(date, false, Game::new(daily_puzzle(date)))
    }

    /// The try is saved at once, so that the store tells of anything that another window has done
    /// with it.
    fn first_try(date: Date, context: &mut Context) -> Self {
        let mut daily = Self::of(date, true, first_try(date, context));
        daily.save(context);
        daily
    }

    fn of(date: Date, is_first_try: bool, game: Game) -> Self {
        Self { date, is_first_try, live: LiveGame::new(game, Start::AtOnce, Aids::Hints) }
    }

    fn review(&self, game: Game) -> Review {
        let Self { date, is_first_try, .. } = *self;
        Review::new(game, ReviewOf::Daily { date, is_first_try })
    }

    /// A first hint is given only once the player has heard what it costs.
    fn must_warn_of_help(&self) -> bool {
        let is_warned = self.live.note == Some(Remark::HintCounts.into());
        self.is_first_try && !self.live.game.tally().assisted && !is_warned
    }

    fn restart(&mut self, context: &mut Context) {
        if !self.is_first_try {
            return *self = Self::practice(self.date);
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
        let before = (self.live.game.steps(), self.live.game.tally());
        match action {
            Action::Paused(PauseAction::Leave) => return Route::Back,
            Action::Exercise(ExerciseAction::Restart) => self.restart(context),
            Action::Board(BoardAction::Hint | BoardAction::Why) if self.must_warn_of_help() => {
                self.live.report(Remark::HintCounts, context);
            }
            _ if self.live.act(action, context) == Some(Event::Won) => {
                let review =
                    self.review(self.live.game.clone()).celebrating(&mut self.live, context);
                review.drill_mistakes(context);
                if context.can_solve_late(self.date) {
                    context.learn(Milestone::LateDaily(self.date));
                }
                return Route::replace(review);
            }
            _ => {}
        }
        if before != (self.live.game.steps(), self.live.game.tally()) {
            self.save(context);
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
        let known = first_try(self.date, context);
        match self.is_first_try {
            true if known.is_solved() => return Route::replace(self.review(known)),
            true => self.live.catch_up(&known, context),
            false => {}
        }
        Route::Stay
    }

    fn save(&mut self, context: &mut Context) {
        if self.is_first_try {
            save_first_try(self.date, self.live.game.clone(), context);
        }
    }
}

/// Marks today's first try as assisted if its puzzle is `shown` in Play or Watch before it is won.
pub fn note_if_todays(shown: Option<Puzzle>, context: &mut Context) {
    let scramble = shown.filter(|&it| Category::of(it).scrambled && context.history.is_whole);
    if scramble.is_some_and(|puzzle| is_daily_puzzle(puzzle, context.today())) {
        mark_seen(context.today(), context);
    }
}

fn mark_seen(date: Date, context: &mut Context) {
    let mut game = first_try(date, context);
    if !game.tally().assisted && !game.is_solved() {
        game.mark_assisted();
        save_first_try(date, game, context);
    }
}

fn first_try(date: Date, context: &Context) -> Game {
    context.history.dailies.0.get(&date).cloned().unwrap_or_else(|| Game::new(daily_puzzle(date)))
}

fn save_first_try(date: Date, game: Game, context: &mut Context) {
    let merged = context.history.dailies.merge(date, game).clone();
    context.save(Change::Daily(date, merged));
}
