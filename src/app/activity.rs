//! What Practice and Puzzles have to offer, and the one way through it.

use jiff::civil::Date;

use super::Tab;
use crate::coach::{History, Mark, Rung};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    /// By its place in the course.
    Lesson(usize),
    Drills,
    Ladder(Rung),
    /// That day's puzzle, or else today's.
    Daily(Option<Date>),
    /// With that seed, or else a new one.
    Rush(Option<u64>),
}

impl Activity {
    pub const DAILY: Self = Self::Daily(None);
    pub const RUSH: Self = Self::Rush(None);

    pub fn rung(self) -> Option<Rung> {
        if let Self::Ladder(rung) = self { Some(rung) } else { None }
    }

    pub fn tab(self) -> Tab {
        match self {
            Self::Lesson(_) | Self::Drills => Tab::Practice,
            Self::Ladder(_) | Self::Daily(_) | Self::Rush(_) => Tab::Puzzles,
        }
    }

    /// As the next step, in a word or two.
    pub fn name(self) -> String {
        match self {
            Self::Lesson(index) => format!("lesson {}", index + 1),
            Self::Drills => "drills".into(),
            Self::Ladder(_) => "the ladder".into(),
            Self::Daily(_) => "the daily puzzle".into(),
            Self::Rush(_) => "Rush".into(),
        }
    }
}

impl History {
    /// The core lessons for whoever needs them, then the ladder, and then the daily puzzle.
    pub fn next_step(&self) -> Activity {
        let lesson = self.next_core_lesson().filter(|_| !self.knows_the_method());
        lesson.map_or_else(|| self.next_puzzle(), Activity::Lesson)
    }

    pub(super) fn next_puzzle(&self) -> Activity {
        self.ladder.first_without(Mark::Solved).map_or(Activity::DAILY, Activity::Ladder)
    }
}
