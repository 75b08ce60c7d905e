use jiff::Timestamp;

use super::{Games, History, Query};
use crate::coach::Milestone;
use crate::store::Change;

/// What a screen may use and change during one update, besides itself.
pub(super) struct Context<'a> {
    pub games: &'a mut Games,
    pub history: &'a mut History,
    /// To be saved at the end of the update.
    pub changes: &'a mut Vec<Change>,
    /// To be asked of the store, after those.
    pub queries: &'a mut Vec<Query>,
    pub date: Timestamp,
}

impl Context<'_> {
    pub fn learn(&mut self, milestone: Milestone) {
        self.history.learn(milestone.clone());
        self.changes.push(Change::Milestone(milestone));
    }
}
