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
    pub is_copied: bool,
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
            is_copied: false,
            // Time can run out while the player is typing, so drop keys meant for the run. Plain mode
            // has no time limit, and needs no guard.
            guard: if context.is_plain { KeyGuard::default() } else { KeyGuard::raised(context) },
        };
        if !rush.run.answers.is_empty() {
            context.print_on_quitting(result.share());
        }
        result
    }

    pub fn is_new_best(&self) -> bool {
        self.record.fair_score() > self.old_best.or(Some(0))
    }

    fn select(&mut self, index: usize, context: &Context) {
        // Plain mode reads out the score and the miss together, so it needs no separate view.
        self.shows_miss = !self.misses.is_empty() && !context.is_plain;
        self.selected = index.min(self.misses.len().saturating_sub(1));
    }
}

impl Screen for RushResult {
    fn mode(&self) -> Mode {
        RESULT
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let has_misses = !self.misses.is_empty();
        vec![
            hint(Action::Restart, "again"),
            hint(Action::Copy, "copy").when(!self.shows_miss),
            hint(Action::Confirm, "retry").when(has_misses),
            hint(Action::Down, if self.shows_miss { "miss" } else { "why" }).when(has_misses),
            hint(Action::Back, if self.shows_miss { "result" } else { "menu" }),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match action {
            // These keys also move disks, so ignore a press that comes just after the run ends.
            Action::Copy | Action::Confirm if self.guard.drops_key(context) => {}
            Action::Copy => {
                context.effects.push(Effect::Copy(self.share()));
                (self.is_copied, self.shows_miss) = (true, false);
            }
            Action::Confirm => {
                let misses = self.misses.clone();
                return Retry::push("Miss", self.selected, misses.len(), move |at| {
                    (misses[at].puzzle, None)
                });
            }
            Action::Restart => {
                let best = self
                    .old_best
                    .max(self.record.fair_score().filter(|_| !self.run.answers.is_empty()));
                return Route::replace(Rush::new(None, best, context));
            }
            Action::Up | Action::Down if !self.shows_miss => self.select(self.selected, context),
            Action::Up => self.select(self.selected.saturating_sub(1), context),
            Action::Down => self.select(self.selected + 1, context),
            Action::Select(index) => self.select(index, context),
            Action::Back if self.shows_miss => self.shows_miss = false,
            Action::Back => return Route::Back,
            _ => {}
        }
        Route::Stay
    }
}
