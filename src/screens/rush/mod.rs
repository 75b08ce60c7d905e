//! Rush: the best move in one scramble after another, until the time or the lives run out.

mod result;
mod run;
mod stats;
mod view;
mod words;

use std::time::Duration;

use crate::context::{Context, Event, KeyGuard};
use crate::game::{Game, Unfair};
use crate::keys::{Action, KeyHint, Mode, hint};
use crate::live::{Assistance, BOARD, LiveGame, SECOND, TIMED};
use crate::screen::{Route, Screen};
use crate::store::{Change, RushRecord};
pub use result::{RESULT, RushResult};
pub use run::{Run, RushAnswer};
pub use stats::RushPage;

pub const RUNNING: Mode = Mode(&[BOARD, TIMED]);
pub const MODES: &[Mode] = &[RUNNING, RESULT];

/// The range of random seeds, kept short enough to tell a friend.
const SEEDS: std::ops::Range<u64> = 1000..1_000_000;

pub struct Rush {
    pub run: Run,
    pub live: LiveGame,
    /// The run as it is saved. A pause marks it `unfair` only when the next answer is given, so a run
    /// paused after its last answer can still set a best score.
    pub record: RushRecord,
    old_best: Option<u32>,
    guard: KeyGuard,
}

impl Rush {
    pub fn new(seed: Option<u64>, old_best: Option<u32>, context: &mut Context) -> Self {
        let run = Run::new(seed.unwrap_or_else(|| context.rng.u64(SEEDS)));
        let (id, unfair) = (context.new_id(), context.is_plain.then_some(Unfair::Untimed));
        let record = RushRecord { id, seed: run.seed, unfair, ..RushRecord::default() };
        let live = LiveGame::new(Game::new(run.puzzle), Assistance::Hints);
        let mut rush = Self { run, live, record, old_best, guard: KeyGuard::default() };
        rush.load(context);
        rush
    }

    pub fn has_begun(&self) -> bool {
        self.live.clock.has_started
    }

    pub fn time_left(&self) -> Duration {
        Run::TIME.saturating_sub(self.live.game.meta().time)
    }

    fn act_on_board(&mut self, action: Action, context: &mut Context) -> Route {
        if matches!(action, Action::Rod(_) | Action::LiftOrDrop) && self.guard.drops_key(context) {
            return Route::Stay;
        }
        let is_answer =
            self.live.act_or_pause(action, context).as_ref().is_some_and(Event::is_play);
        if let Some(&played) = self.live.game.moves().first().filter(|_| is_answer) {
            let answer = self.run.answer(played);
            if !answer.is_right {
                context.store.write(Change::slip(answer.puzzle));
            }
            self.record.unfair = self.record.unfair.or(self.live.game.meta().unfair);
            self.save(context);
            self.live.set_up(self.run.puzzle);
            self.guard = KeyGuard::raised(context);
        }
        if self.run.lives() == 0 { self.end(context) } else { Route::Stay }
    }

    fn save(&mut self, context: &mut Context) {
        let [score, misses] =
            [self.run.score(), self.run.misses().count()].map(|count| count as u32);
        let time = self.live.game.meta().time;
        let time = if context.is_plain { time } else { time.min(Run::TIME) };
        self.record = RushRecord { date: context.now.date, score, misses, time, ..self.record };
        if !self.run.answers.is_empty() {
            context.store.write(Change::run(self.record));
        }
    }

    fn end(&mut self, context: &mut Context) -> Route {
        self.save(context);
        Route::replace(RushResult::new(self, context))
    }
}

impl Screen for Rush {
    fn mode(&self) -> Mode {
        if self.has_begun() { self.live.mode(RUNNING) } else { Mode::BROWSING }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        if !self.has_begun() {
            return vec![hint(Action::Confirm, "start"), hint(Action::Back, "back")];
        }
        let mut hints = self.live.timed_key_hints("end the run");
        hints.retain(|hint| hint.action != Action::Hint);
        hints
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let is_waiting = !self.has_begun() || self.live.clock.is_paused;
        match action {
            Action::Confirm | Action::Pause if is_waiting => {
                (self.live.clock.has_started, self.live.clock.is_paused) = (true, false);
                self.guard = KeyGuard::raised(context);
            }
            Action::Back if is_waiting && self.run.answers.is_empty() => return Route::Back,
            Action::Back if is_waiting => return self.end(context),
            _ if is_waiting => {}
            Action::Why => self.live.remark("Rush has no hints.", context),
            _ => return self.act_on_board(action, context),
        }
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.live)
    }

    fn load(&mut self, context: &mut Context) {
        let RushRecord { id, seed, .. } = self.record;
        let read =
            context.store.read(move |db| Ok((db.is_repeat(id, seed)?, db.best_score(Some(id))?)));
        let Some((is_repeat, old_best)) = read else { return };
        self.old_best = old_best;
        if is_repeat {
            self.record.unfair = Some(Unfair::Repeated);
        }
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Route {
        let is_over = self.time_left().is_zero() && !context.is_plain;
        if is_over { self.end(context) } else { Route::Stay }
    }

    fn next_tick(&self, _: &Context) -> Option<Duration> {
        self.live.next_tick(SECOND)
    }
}

#[cfg(test)]
pub mod tests;
