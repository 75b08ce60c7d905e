//! The screen before a daily puzzle, where its board is hidden and another day can be chosen.

use std::time::Duration;

use jiff::ToSpan;
use jiff::civil::Date;

use super::Daily;
use crate::context::{Context, KeyGuard};
use crate::game::{DayState, Try};
use crate::keys::{Action, KeyHint, LIST, Mode, Scope, hint, row, scope};
use crate::screen::{Route, Screen};
use crate::store::Change;

const DAYS: Scope = scope(
    "The daily calendar",
    &[row(&[Action::Left, Action::Right], "choose a day", &["previous", "next"])],
);

pub const CALENDAR: Mode = Mode(&[DAYS, LIST]);

pub struct Calendar {
    pub date: Date,
    /// The date at the last tick. If that day is selected, the selection moves on at midnight. Opening
    /// a puzzle clears this field, so that a day played across midnight stays selected.
    today: Option<Date>,
    /// Drops keys just after the selection jumps to a new day at midnight, so that a key pressed to
    /// wake the machine does not start that day's puzzle.
    guard: KeyGuard,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayOffer {
    FirstTry,
    /// Resume an unfinished first try. It still counts if it is finished on a later day.
    GoOn,
    Result,
    /// A missed day can still be solved, for a mark in the calendar but no streak.
    Late,
    Practice,
}

impl Calendar {
    pub fn at(date: Option<Date>, context: &Context) -> Self {
        Self { date: date.unwrap_or(context.today()), today: None, guard: KeyGuard::default() }
    }

    pub fn offer(&self, context: &Context) -> DayOffer {
        let (dailies, today) = (&context.history.dailies, context.today());
        match dailies.state(self.date) {
            DayState::Unplayed if self.date == today => DayOffer::FirstTry,
            DayState::Unplayed if dailies.can_solve_late(self.date, today) => DayOffer::Late,
            DayState::Unplayed => DayOffer::Practice,
            DayState::Unfinished => DayOffer::GoOn,
            DayState::Solved | DayState::Perfect => DayOffer::Result,
        }
    }

    /// Opens the selected day's puzzle, or its result if the first try is already won.
    fn open(&mut self, context: &mut Context) -> Route {
        // Reload, as another window may have begun this day's first try or seen its puzzle early.
        context.load_history();
        let counts_as = match self.offer(context) {
            DayOffer::FirstTry | DayOffer::GoOn | DayOffer::Result => Try::First,
            DayOffer::Late => Try::Late,
            DayOffer::Practice => Try::Practice,
        };
        if counts_as == Try::Practice && self.date > context.today() {
            context.history.dailies.seen_early.insert(self.date);
            context.store.write(Change::early_daily(self.date));
        }
        self.play(counts_as, context)
    }

    fn play(&mut self, counts_as: Try, context: &mut Context) -> Route {
        self.today = None;
        Route::push(Daily::open(self.date, counts_as, context))
    }
}

impl Screen for Calendar {
    fn mode(&self) -> Mode {
        CALENDAR
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let open = match self.offer(context) {
            DayOffer::FirstTry | DayOffer::Late => "start",
            DayOffer::GoOn => "go on",
            DayOffer::Result => "result",
            DayOffer::Practice => "practise",
        };
        vec![
            hint(Action::Confirm, open),
            hint(Action::Left, "day"),
            hint(Action::Up, "week"),
            hint(Action::Back, "back"),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let days = match action {
            Action::Confirm if !self.guard.drops_key(context) => {
                return self.open(context);
            }
            // The result screen passes `Restart` back to here, to play the day again as practice.
            Action::Restart => return self.play(Try::Practice, context),
            Action::Back => return Route::Back,
            Action::Up => -7,
            Action::Down => 7,
            Action::Left => -1,
            Action::Right => 1,
            _ => return Route::Stay,
        };
        // The calendar stops at today, so that no puzzle is seen early by accident.
        self.date = self.date.saturating_add(days.days()).min(context.today().max(self.date));
        Route::Stay
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Route {
        let today = context.today();
        if self.today.replace(today) == Some(self.date) && self.date != today {
            (self.date, self.guard) = (today, KeyGuard::raised(context));
        }
        Route::Stay
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        context.until_midnight()
    }
}
