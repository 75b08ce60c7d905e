//! One category of the history, worked out once for Stats to show.

use std::time::Duration;

use super::{Ending, Entry, Records, Standing};
use crate::game::{Category, Figures};

/// More games than this would crowd a chart.
pub const TREND_LENGTH: usize = 100;

#[derive(Debug)]
pub struct Overview {
    pub category: Category,
    pub standing: Standing,
    pub left: usize,
    /// The latest fair wins without help, oldest first.
    pub trend: Vec<TrendPoint>,
    /// Every attempt, latest first.
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TrendPoint {
    pub score: Duration,
    pub is_perfect: bool,
    /// The score of the best so far. It rises when a slower game wastes less.
    pub best: Duration,
}

impl Overview {
    pub fn new(category: Category, records: &Records, unsolved: &[Entry]) -> Self {
        let wins = records.wins_in(category).map(|&record| Entry { record, ending: Ending::Won });
        let others = unsolved.iter().filter(|entry| entry.record.figures.category() == category);
        let others = others.filter(|entry| !records.is_won(entry.record.id));
        let mut entries: Vec<Entry> = others.copied().chain(wins).collect();
        entries.sort_by_key(|entry| entry.record.date);
        entries.reverse();
        Self {
            category,
            standing: records.standing(category),
            left: entries.iter().filter(|entry| entry.ending == Ending::Left).count(),
            trend: trend(records.wins_in(category).map(|win| win.figures)),
            entries,
        }
    }
}

/// Of the latest fair `wins` without help. They come oldest first.
pub fn trend(wins: impl Iterator<Item = Figures>) -> Vec<TrendPoint> {
    let mut best = None;
    let point = |win: Figures| {
        let score = win.score()?;
        if win.beats(best.as_ref()) {
            best = Some(win);
        }
        Some(TrendPoint { score, is_perfect: win.is_perfect(), best: best?.score()? })
    };
    let mut points: Vec<_> = wins.filter(|win| !win.assisted).filter_map(point).collect();
    points.split_off(points.len().saturating_sub(TREND_LENGTH))
}
