use crate::coach::{Milestone, Progress};
use crate::game::Records;

/// What the player has achieved.
#[derive(Debug, Default)]
pub struct History {
    pub records: Records,
    pub progress: Progress,
    /// What was saved before launch has arrived.
    is_whole: bool,
    /// The milestones since launch.
    learned: Vec<Milestone>,
}

/// After this many wins, nobody needs telling how to move.
const WINS_TO_KNOW_THE_GAME: usize = 3;

impl History {
    pub fn is_newcomer(&self) -> bool {
        self.is_whole && self.records.games().len() < WINS_TO_KNOW_THE_GAME
    }

    /// Whether the core course has a lesson left to offer.
    pub fn has_lessons_left(&self) -> bool {
        self.is_whole && self.progress.next_lesson(false).is_some()
    }

    pub(super) fn learn(&mut self, milestone: Milestone) {
        self.progress.add(&milestone);
        self.learned.push(milestone);
    }

    /// Puts what was saved before launch under what has happened since.
    pub(super) fn add_past(&mut self, records: Records, progress: Progress) {
        let since_launch = std::mem::replace(&mut self.records, records);
        for &record in since_launch.games() {
            if self.records.find(record.id).is_none() {
                self.records.add(record);
            }
        }
        self.is_whole = true;
        self.progress = progress;
        self.learned.iter().for_each(|milestone| self.progress.add(milestone));
    }
}
