//! The player's best results on the ladder. A worse try never replaces a better one.

use std::collections::HashMap;

use super::{Chapter, Rung};
use crate::game::{Figures, Record};
use crate::puzzle::Puzzle;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Mark {
    Solved,
    /// Solved in the fewest moves, with no hint or undo in that try.
    Star,
}

/// The player's best win at each ladder puzzle.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Ladder(HashMap<Puzzle, Record>);

/// A milestone: every puzzle of a chapter, or of the whole ladder, has earned at least `mark`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Feat {
    /// `None` for the whole ladder.
    pub chapter: Option<Chapter>,
    pub mark: Mark,
}

impl Mark {
    pub fn of(win: &Figures) -> Self {
        if win.is_perfect() { Self::Star } else { Self::Solved }
    }
}

impl Ladder {
    /// Keeps `win` if it beats the puzzle's best so far. On a tie, the earlier win stays.
    pub fn add(&mut self, win: Record) {
        let rank = |win: &Record| (!win.figures.is_perfect(), win.figures.moves);
        let best = self.0.entry(win.figures.puzzle).or_insert(win);
        if rank(&win) < rank(best) {
            *best = win;
        }
    }

    pub fn best(&self, rung: Rung) -> Option<&Record> {
        self.0.get(&rung.puzzle())
    }

    pub fn mark(&self, rung: Rung) -> Option<Mark> {
        self.best(rung).map(|win| Mark::of(&win.figures))
    }

    /// How many puzzles are solved. Unlike [`Self::count`], this does not parse `ladder.toml`, which
    /// would delay the first frame.
    pub fn solved(&self) -> usize {
        self.0.len()
    }

    /// How many puzzles have earned at least `mark`, in `chapter` or, if `None`, on the whole ladder.
    pub fn count(&self, mark: Mark, chapter: Option<Chapter>) -> usize {
        rungs_of(chapter).filter(|&rung| self.mark(rung) >= Some(mark)).count()
    }

    pub fn first_without(&self, mark: Mark) -> Option<Rung> {
        Rung::all().find(|&rung| self.mark(rung) < Some(mark))
    }

    pub fn first_to_star(&self) -> Rung {
        self.first_without(Mark::Star).unwrap_or(Rung::FIRST)
    }

    /// The milestone, if any, that earning `mark` at `rung` would complete. If it completes both a
    /// chapter and the whole ladder, this returns the ladder's.
    pub fn feat_of(&self, rung: Rung, mark: Mark) -> Option<Feat> {
        let once_earned = |other: Rung| self.mark(other).max((other == rung).then_some(mark));
        [None, Some(rung.chapter())].into_iter().find_map(|chapter| {
            let before = rungs_of(chapter).map(|other| self.mark(other)).min()?;
            let after = rungs_of(chapter).map(once_earned).min()?;
            Some(Feat { chapter, mark: after.filter(|_| after > before)? })
        })
    }
}

fn rungs_of(chapter: Option<Chapter>) -> impl Iterator<Item = Rung> {
    Rung::all().filter(move |rung| chapter.is_none_or(|chapter| chapter == rung.chapter()))
}
