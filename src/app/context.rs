use std::cmp::Reverse;

use jiff::Timestamp;
use jiff::civil::Date;

use super::{Games, History, Query, Review};
use crate::coach::Milestone;
use crate::store::Change;

/// The costliest mistakes of a win become drills, up to this many.
const MISTAKES_TO_DRILL: usize = 3;

/// What a screen may use and change during one update, besides itself.
pub(super) struct Context<'a> {
    pub games: &'a mut Games,
    pub history: &'a mut History,
    /// To be saved at the end of the update.
    pub changes: &'a mut Vec<Change>,
    /// To be asked of the store, after those.
    pub queries: &'a mut Vec<Query>,
    pub date: Timestamp,
    pub today: Date,
}

/// The context of an update. A method would borrow all of the app, and so the screens too.
macro_rules! context {
    ($app:ident) => {
        &mut $crate::app::Context {
            date: $app.now.date,
            today: $app.today(),
            games: &mut $app.games,
            history: &mut $app.history,
            changes: &mut $app.changes,
            queries: &mut $app.queries,
        }
    };
}
pub(super) use context;

impl Context<'_> {
    pub fn learn(&mut self, milestone: Milestone) {
        self.history.learn(milestone.clone());
        self.changes.push(Change::Milestone(milestone));
    }

    pub fn drill_mistakes_of(&mut self, review: &Review) {
        let mut costliest: Vec<_> = review.mistakes.iter().collect();
        costliest.sort_by_key(|mistake| Reverse(mistake.waste));
        for mistake in costliest.into_iter().take(MISTAKES_TO_DRILL) {
            self.learn(Milestone::Mistake(mistake.puzzle(&review.recording)));
        }
    }
}
