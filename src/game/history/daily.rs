//! The player's daily puzzle results. Only the first try at each puzzle counts.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;

use super::Record;

#[derive(Clone, Debug, Default)]
pub struct Dailies {
    /// Each first try, won or not, under its puzzle's date rather than the date it was played.
    pub first_tries: BTreeMap<Date, Record>,
    /// The puzzles that were solved after their day.
    pub late: BTreeSet<Date>,
    /// The dates whose puzzle was previewed early. A first try at one of these counts as assisted.
    pub seen_early: BTreeSet<Date>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Unplayed,
    Unfinished,
    Solved,
    Perfect,
}

/// What a try at a puzzle counts for, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Try {
    Practice,
    /// The first try at a daily puzzle, begun after its day. It earns a mark, but no streak.
    Late,
    First,
}

impl Dailies {
    pub fn state(&self, date: Date) -> DayState {
        match self.first_tries.get(&date) {
            None => DayState::Unplayed,
            Some(record) if !record.is_won() => DayState::Unfinished,
            Some(record) if record.figures.is_perfect() => DayState::Perfect,
            Some(_) => DayState::Solved,
        }
    }

    pub fn can_solve_late(&self, date: Date, today: Date) -> bool {
        date < today && self.state(date) == DayState::Unplayed && !self.late.contains(&date)
    }

    pub fn solved(&self) -> impl DoubleEndedIterator<Item = (Date, &Record)> {
        self.first_tries.iter().filter(|(_, first)| first.is_won()).map(|(&date, win)| (date, win))
    }

    pub fn perfect_days(&self) -> usize {
        self.solved().filter(|(_, win)| win.figures.is_perfect()).count()
    }

    /// The solved days in a row up to `today`, or up to yesterday while today is still unsolved.
    pub fn streak(&self, today: Date) -> u64 {
        let is_solved = |&date: &Date| self.state(date).is_solved();
        let earlier = std::iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
        earlier.take_while(is_solved).count() as u64 + u64::from(is_solved(&today))
    }

    pub fn longest_streak(&self) -> u64 {
        let dates: Vec<Date> = self.solved().map(|(date, _)| date).collect();
        let streaks =
            dates.chunk_by(|date, next| date.tomorrow().is_ok_and(|tomorrow| tomorrow == *next));
        streaks.map(|days| days.len() as u64).max().unwrap_or(0)
    }
}

impl DayState {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::Perfect)
    }
}
