//! The first try at each daily puzzle, which is the one that counts.

use std::collections::BTreeMap;

use jiff::civil::Date;

use crate::game::Game;

/// The first tries, won or not. Each is kept under its puzzle's date, whatever the clock said while
/// it was played.
#[derive(Clone, Debug, Default)]
pub struct Dailies(pub BTreeMap<Date, Game>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    Unplayed,
    Unfinished,
    Solved,
    Perfect,
}

impl Dailies {
    pub fn state(&self, date: Date) -> DayState {
        self.0.get(&date).map_or(DayState::Unplayed, DayState::of)
    }

    /// Takes in another copy of a first try, and returns what comes of the two. A result is final.
    pub fn merge(&mut self, date: Date, mut game: Game) -> &Game {
        let known = self.0.entry(date).or_insert_with(|| game.clone());
        if !known.is_solved() {
            game.catch_up(known);
            *known = game;
        }
        known
    }

    /// The same for the data folder's copy, which has the last word on the result.
    pub fn correct(&mut self, date: Date, stored: Game) {
        if let Some(own) = self.0.insert(date, stored) {
            self.merge(date, own);
        }
    }

    /// Earliest first.
    pub fn solved(&self) -> impl DoubleEndedIterator<Item = (Date, &Game)> {
        self.0.iter().filter(|(_, game)| game.is_solved()).map(|(&date, game)| (date, game))
    }

    pub fn perfect_days(&self) -> usize {
        self.0.values().filter(|game| DayState::of(game) == DayState::Perfect).count()
    }

    /// The solved days in a row up to `today`. It stands until a whole day has been missed.
    pub fn streak(&self, today: Date) -> u64 {
        let is_solved = |&date: &Date| self.state(date).is_solved();
        let earlier = std::iter::successors(today.yesterday().ok(), |date| date.yesterday().ok());
        earlier.take_while(is_solved).count() as u64 + u64::from(is_solved(&today))
    }

    pub fn longest_streak(&self) -> u64 {
        let dates: Vec<Date> = self.solved().map(|(date, _)| date).collect();
        let streaks = dates.chunk_by(|date, next| date.tomorrow().is_ok_and(|it| it == *next));
        streaks.map(|days| days.len() as u64).max().unwrap_or(0)
    }
}

impl DayState {
    pub fn is_solved(self) -> bool {
        matches!(self, Self::Solved | Self::Perfect)
    }

    fn of(game: &Game) -> Self {
        if game.is_solved() {
            return if game.figures().is_perfect() { Self::Perfect } else { Self::Solved };
        }
        // A puzzle that has only been seen, in Play or before its day, is saved as assisted with no
        // moves and no time.
        let is_only_seen = game.tally().assisted && !game.has_started();
        if is_only_seen { Self::Unplayed } else { Self::Unfinished }
    }
}
