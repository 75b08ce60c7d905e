//! How far the player has come, which decides what each tab offers next.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Ladder, Lesson, Mark, daily_puzzle, lessons};
use crate::game::{Dailies, GameKind, Record};
use crate::puzzle::Puzzle;

#[derive(Debug, Default)]
pub struct History {
    /// The number of wins in Play. Loading counts this and `perfect_wins` only up to
    /// [`Self::ENOUGH_WINS`], so neither is a true total.
    pub wins: usize,
    pub perfect_wins: usize,
    /// The ids of the finished lessons.
    pub lessons: BTreeSet<String>,
    pub ladder: Ladder,
    pub dailies: Dailies,
}

impl History {
    /// After this many wins the game stops giving the rule, and offers all its keys. After this many
    /// perfect wins it stops suggesting the lessons.
    pub const ENOUGH_WINS: usize = 3;

    pub fn add(&mut self, kind: GameKind, record: Record) {
        match kind {
            GameKind::Daily(day) => _ = self.dailies.first_tries.insert(day, record),
            GameKind::Ladder if record.is_won() => self.ladder.add(record),
            GameKind::Play | GameKind::TakenOver if record.is_won() => {
                self.wins += 1;
                self.perfect_wins += usize::from(record.figures.is_perfect());
            }
            _ => {}
        }
    }

    /// The puzzle for `date`. A first try keeps the one that it was dealt, perhaps by an earlier release.
    pub fn daily_puzzle(&self, date: Date) -> Puzzle {
        let first_try = self.dailies.first_tries.get(&date);
        first_try.map_or_else(|| daily_puzzle(date), |first| first.figures.puzzle)
    }

    fn all_wins(&self) -> usize {
        self.wins + self.ladder.solved() + self.dailies.solved().count() + self.dailies.late.len()
    }

    pub fn has_won(&self) -> bool {
        self.all_wins() > 0
    }

    pub fn is_newcomer(&self) -> bool {
        self.all_wins() < Self::ENOUGH_WINS
    }

    pub fn knows_the_method(&self) -> bool {
        let stars = self.ladder.count(Mark::Star, None) + self.dailies.perfect_days();
        self.perfect_wins + stars >= Self::ENOUGH_WINS
    }

    pub fn has_finished(&self, lesson: &Lesson) -> bool {
        self.lessons.contains(&lesson.id)
    }

    pub fn lessons_finished(&self) -> usize {
        lessons().iter().filter(|lesson| self.has_finished(lesson)).count()
    }

    pub fn next_core_lesson(&self) -> Option<usize> {
        lessons().iter().position(|lesson| !self.has_finished(lesson) && !lesson.extra)
    }

    /// Whether a non-optional lesson is unfinished. Testing `is_empty` first avoids parsing the lessons
    /// before a new player's first frame.
    pub fn has_lessons_left(&self) -> bool {
        self.lessons.is_empty() || self.next_core_lesson().is_some()
    }
}
