//! A run of Rush: before it, at the tabletop, and after it.

mod result;

use std::time::Duration;

use super::clock::{SECOND, until_next};
use super::exercise::Exit;
use super::{
    Animation, BoardAction, Context, Exercise, ExerciseAction, KeyHint, ListAction, Mode,
    PauseAction, Tabletop,
};
use crate::coach::{Milestone, Run};
use crate::game::{Game, RushRecord};
use crate::store::Change;
pub use result::RushResult;

/// Nobody reads a new screen this fast, so a key that comes sooner was meant for the last one.
const REACTION: Duration = Duration::from_millis(300);

#[derive(Debug)]
pub struct Rush {
    pub run: Run,
    pub stage: RushStage,
    pub game: Game,
    pub tabletop: Tabletop,
    /// For this much longer, keys that would lift a disk or open something are dropped.
    deaf_for: Duration,
}

#[derive(Debug)]
pub enum RushStage {
    Ready,
    Running,
    Paused,
    Over(Box<RushResult>),
}

impl Rush {
    pub fn new(seed: u64) -> Self {
        let run = Run::new(seed);
        let game = Game::new(run.puzzle);
        let tabletop = Tabletop::new(false);
        Self { run, stage: RushStage::Ready, game, tabletop, deaf_for: Duration::ZERO }
    }

    pub(super) fn mode(&self) -> Mode {
        match &self.stage {
            RushStage::Ready => Mode::Browsing,
            RushStage::Running => self.tabletop.practice_mode(),
            RushStage::Paused => Mode::Paused,
            RushStage::Over(result) => {
                result.retry.as_ref().map_or(Mode::RushResult, Exercise::mode)
            }
        }
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        match &self.stage {
            RushStage::Ready => {
                vec![
                    KeyHint::new(ListAction::Open, "start"),
                    KeyHint::new(ListAction::Close, "menu"),
                ]
            }
            RushStage::Running => {
                let mut hints = self.tabletop.key_hints(&self.game);
                hints.retain(|hint| hint.action != BoardAction::Hint.into());
                hints.push(KeyHint::new(ExerciseAction::Pause, "pause"));
                hints
            }
            RushStage::Paused => vec![
                KeyHint::new(PauseAction::Resume, "go on"),
                KeyHint::new(PauseAction::Leave, "end the run"),
            ],
            RushStage::Over(result) => result.key_hints(),
        }
    }

    fn is_timing(&self) -> bool {
        matches!(self.stage, RushStage::Running)
    }

    /// When the clock next shows a second less.
    pub(super) fn next_change(&self) -> Option<Duration> {
        self.is_timing().then(|| until_next(SECOND, self.run.time()))
    }

    pub(super) fn animation(&mut self) -> &mut Animation {
        if let RushStage::Over(result) = &mut self.stage
            && let Some(retry) = &mut result.retry
        {
            return &mut retry.tabletop.animation;
        }
        &mut self.tabletop.animation
    }

    pub(super) fn pass_time(&mut self, time: Duration, context: &mut Context) {
        self.deaf_for = self.deaf_for.saturating_sub(time);
        if self.is_timing() {
            self.run.add_time(time);
            if self.run.is_over() {
                self.end(context);
            }
        }
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction, context: &mut Context) {
        if let RushStage::Over(result) = &mut self.stage {
            return result.retry.iter_mut().for_each(|retry| retry.act_on_board(action));
        }
        match action {
            BoardAction::Hint | BoardAction::BeforeSlip | BoardAction::Undo | BoardAction::Redo => {
                return self.tabletop.say("Rush has no hints and no undo.");
            }
            BoardAction::Rod(_) | BoardAction::LiftOrDrop if self.drops_key() => return,
            _ => self.tabletop.act(action, &mut self.game),
        }
        let Some(&played) = self.game.moves().first() else { return };
        let answer = self.run.answer(played);
        if !answer.is_right {
            context.learn(Milestone::Mistake(answer.puzzle));
        }
        self.game = Game::new(self.run.puzzle);
        self.tabletop.animation = Animation::default();
        self.deaf_for = REACTION;
        if self.run.is_over() {
            self.end(context);
        }
    }

    pub(super) fn act_on_exercise(&mut self, action: ExerciseAction) {
        match (&mut self.stage, action) {
            (RushStage::Over(result), _) => result.act_on_retry(action),
            (_, ExerciseAction::Pause | ExerciseAction::Leave) => self.stage = RushStage::Paused,
            _ => {}
        }
    }

    pub(super) fn act_on_list(&mut self, action: ListAction) -> Option<Exit> {
        if action == ListAction::Open && self.drops_key() {
            return None;
        }
        match (&mut self.stage, action) {
            (_, ListAction::Close) => return Some(Exit::Back),
            (RushStage::Over(result), _) => result.act_on_list(action),
            (_, ListAction::Open) => self.start(),
            _ => {}
        }
        None
    }

    pub(super) fn start(&mut self) {
        self.stage = RushStage::Running;
        self.deaf_for = REACTION;
    }

    /// Ends a run that is under way, and keeps its score if it has had an answer.
    pub(super) fn end(&mut self, context: &mut Context) {
        if !matches!(self.stage, RushStage::Running | RushStage::Paused) {
            return;
        }
        let record = self.run.record(context.date);
        let rival = RushRecord::best_score(&context.history.rushes);
        if !self.run.answers.is_empty() {
            context.history.rushes.push(record);
            context.changes.push(Change::Rush(record));
        }
        let misses = self.run.misses().collect();
        self.stage = RushStage::Over(Box::new(RushResult {
            record,
            rival,
            misses,
            selected: 0,
            retry: None,
        }));
        self.deaf_for = REACTION;
    }

    /// A dropped key starts the wait again, so that a burst is dropped whole and not just its head.
    fn drops_key(&mut self) -> bool {
        let is_deaf = !self.deaf_for.is_zero();
        if is_deaf {
            self.deaf_for = REACTION;
        }
        is_deaf
    }
}
