//! What the screens share: the player's history, the date, and the way out to the world.

use fastrand::Rng;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;

use super::{Activity, Effect, Event, Now, Share, StatsPage};
use crate::coach::History;
use crate::game::{DayState, Game, GameId, SaveKey};
use crate::puzzle::Puzzle;
use crate::store::{Change, Settings, Store};

#[derive(Debug)]
pub struct Context {
    pub store: Store,
    /// It is read whenever a tab opens, and kept up to date in between.
    pub history: History,
    /// Whether the clock and the race are drawn. The time is kept either way.
    pub shows_clock: bool,
    /// The player hears lines and types them. That is slow, so nothing hurries or plays by itself.
    pub is_plain: bool,
    /// What to print on leaving.
    pub to_share: Vec<Share>,
    /// What has happened at a board, for plain mode to tell. The full screen shows how things stand.
    pub events: Vec<Event>,
    /// For the event loop to take and carry out.
    pub effects: Vec<Effect>,
    pub(super) now: Now,
    /// Finding the local time zone reads files, so it is put off until a date is wanted.
    pub(super) find_zone: fn() -> TimeZone,
    pub(super) reminded: Option<Date>,
    pub(super) rng: Rng,
    /// The puzzle in Play, whose size and rules Watch follows.
    pub(super) puzzle_in_play: Puzzle,
    /// The page about what the player was last doing.
    pub(super) stats_page: StatsPage,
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

    pub(super) fn new_id(&mut self) -> GameId {
        GameId(self.rng.u64(..))
    }

    /// A fresh attempt at the board `key`.
    pub(super) fn begin(&mut self, key: SaveKey) -> Game {
        Game::begin(key, self.new_id())
    }

    /// The history takes it in too, so that no screen has to wait for the disk after a move.
    pub(super) fn save_game(&mut self, game: &Game) {
        if !game.tally().won_before {
            self.history.add(game.key().kind, game.record(self.now.date));
        }
        self.store.write(Change::Game(game.clone().into(), self.now.date));
    }

    /// Stores whichever of `settings` are given.
    pub(super) fn remember(&mut self, settings: Settings) {
        self.store.write(Change::Settings(settings));
    }

    pub(super) fn load_history(&mut self) {
        if let Some(history) = self.store.read(|db| db.history()) {
            self.history = history;
        }
    }

    pub(super) fn report(&mut self, event: Event) {
        self.events.extend(self.is_plain.then_some(event));
    }

    /// Whether the day has gone by without a first try, and has not been made up for since.
    pub fn can_solve_late(&self, date: Date) -> bool {
        let dailies = &self.history.dailies;
        date < self.today()
            && dailies.state(date) == DayState::Unplayed
            && !dailies.late.contains(&date)
    }

    /// What Play points to: the next step, or today's puzzle for somebody who plays those.
    pub fn reminder(&self) -> Option<Activity> {
        let is_daily_unplayed = self.history.dailies.state(self.today()) == DayState::Unplayed;
        let daily = is_daily_unplayed.then_some(Activity::DAILY);
        match self.history.next_step() {
            Activity::Daily(_) => daily,
            step => daily.filter(|_| self.history.dailies.solved().next().is_some()).or(Some(step)),
        }
    }

    /// Whether to show the reminder now. It comes once a day, and only after a win or the core
    /// lessons.
    pub(super) fn take_reminder(&mut self) -> bool {
        if self.history.all_wins() == 0 && self.history.has_lessons_left() {
            return false;
        }
        let today = self.today();
        let is_due = self.reminded != Some(today) && self.reminder().is_some();
        if is_due {
            self.reminded = Some(today);
            self.remember(Settings { reminded: Some(today), ..Settings::default() });
        }
        is_due
    }
}
