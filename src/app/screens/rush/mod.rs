//! A run of Rush, from its rules to its last answer.

mod result;

use std::time::Duration;

use super::{KeyGuard, Route, Screen, StatsPage};
use crate::app::{
    Action, Aids, BoardAction, Context, Event, KeyHint, ListAction, LiveGame, Mode, PauseAction,
    SECOND, Start,
};
use crate::coach::{Milestone, Run};
use crate::game::{Game, RushRecord, Unfair};
use crate::store::Change;
pub use result::RushResult;

/// A run's seed is short enough to tell a friend.
const SEEDS: std::ops::Range<u64> = 1000..1_000_000;

#[derive(Debug)]
pub struct Rush {
    pub run: Run,
    pub live: LiveGame,
    guard: KeyGuard,
}

impl Rush {
    /// Without a seed, the run is a new one.
    pub(super) fn new(seed: Option<u64>, context: &mut Context) -> Self {
        let run = Run::new(seed.unwrap_or_else(|| context.rng.u64(SEEDS)));
        let mut live = LiveGame::new(Game::new(run.puzzle), Start::OnlyAMove, Aids::None);
        if context.is_plain {
            live.game.mark_unfair(Unfair::Untimed);
        }
        Self { run, live, guard: KeyGuard::default() }
    }

    pub fn has_begun(&self) -> bool {
        self.live.clock.has_started
    }

    pub fn time_left(&self) -> Duration {
        Run::TIME.saturating_sub(self.live.game.tally().time)
    }

    /// Why this run can set no best, if it cannot.
    pub fn unfair(&self, context: &Context) -> Option<Unfair> {
        let is_repeated = context.history.rushes.iter().any(|run| run.seed == self.run.seed);
        is_repeated.then_some(Unfair::Repeated).or(self.live.game.tally().unfair)
    }

    fn act_on_board(&mut self, action: BoardAction, context: &mut Context) -> Route {
        let lifts = matches!(action, BoardAction::Rod(_) | BoardAction::LiftOrDrop);
        if lifts && self.guard.drops_key(context) {
            return Route::Stay;
        }
        let is_answer =
            self.live.act_on_board(action, context).as_ref().is_some_and(Event::is_play);
        if let Some(&played) = self.live.game.moves().first().filter(|_| is_answer) {
            let answer = self.run.answer(played);
            if !answer.is_right {
                context.learn(Milestone::Mistake(answer.puzzle));
            }
            self.live.set_up(self.run.puzzle);
            self.guard = KeyGuard::raised(context);
        }
        if self.run.lives() == 0 { self.end(context) } else { Route::Stay }
    }

    fn record(&self, context: &Context) -> RushRecord {
        let [score, misses] = [self.run.score(), self.run.misses().count()].map(|it| it as u32);
        let time = self.live.game.tally().time;
        let time = if context.is_plain { time } else { time.min(Run::TIME) };
        let (date, seed) = (context.now.date, self.run.seed);
        RushRecord { date, seed, score, misses, time, unfair: self.unfair(context) }
    }

    fn end(&mut self, context: &mut Context) -> Route {
        let result = RushResult::new(self, context);
        self.close(context);
        Route::replace(result)
    }
}

impl Screen for Rush {
    fn mode(&self) -> Mode {
        if self.has_begun() { self.live.practice_mode() } else { Mode::Browsing }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        if self.has_begun() {
            return self.live.timed_key_hints("end the run");
        }
        vec![KeyHint::new(ListAction::Open, "start"), KeyHint::new(ListAction::Close, "menu")]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match action {
            Action::Board(action) => return self.act_on_board(action, context),
            Action::List(ListAction::Open) | Action::Paused(PauseAction::Resume) => {
                (self.live.clock.has_started, self.live.clock.is_paused) = (true, false);
                self.guard = KeyGuard::raised(context);
            }
            Action::Paused(_) if !self.run.answers.is_empty() => return self.end(context),
            Action::Paused(_) | Action::List(ListAction::Close) => return Route::Back,
            _ => _ = self.live.act(action, context),
        }
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.live)
    }

    fn pass_time(&mut self, _: Duration, context: &mut Context) -> Route {
        let is_over = self.time_left().is_zero() && !context.is_plain;
        if is_over { self.end(context) } else { Route::Stay }
    }

    fn next_change(&self, _: &Context) -> Option<Duration> {
        self.live.next_tick(SECOND)
    }

    fn refresh(&mut self, context: &mut Context) -> Route {
        context.stats_page = StatsPage::Rush;
        Route::Stay
    }

    /// Saves the run if it has any answers, and clears them so that a second call saves nothing.
    fn close(&mut self, context: &mut Context) {
        let record = self.record(context);
        if !std::mem::take(&mut self.run.answers).is_empty() {
            context.history.rushes.push(record);
            context.save(Change::Rush(record));
        }
    }
}
