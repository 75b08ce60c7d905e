//! One category of the history, worked out once for Stats to show.

use std::time::Duration;

use super::{Category, Ending, Entry, Record, Records, Standing, average};

/// More games than this would crowd a chart.
pub const TREND_LENGTH: usize = 100;

#[derive(Debug)]
pub struct Overview {
    pub category: Category,
    pub standing: Standing,
    pub last_5: Option<Duration>,
    pub last_12: Option<Duration>,
    pub left: usize,
    /// The latest unassisted wins, oldest first.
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
        let wins = records.games_in(category).map(|&record| Entry { record, ending: Ending::Won });
        let others = unsolved.iter().filter(|entry| entry.record.category() == category);
        let mut entries: Vec<Entry> = others.copied().chain(wins).collect();
        entries.sort_by_key(|entry| entry.record.date);
        entries.reverse();
        Self {
            category,
            standing: records.standing(category),
            last_5: average(records.games_in(category), 5),
            last_12: average(records.games_in(category), 12),
            left: entries.iter().filter(|entry| entry.ending == Ending::Left).count(),
            trend: trend(records.games_in(category)),
            entries,
        }
    }
}

/// Of the latest unassisted `wins`, which come oldest first.
pub fn trend<'a>(wins: impl Iterator<Item = &'a Record>) -> Vec<TrendPoint> {
    let mut standing = Standing::default();
    let point = |win: &Record| {
        standing.add(win);
        let score = win.score()?;
        let best = standing.best?.score()?;
        Some(TrendPoint { score, is_perfect: win.is_perfect(), best })
    };
    let mut points: Vec<_> = wins.filter(|win| !win.assisted).filter_map(point).collect();
    points.split_off(points.len().saturating_sub(TREND_LENGTH))
}
