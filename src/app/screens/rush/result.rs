//! The end of a run, with its misses to go over and to retry.

use super::{KeyGuard, Rush};
use crate::app::{
    Action, AgainAction, Context, Effect, KeyHint, ListAction, Mode, Retry, Route, Screen, Share,
    ShareOf, Slips,
};
use crate::coach::RushAnswer;
use crate::game::RushRecord;
use crate::puzzle::Puzzle;

#[derive(Debug)]
pub struct RushResult {
    pub record: RushRecord,
    /// The best score before this run.
    pub rival: Option<u32>,
    pub misses: Vec<RushAnswer>,
    pub last_puzzle: Puzzle,
    pub selected: usize,
    /// The screen shows the selected miss and its reason, in place of the score.
    pub shows_miss: bool,
    pub share: Share,
    pub is_copied: bool,
    guard: KeyGuard,
}

impl RushResult {
    pub(super) fn new(rush: &Rush, context: &mut Context) -> Self {
        let (record, rival, misses) = (rush.record, rush.rival, rush.run.misses().collect());
        // Plain mode has no clock, so a run cannot end while a key is on its way.
        let guard = if context.is_plain { KeyGuard::default() } else { KeyGuard::raised(context) };
        let answers = &rush.run.answers;
        let share = Share::new(ShareOf::Rush(record), answers.len(), |at| answers[at].is_right);
        if !answers.is_empty() {
            context.print_on_leaving(share.clone());
        }
        Self {
            record,
            rival,
            misses,
            last_puzzle: rush.run.puzzle,
            selected: 0,
            shows_miss: false,
            share,
            is_copied: false,
            guard,
        }
    }

    /// The key for this, `c`, also names a rod, so a press just after the run ends was meant for
    /// the run.
    fn copy(&mut self, context: &mut Context) -> Route {
        if !self.guard.drops_key(context) {
            context.effects.push(Effect::Copy(self.share.clone()));
            (self.is_copied, self.shows_miss) = (true, false);
        }
        Route::Stay
    }

    pub fn is_new_best(&self) -> bool {
        self.record.fair_score() > self.rival.or(Some(0))
    }
}

impl Screen for RushResult {
    fn mode(&self) -> Mode {
        Mode::RushResult
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let hints = [
            Some(KeyHint::new(AgainAction::PlayAgain, "again")),
            KeyHint::new(AgainAction::Copy, "copy").when(!self.shows_miss),
            KeyHint::new(ListAction::Open, "retry").when(!self.misses.is_empty()),
            KeyHint::new(ListAction::Down, if self.shows_miss { "miss" } else { "why" })
                .when(!self.misses.is_empty()),
            Some(KeyHint::new(ListAction::Close, if self.shows_miss { "result" } else { "menu" })),
        ];
        hints.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let action = match action {
            Action::List(action) => action,
            Action::Again(AgainAction::Copy) => return self.copy(context),
            _ => return Route::replace(Rush::new(None, context)),
        };
        let index = match action {
            ListAction::Up | ListAction::Down if !self.shows_miss => self.selected,
            ListAction::Up => self.selected.saturating_sub(1),
            ListAction::Down => self.selected + 1,
            ListAction::Choose(index) => index,
            ListAction::Open if self.guard.drops_key(context) => return Route::Stay,
            ListAction::Open => {
                let retry = Retry::of(Slips::Misses(self.misses.clone()), self.selected);
                return retry.map_or(Route::Stay, Route::push);
            }
            ListAction::Close if std::mem::take(&mut self.shows_miss) => return Route::Stay,
            ListAction::Close => return Route::Back,
        };
        // Plain mode says the score and a miss together.
        self.shows_miss = !self.misses.is_empty() && !context.is_plain;
        self.selected = index.min(self.misses.len().saturating_sub(1));
        Route::Stay
    }
}
