//! The screen before a daily puzzle, where its board is hidden and another day can be chosen.

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;

use super::Daily;
use crate::app::screens::KeyGuard;
use crate::app::{
    Action, CalendarAction, Context, KeyHint, ListAction, Mode, Request, Route, Screen, StatsPage,
};
use crate::game::DayState;
use crate::store::Change;

#[derive(Debug)]
pub struct Calendar {
    pub date: Date,
    today: Date,
    /// The calendar turns at midnight. A key that comes just then, as on waking a machine, must not
    /// start the new day.
    guard: KeyGuard,
}

/// What opening a day's puzzle leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayOffer {
    FirstTry,
    /// A first try that was begun on its day counts whenever it is finished.
    GoOn,
    Result,
    /// A day that was missed can still get a mark.
    Late,
    Practice,
}

impl Calendar {
    pub(in crate::app) fn at(date: Option<Date>, context: &Context) -> Self {
        let today = context.today();
        Self { date: date.unwrap_or(today), today, guard: KeyGuard::default() }
    }

    pub fn offer(&self, context: &Context) -> DayOffer {
        match context.history.dailies.state(self.date) {
            DayState::Unplayed if self.date == self.today => DayOffer::FirstTry,
            DayState::Unplayed if context.can_solve_late(self.date) => DayOffer::Late,
            DayState::Unplayed => DayOffer::Practice,
            DayState::Unfinished => DayOffer::GoOn,
            DayState::Solved | DayState::Perfect => DayOffer::Result,
        }
    }

    /// A first try that is already won leads straight on to its result.
    fn open(&self, context: &mut Context) -> Route {
        // Another window may have begun the try, or seen its puzzle.
        context.load_history();
        let is_first_try = !matches!(self.offer(context), DayOffer::Late | DayOffer::Practice);
        if !is_first_try && self.date > self.today {
            context.history.dailies.seen_early.insert(self.date);
            context.store.write(Change::EarlyDaily(self.date));
        }
        Route::push(Daily::open(self.date, is_first_try, context))
    }
}

impl Screen for Calendar {
    fn mode(&self) -> Mode {
        Mode::Calendar
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let open = match self.offer(context) {
            DayOffer::FirstTry | DayOffer::Late => "start",
            DayOffer::GoOn => "go on",
            DayOffer::Result => "result",
            DayOffer::Practice => "practise",
        };
        vec![
            KeyHint::new(ListAction::Open, open),
            KeyHint::new(CalendarAction::DayBefore, "day"),
            KeyHint::new(ListAction::Up, "week"),
            KeyHint::new(ListAction::Close, "menu"),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let days = match action {
            Action::List(ListAction::Open) if !self.guard.drops_key(context) => {
                return self.open(context);
            }
            Action::List(ListAction::Close) => return Route::Back,
            Action::List(ListAction::Up) => -7,
            Action::List(ListAction::Down) => 7,
            Action::Calendar(CalendarAction::DayBefore) => -1,
            Action::Calendar(CalendarAction::DayAfter) => 1,
            _ => return Route::Stay,
        };
        // The calendar stops at today, so that no puzzle is seen early by accident.
        self.date = self.date.saturating_add(days.days()).min(self.today.max(self.date));
        Route::Stay
    }

    fn pass_time(&mut self, _: Duration, context: &mut Context) -> Route {
        if self.date == self.today && self.today != context.today() {
            self.date = context.today();
            self.guard = KeyGuard::raised(context);
        }
        self.refresh(context)
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        context.until_midnight()
    }

    /// After a puzzle that was played over midnight, the calendar stays on that day.
    fn refresh(&mut self, context: &mut Context) -> Route {
        self.today = context.today();
        context.stats_page = StatsPage::Daily;
        Route::Stay
    }

    fn serve(&mut self, request: &Request, context: &mut Context) -> Route {
        let is_turned_to = matches!(request, Request::Turn(_));
        if is_turned_to { self.pass_time(Duration::ZERO, context) } else { Route::Back }
    }
}
