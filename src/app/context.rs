//! What the screens share: the player's history, the date, and the way out to the world.

use fastrand::Rng;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::{Activity, Effect, Event, History, Now, Share, StatsPage};
use crate::coach::Milestone;
use crate::game::{DayState, Ghost, Record};
use crate::puzzle::Puzzle;
use crate::store::{Change, News, Query, Setting};

#[derive(Debug)]
pub struct Context {
    pub history: History,
    /// The best game that the one on screen is up against.
    pub ghost: Option<Ghost>,
    /// Whether the clock and the race are drawn. The time is kept either way.
    pub shows_clock: bool,
    /// The player hears lines and types them. That is slow, so nothing hurries or plays by itself.
    pub is_plain: bool,
    /// What to print on leaving.
    pub to_share: Vec<Share>,
    pub(super) now: Now,
    /// Finding the local time zone reads files, so it is put off until a date is wanted.
    pub(super) find_zone: fn() -> TimeZone,
    pub(super) reminded: Option<Date>,
    pub(super) rng: Rng,
    /// The puzzle in Play, whose size and rules Watch follows.
    pub(super) puzzle_in_play: Puzzle,
    /// The page about what the player was last doing.
    pub(super) stats_page: StatsPage,
    pub(super) has_game_under_way: bool,
    pub(super) outbox: Vec<Effect>,
    /// What one screen has to tell the others.
    pub(super) news: Vec<News>,
}

impl Context {
    pub fn today(&self) -> Date {
        self.local(self.now.date).date()
    }

    pub fn local(&self, date: Timestamp) -> DateTime {
        (self.find_zone)().to_datetime(date)
    }

    /// The time until local midnight. `None` in plain mode, where waking then would print lines
    /// that the player did not ask for.
    pub(super) fn until_midnight(&self) -> Option<std::time::Duration> {
        let tomorrow = self.today().tomorrow().ok().filter(|_| !self.is_plain)?;
        let midnight = (self.find_zone)().to_timestamp(tomorrow.into());
        midnight.ok()?.duration_since(self.now.date).try_into().ok()
    }

    pub(super) fn save(&mut self, change: Change) {
        match self.outbox.last_mut() {
            Some(Effect::Save(changes)) => changes.push(change),
            _ => self.outbox.push(Effect::Save(vec![change])),
        }
    }

    pub(super) fn remember(&mut self, setting: Setting) {
        self.save(Change::Setting(setting));
    }

    pub(super) fn ask(&mut self, query: Query) {
        self.outbox.push(Effect::Ask(query));
    }

    pub(super) fn report(&mut self, event: Event) {
        self.outbox.push(Effect::Report(event));
    }

    pub(super) fn copy(&mut self, share: Share) {
        self.outbox.push(Effect::Copy(share));
    }

    pub(super) fn learn(&mut self, milestone: Milestone) {
        self.history.learn(milestone.clone());
        self.save(Change::Milestone(milestone));
    }

    /// Whether the day has gone by without a first try, and has not been made up for since.
    pub fn can_solve_late(&self, date: Date) -> bool {
        let History { dailies, progress, .. } = &self.history;
        date < self.today()
            && dailies.state(date) == DayState::Unplayed
            && !progress.late_dailies.contains(&date)
    }

    /// What Play points to: the next step, or today's puzzle for somebody who plays those.
    pub fn reminder(&self) -> Option<Activity> {
        let is_daily_unplayed = self.history.dailies.state(self.today()) == DayState::Unplayed;
        let daily = is_daily_unplayed.then_some(Activity::DAILY);
        match self.history.next_step() {
            Activity::Daily(_) => daily,
            step => daily.filter(|_| self.history.plays_dailies()).or(Some(step)),
        }
    }

    /// Whether to show the reminder now. It comes once a day, and only after a win or the core
    /// lessons.
    pub(super) fn take_reminder(&mut self) -> bool {
        if self.history.wins() == 0 && self.history.has_lessons_left() {
            return false;
        }
        let today = self.today();
        let is_due = self.reminded != Some(today) && self.reminder().is_some();
        if is_due {
            self.reminded = Some(today);
            self.remember(Setting::Reminded(today));
        }
        is_due
    }

    /// Makes a ghost of `best`, if it has a time to race, and asks for its moves.
    pub(super) fn race(&mut self, best: Option<Record>) {
        let best = best.filter(|best| best.figures.is_fair());
        if best != self.ghost.as_ref().map(|ghost| ghost.best) {
            self.ghost = best.map(Ghost::new);
            if let Some(ghost) = self.ghost.as_ref().filter(|ghost| ghost.wants_replay()) {
                self.ask(Query::Replay(ghost.best));
            }
        }
    }
}
