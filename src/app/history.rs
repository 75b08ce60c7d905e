use jiff::civil::Date;

use crate::coach::{Milestone, Progress};
use crate::game::{Dailies, DayState, Records, RushRecord};
use crate::store::Past;

/// What the player has achieved.
#[derive(Debug, Default)]
pub struct History {
    pub records: Records,
    pub progress: Progress,
    /// As this window last read or saved them.
    pub dailies: Dailies,
    pub rushes: Vec<RushRecord>,
    /// The last date on which Play mentioned the daily puzzle.
    pub(super) reminded: Option<Date>,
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

    pub(super) fn is_whole(&self) -> bool {
        self.is_whole
    }

    pub(super) fn needs_reminder(&self, today: Date) -> bool {
        self.reminded != Some(today) && self.dailies.state(today) == DayState::Unplayed
    }

    pub(super) fn learn(&mut self, milestone: Milestone) {
        self.progress.add(&milestone);
        self.learned.push(milestone);
    }

    /// Puts what was saved before launch under what has happened since.
    pub(super) fn add_past(&mut self, past: Past) {
        let Past { records, progress, mut dailies, rushes, reminded } = past;
        let since_launch = std::mem::replace(&mut self.records, records);
        for &record in since_launch.games() {
            if self.records.find(record.id).is_none() {
                self.records.add(record);
            }
        }
        dailies.0.append(&mut self.dailies.0);
        self.dailies = dailies;
        self.rushes.splice(..0, rushes);
        self.reminded = reminded;
        self.is_whole = true;
        self.progress = progress;
        self.learned.iter().for_each(|milestone| self.progress.add(milestone));
    }
}
