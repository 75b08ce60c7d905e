//! A run of Rush, from its rules to its last answer.

mod result;

use std::time::Duration;

use super::{KeyGuard, Route, Screen, StatsPage};
use crate::app::{
    Action, Aids, BoardAction, Context, Event, KeyHint, ListAction, LiveGame, Mode, PauseAction,
    SECOND,
};
use crate::coach::Run;
use crate::game::{Game, RushRecord, Unfair};
use crate::store::Change;
pub use result::RushResult;

/// A run's seed is short enough to tell a friend.
const SEEDS: std::ops::Range<u64> = 1000..1_000_000;

#[derive(Debug)]
pub struct Rush {
    pub run: Run,
    pub live: LiveGame,
    /// The run as of its last answer. A stop of the clock makes it unfair only if another follows.
    pub record: RushRecord,
    /// The best score before this run.
    pub rival: Option<u32>,
    guard: KeyGuard,
}

impl Rush {
    /// Without a seed, the run is a new one.
    pub(super) fn new(seed: Option<u64>, context: &mut Context) -> Self {
        let run = Run::new(seed.unwrap_or_else(|| context.rng.u64(SEEDS)));
        let (id, unfair) = (context.new_id(), context.is_plain.then_some(Unfair::Untimed));
        let record = RushRecord { id, seed: run.seed, unfair, ..RushRecord::default() };
        let (live, rival) =
            (LiveGame::new(Game::new(run.puzzle), Aids::None), context.history.best_rush);
        let mut rush = Self { run, live, record, rival, guard: KeyGuard::default() };
        rush.load(context);
        rush
    }

    pub fn has_begun(&self) -> bool {
        self.live.clock.has_started
    }

    pub fn time_left(&self) -> Duration {
        Run::TIME.saturating_sub(self.live.game.tally().time)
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
                context.store.write(Change::Slip(answer.puzzle));
            }
            self.record.unfair = self.record.unfair.or(self.live.game.tally().unfair);
            self.save(context);
            self.live.set_up(self.run.puzzle);
            self.guard = KeyGuard::raised(context);
        }
        if self.run.lives() == 0 { self.end(context) } else { Route::Stay }
    }

    /// A run without an answer is not kept.
    fn save(&mut self, context: &mut Context) {
        let [score, misses] = [self.run.score(), self.run.misses().count()].map(|it| it as u32);
        let time = self.live.game.tally().time;
        let time = if context.is_plain { time } else { time.min(Run::TIME) };
        self.record = RushRecord { date: context.now.date, score, misses, time, ..self.record };
        if !self.run.answers.is_empty() {
            context.history.best_rush = self.rival.max(self.record.fair_score());
            context.store.write(Change::Rush(self.record));
        }
    }

    fn end(&mut self, context: &mut Context) -> Route {
        self.save(context);
        Route::replace(RushResult::new(self, context))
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

    fn load(&mut self, context: &mut Context) {
        let RushRecord { id, seed, .. } = self.record;
        if context.store.read(move |db| db.is_repeat(id, seed)) == Some(true) {
            self.record.unfair = Some(Unfair::Repeated);
        }
    }

    fn refresh(&mut self, context: &mut Context) -> Route {
        context.stats_page = StatsPage::Rush;
        Route::Stay
    }
}
