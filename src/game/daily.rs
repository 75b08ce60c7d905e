//! The first try at each daily puzzle, which is the one that counts.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::Game;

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

/// What one window has done to a first try.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DailyEdit {
    pub date: Date,
    pub before: Game,
    pub after: Game,
}

impl Dailies {
    pub fn state(&self, date: Date) -> DayState {
        self.0.get(&date).map_or(DayState::Unplayed, DayState::of)
    }

    /// Today, or the date of a later first try if the clock has gone back.
    pub fn last_open_day(&self, today: Date) -> Date {
        let latest = self.0.keys().copied().rfind(|&date| self.state(date) != DayState::Unplayed);
        latest.map_or(today, |date| date.max(today))
    }

    /// Earliest first.
    pub fn solved(&self) -> impl DoubleEndedIterator<Item = (Date, &Game)> {
        self.0.iter().filter(|(_, game)| game.is_solved()).map(|(&date, game)| (date, game))
    }

    pub fn perfect_days(&self) -> usize {
        self.0.values().filter(|game| DayState::of(game) == DayState::Perfect).count()
    }

    /// The solved days in a row around today. It stands until a whole day has been missed, and it
    /// may run past today, since a clock can go back.
    pub fn streak(&self, today: Date) -> u64 {
        let solved_from = |first: Option<Date>, step: fn(&Date) -> Option<Date>| {
            let days = std::iter::successors(first, step);
            days.take_while(|&date| self.state(date).is_solved()).count() as u64
        };
        let before = solved_from(today.yesterday().ok(), |date| date.yesterday().ok());
        let after = solved_from(today.tomorrow().ok(), |date| date.tomorrow().ok());
        if self.state(today).is_solved() { before + 1 + after } else { before.max(after) }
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
        let tally = game.tally();
        if game.is_solved() {
            return if game.figures().is_perfect() { Self::Perfect } else { Self::Solved };
        }
        // Seeing a puzzle before its first try leaves only the mark of help.
        let is_only_seen = tally.assisted && tally.time.is_zero() && game.is_untouched();
        if is_only_seen { Self::Unplayed } else { Self::Unfinished }
    }
}

impl DailyEdit {
    /// Keeps a first try one game, however many windows show it. Moves count only if they go on from
    /// where `current` stands, but time and help count wherever they were taken.
    pub fn applied_to(&self, current: &Game) -> Game {
        let (kept, other) = match current.stands_as(&self.before) {
            true => (&self.after, current),
            false if current.is_solved() => return current.clone(),
            false => (current, &self.after),
        };
        let mut game = kept.clone();
        game.add_time(other.tally().time.saturating_sub(kept.tally().time));
        if other.tally().assisted {
            game.mark_assisted();
        }
        game
    }

    /// The same for a window that hears from the store, whose result is final.
    pub fn correct(&self, game: &mut Game) {
        *game = if self.after.is_solved() { self.after.clone() } else { self.applied_to(game) };
    }
}
