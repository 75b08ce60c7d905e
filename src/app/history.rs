use crate::coach::{Milestone, Progress};
use crate::game::Records;

/// What the player has achieved.
#[derive(Debug, Default)]
pub struct History {
    pub records: Records,
    pub progress: Progress,
    /// The milestones since launch.
    learned: Vec<Milestone>,
}

impl History {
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
        self.progress = progress;
        self.learned.iter().for_each(|milestone| self.progress.add(milestone));
    }
}
