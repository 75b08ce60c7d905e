//! The end of a run, with its misses to go over and to retry.

use super::{KeyGuard, Rush};
use crate::app::{
    Action, AgainAction, Context, KeyHint, ListAction, Mode, Retry, Route, Screen, Slips,
};
use crate::coach::RushAnswer;
use crate::game::RushRecord;

#[derive(Debug)]
pub struct RushResult {
    pub record: RushRecord,
    /// The best score before this run.
    pub rival: Option<u32>,
    pub misses: Vec<RushAnswer>,
    pub selected: usize,
    guard: KeyGuard,
}

impl RushResult {
    pub(super) fn new(rush: &Rush, context: &Context) -> Self {
        let (record, misses) = (rush.record(context), rush.run.misses().collect());
        let rival = RushRecord::best_score(&context.history.rushes);
        // Without a clock, a run never ends under the player's hand.
        let guard = if context.is_plain { KeyGuard::default() } else { KeyGuard::raised(context) };
        Self { record, rival, misses, selected: 0, guard }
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
            KeyHint::new(ListAction::Open, "retry").when(!self.misses.is_empty()),
            KeyHint::new(ListAction::Down, "miss").when(self.misses.len() > 1),
            Some(KeyHint::new(ListAction::Close, "menu")),
        ];
        hints.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let Action::List(action) = action else { return Route::replace(Rush::new(None, context)) };
        let index = match action {
            ListAction::Up => self.selected.saturating_sub(1),
            ListAction::Down => self.selected + 1,
            ListAction::Choose(index) => index,
            ListAction::Open if self.guard.drops_key(context) => return Route::Stay,
            ListAction::Open => {
                let retry = Retry::of(Slips::Misses(self.misses.clone()), self.selected);
                return retry.map_or(Route::Stay, Route::push);
            }
            ListAction::Close => return Route::Back,
        };
        self.selected = index.min(self.misses.len().saturating_sub(1));
        Route::Stay
    }
}
