//! The rows of the Practice menu, and which of them to do next.

use super::History;
use crate::coach::lessons;
use crate::game::Category;
use crate::puzzle::DiskCount;

/// The tower that the course leads to.
const FIRST_CHALLENGE: DiskCount = DiskCount::new(5).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
    Lesson(usize),
    /// A real game, a disk taller than the player's tallest perfect one.
    Challenge,
    Drills,
}

impl MenuRow {
    pub fn all() -> Vec<Self> {
        (0..lessons().len()).map(Self::Lesson).chain([Self::Challenge, Self::Drills]).collect()
    }

    pub fn next_for(history: &History) -> Self {
        let progress = &history.progress;
        match (progress.next_lesson(false), progress.next_lesson(true)) {
            (Some(core), _) => Self::Lesson(core),
            _ if progress.drills_answered() == 0 || progress.waiting() > 0 => Self::Drills,
            _ if challenge(history) == FIRST_CHALLENGE => Self::Challenge,
            (_, Some(extra)) => Self::Lesson(extra),
            (_, None) => Self::Challenge,
        }
    }
}

pub fn challenge(history: &History) -> DiskCount {
    let perfected = history.records.standings().iter().filter(|(_, it)| it.perfect > 0);
    let taller = |category: &Category| category.disks.more().filter(|_| !category.scrambled);
    perfected.filter_map(|(category, _)| taller(category)).fold(FIRST_CHALLENGE, DiskCount::max)
}
