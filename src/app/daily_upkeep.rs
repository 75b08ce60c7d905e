//! What the daily puzzle asks of the other tabs: a reminder, and no rehearsal that goes unmarked.

use super::context::context;
use super::{App, Mode, Tab};
use crate::game::Category;
use crate::store::Change;

impl App {
    /// Play mentions today's puzzle once a day, until the first move or the end of the launch.
    pub fn is_reminding(&self) -> bool {
        let is_waiting = self.mode() == Mode::Playing && !self.play.clock.has_started;
        is_waiting && self.history.is_whole() && self.history.needs_reminder(self.today())
    }

    pub(super) fn end_reminder(&mut self) {
        self.history.reminded = Some(self.today());
        self.changes.push(Change::Reminded(self.today()));
    }

    /// Notes a result to share, and any sight of today's puzzle on another board.
    pub(super) fn watch_over_daily(&mut self) {
        let shown = match self.tab {
            Tab::Play => self.games.key().puzzle,
            Tab::Watch => self.watch.playback.puzzle(),
            Tab::Practice | Tab::Stats => return self.practice.note_result(),
        };
        if Category::of(shown).scrambled && self.history.is_whole() {
            self.practice.note_rehearsal(shown, context!(self));
        }
    }
}
