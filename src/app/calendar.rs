//! The screen before a daily puzzle, where its board is hidden and another day can be chosen.

use jiff::ToSpan;
use jiff::civil::Date;

use super::{CalendarAction, Context, KeyHint, ListAction};
use crate::game::{Dailies, DayState};

#[derive(Clone, Copy, Debug, Default)]
pub struct Calendar {
    /// With no day chosen it is today, even when that changes.
    pub chosen: Option<Date>,
}

/// What opening a day's puzzle leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Visit {
    FirstTry,
    /// A first try that was begun on its day counts whenever it is finished.
    GoOn,
    Result,
    Practice,
}

impl Visit {
    pub fn to(date: Date, today: Date, dailies: &Dailies) -> Self {
        match dailies.state(date) {
            DayState::Unplayed if date == today => Self::FirstTry,
            DayState::Unplayed => Self::Practice,
            DayState::Unfinished => Self::GoOn,
            DayState::Solved | DayState::Perfect => Self::Result,
        }
    }
}

impl Calendar {
    pub(super) fn at(date: Date, today: Date) -> Self {
        Self { chosen: Some(date).filter(|&date| date != today) }
    }

    pub fn date(self, today: Date) -> Date {
        self.chosen.unwrap_or(today)
    }

    pub(super) fn key_hints(self, today: Date, dailies: &Dailies) -> Vec<KeyHint> {
        let open = match Visit::to(self.date(today), today, dailies) {
            Visit::FirstTry => "start",
            Visit::GoOn => "go on",
            Visit::Result => "result",
            Visit::Practice => "practise",
        };
        vec![
            KeyHint::new(ListAction::Open, open),
            KeyHint::new(CalendarAction::DayBefore, "day"),
            KeyHint::new(ListAction::Up, "week"),
            KeyHint::new(ListAction::Close, "menu"),
        ]
    }

    pub(super) fn act(&mut self, action: CalendarAction, context: &Context) {
        match action {
            CalendarAction::DayBefore => self.turn(-1, context),
            CalendarAction::DayAfter => self.turn(1, context),
        }
    }

    /// Goes no further into the future, so that no puzzle is spoiled by accident.
    pub(super) fn turn(&mut self, days: i8, context: &Context) {
        let today = context.today;
        let date = self.date(context.today);
        let last = context.history.dailies.last_open_day(today).max(date);
        *self = Self::at(date.saturating_add(days.days()).min(last), today);
    }
}
