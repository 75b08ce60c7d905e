//! The end of a run, with its misses to go over and to retry.

use super::{Run, Rush, RushAnswer};
use crate::context::{Context, Effect, KeyGuard};
use crate::keys::{Action, KeyHint, LIST, Mode, hint};
use crate::live::AGAIN;
use crate::screen::{Route, Screen};
use crate::screens::review::Retry;
use crate::store::RushRecord;

pub const RESULT: Mode = Mode(&[AGAIN, LIST]);

pub struct RushResult {
    pub record: RushRecord,
    pub old_best: Option<u32>,
    pub run: Run,
    pub misses: Vec<RushAnswer>,
    pub selected: usize,
    /// Whether the screen shows the selected miss and its reason, in place of the score.
    pub shows_miss: bool,
    guard: KeyGuard,
}

impl RushResult {
    pub(super) fn new(rush: &Rush, context: &mut Context) -> Self {
        let result = Self {
            record: rush.record,
            old_best: rush.old_best,
            run: rush.run.clone(),
            misses: rush.run.misses().collect(),
            selected: 0,
            shows_miss: false,
            // Time can run out while the player is typing, so drop keys meant for the run.
            guard: KeyGuard::after_play(context),
        };
        if !rush.run.answers.is_empty() {
            context.print_on_quitting(result.share());
        }
        result
    }

    pub fn is_new_best(&self) -> bool {
        self.record.fair_score() > self.old_best.or(Some(0))
    }

    fn select(&mut self, index: usize) {
        self.shows_miss = !self.misses.is_empty();
        self.selected = index.min(self.misses.len().saturating_sub(1));
    }
}

impl Screen for RushResult {
    fn mode(&self) -> Mode {
        RESULT
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        match self.shows_miss {
            true => vec![
                hint(Action::Confirm, "retry this move"),
                hint(Action::Down, "mistake"),
                hint(Action::Back, "result"),
            ],
            false => vec![
                hint(Action::Confirm, "restart"),
                hint(Action::Copy, "copy"),
                hint(Action::Down, "mistakes").when(!self.misses.is_empty()),
                hint(Action::Back, "back"),
            ],
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match action {
            // These keys also move disks, so ignore a press that comes just after the run ends.
            Action::Copy | Action::Confirm if self.guard.drops_key(context) => {}
            Action::Copy => {
                context.effects.push(Effect::Copy(self.share()));
                self.shows_miss = false;
            }
            Action::Confirm if self.shows_miss => {
                let misses = self.misses.clone();
                self.shows_miss = false;
                return Retry::push(self.selected, misses.len(), move |at| {
                    (misses[at].puzzle, None)
                });
            }
            Action::Confirm | Action::Restart => {
                let best = self
                    .old_best
                    .max(self.record.fair_score().filter(|_| !self.run.answers.is_empty()));
                return Route::replace(Rush::new(None, best, context));
            }
            Action::Up | Action::Down if !self.shows_miss => self.select(self.selected),
            Action::Up => self.select(self.selected.saturating_sub(1)),
            Action::Down => self.select(self.selected + 1),
            Action::Select(index) => self.select(index),
            Action::Back if self.shows_miss => self.shows_miss = false,
            Action::Back => return Route::Back,
            _ => {}
        }
        Route::Stay
    }
}
