//! The rows of the Practice menu, and which of them to do next.

use jiff::civil::Date;

use crate::app::History;
use crate::coach::lessons;
use crate::game::Category;
use crate::puzzle::DiskCount;

/// The tower that the course leads to.
const FIRST_CHALLENGE: DiskCount = DiskCount::new(5).unwrap();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuRow {
    Daily,
    Rush,
    Drills,
    Lesson(usize),
    /// A real game, a disk taller than the player's tallest perfect one.
    Challenge,
}

impl MenuRow {
    pub fn all() -> Vec<Self> {
        let course = (0..lessons().len()).map(Self::Lesson).chain([Self::Challenge]);
        [Self::Daily, Self::Rush, Self::Drills].into_iter().chain(course).collect()
    }

    /// The course comes first, except for somebody who has skipped it and plays the daily puzzle.
    pub fn next_for(history: &History, today: Date) -> Self {
        let History { progress, dailies, .. } = history;
        let is_daily_due = !dailies.state(today).is_solved();
        match (progress.next_lesson(false), progress.next_lesson(true)) {
            _ if is_daily_due && !dailies.0.is_empty() => Self::Daily,
            (Some(core), _) => Self::Lesson(core),
            _ if progress.drills_answered() == 0 || progress.waiting() > 0 => Self::Drills,
            _ if challenge(history) == FIRST_CHALLENGE => Self::Challenge,
            _ if is_daily_due => Self::Daily,
            (_, Some(extra)) => Self::Lesson(extra),
            (_, None) => Self::Challenge,
        }
    }
}

pub fn challenge(history: &History) -> DiskCount {
    let perfected = history.records.standings().iter().filter(|(_, it)| it.perfect > 0);
    let taller = |category: &Category| {
        category.disks.more().filter(|_| !category.scrambled && category.rules.are_all_open())
    };
    perfected.filter_map(|(category, _)| taller(category)).fold(FIRST_CHALLENGE, DiskCount::max)
}
