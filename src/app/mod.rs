//! The screens as state machines. Time, randomness and saved data come in as arguments and
//! effects go out as values, so no update sleeps, draws or touches a disk.

mod action;
mod animation;
mod calendar;
mod choices;
mod clock;
mod context;
mod daily;
mod daily_upkeep;
mod exercise;
mod games;
mod history;
mod input;
mod keys;
mod menu;
mod news;
mod notices;
mod page;
mod play;
mod practice;
mod prompt;
mod review;
mod round;
mod route;
mod rush;
mod scene;
mod stats;
mod tabletop;
mod time;
mod watch;

use std::time::Duration;

use jiff::Timestamp;
use jiff::tz::TimeZone;
use ratatui::layout::Size;

pub use action::{
    Action, AgainAction, AppAction, BoardAction, CalendarAction, ExerciseAction, Jump, ListAction,
    MenuAction, PauseAction, PlayAction, Pointing, PromptAction, ReviewAction, StatsAction,
    WatchAction, WinAction,
};
pub use animation::{Animation, Celebration, Flight, Waypoint};
pub use calendar::{Calendar, Visit};
pub use choices::{Explanation, Tab, ThemeName};
pub use clock::Clock;
use context::{Context, context};
pub use daily::{Daily, Shared};
pub use exercise::{Exercise, Outcome};
pub use games::Games;
pub use history::History;
pub use input::{Effect, Input, Now, Query};
pub use keys::{ActionName, Binding, Key, KeyGroup, KeyHint, KeyTaken, Keymap, Mode, Scope};
pub use menu::{MenuRow, challenge};
pub use notices::Notices;
pub use page::Page;
pub use play::Play;
pub use practice::{Activity, Practice};
pub use prompt::Prompt;
pub use review::Review;
pub use round::Round;
pub use rush::{Rush, RushResult, RushStage};
pub use scene::Scene;
pub use stats::{Remark, Stats, StatsPage};
pub use tabletop::{Note, Tabletop};
pub use watch::Watch;

use crate::game::{Ghost, Recording};
use crate::store::Change;

/// The smallest window that the game works in.
pub const MIN_WINDOW: Size = Size::new(40, 14);

pub fn fits(window: Size) -> bool {
    window.width >= MIN_WINDOW.width && window.height >= MIN_WINDOW.height
}

/// How the app begins.
#[derive(Debug)]
pub struct Launch {
    pub tab: Tab,
    pub games: Games,
    pub watch: Watch,
    /// One of the player's games, to open Watch with.
    pub replay: Option<Recording>,
    pub keymap: Keymap,
    pub theme: ThemeName,
    pub animate: bool,
    pub hides_clock: bool,
    pub practice: Practice,
    /// Finding the local time zone reads files, so it is put off until after the first frame.
    pub find_zone: fn() -> TimeZone,
    /// What the command line has changed.
    pub changes: Vec<Change>,
}

#[derive(Debug)]
pub struct App {
    pub tab: Tab,
    pub play: Play,
    pub watch: Watch,
    pub practice: Practice,
    pub stats: Stats,
    /// Covers the tab while it is open.
    pub help: Option<Page>,

    pub games: Games,
    pub history: History,
    /// The best game that the one on screen is up against.
    pub ghost: Option<Ghost>,
    pub keymap: Keymap,
    pub notices: Notices,
    pub theme: ThemeName,
    /// The theme has just been changed, and its name is worth showing.
    pub theme_is_new: bool,

    window: Size,
    focused: bool,
    tail: keys::Tail,
    animate: bool,
    now: Now,
    find_zone: fn() -> TimeZone,
    changes: Vec<Change>,
    queries: Vec<Query>,
    save_at: Option<Duration>,
}

impl App {
    pub fn new(launch: Launch, window: Size) -> Self {
        let Launch { tab, games, mut watch, keymap, theme, animate, find_zone, changes, .. } =
            launch;
        if let Some(game) = launch.replay {
            watch.replay(game, Tab::Play);
        }
        Self {
            tab,
            play: Play::new(&games, launch.hides_clock),
            watch,
            practice: launch.practice,
            stats: Stats::default(),
            help: None,
            games,
            history: History::default(),
            ghost: None,
            keymap,
            notices: Notices::default(),
            theme,
            theme_is_new: false,
            window,
            focused: true,
            tail: keys::Tail::default(),
            animate,
            now: Now { since_launch: Duration::ZERO, date: Timestamp::UNIX_EPOCH },
            find_zone,
            changes,
            queries: Vec::new(),
            save_at: None,
        }
    }

    pub fn update(&mut self, input: Input, now: Now) -> Vec<Effect> {
        let passed = now.since_launch.saturating_sub(self.now.since_launch);
        self.now = now;
        self.games.set_date(now.date);
        if !matches!(input, Input::Resumed) {
            self.pass_time(passed);
        }
        let was_reminding = self.is_reminding();
        let asked = self.receive(input);
        if was_reminding && self.play.clock.has_started {
            self.end_reminder();
        }
        self.watch_over_daily();
        if !self.animate {
            self.advance_animation(Duration::MAX);
        }
        self.choose_ghost();

        let read =
            self.games.take_read_request().map(|(key, revision)| Effect::Read(key, revision));
        let save = self.is_save_due().then(|| Effect::Save(self.take_changes()));
        let queries = self.queries.drain(..).map(Effect::Ask);
        save.into_iter().chain(read).chain(queries).chain(asked).collect()
    }

    /// The last changes before the program ends.
    pub fn close(&mut self) -> Vec<Change> {
        if self.is_reminding() {
            self.end_reminder();
        }
        self.practice.activity.close(context!(self));
        self.take_changes()
    }

    /// Everything that has not been handed over for saving yet.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.save_at = None;
        let context = context!(self);
        if let Some(daily) = self.practice.daily() {
            daily.save(context);
        }
        let mut changes = self.games.take_changes();
        changes.append(&mut self.changes);
        changes
    }

    pub fn window(&self) -> Size {
        self.window
    }

    /// Tells the help how far its last drawing could scroll.
    pub fn limit_scroll(&mut self, limit: u16) {
        if let Some(help) = &mut self.help {
            help.limit_to(limit);
        }
    }

    pub fn mode(&self) -> Mode {
        match self.help {
            _ if !self.fits() => Mode::TooSmall,
            Some(_) => Mode::Browsing,
            None => self.tab_mode(),
        }
    }

    /// The mode of the tab itself, even while the help covers it.
    pub fn tab_mode(&self) -> Mode {
        match self.tab {
            Tab::Play => self.play.mode(),
            Tab::Watch => self.watch.mode(),
            Tab::Practice => self.practice.activity.mode(),
            Tab::Stats => self.stats.mode(),
        }
    }

    /// Whether the board has the window to itself.
    pub fn is_zen(&self) -> bool {
        self.watch.zen && self.mode() == Mode::Watching
    }

    /// The keys that matter now, most useful first.
    pub fn key_hints(&self) -> Vec<KeyHint> {
        match self.tab {
            _ if self.help.is_some() => vec![KeyHint::new(ListAction::Close, "close")],
            Tab::Play => self.play.key_hints(&self.games, &self.history),
            Tab::Watch => self.watch.key_hints(),
            Tab::Practice => self.practice.activity.key_hints(&self.history, self.today()),
            Tab::Stats => self.stats.key_hints(),
        }
    }

    fn receive(&mut self, input: Input) -> Option<Effect> {
        match input {
            Input::Key(event) => return self.press(event),
            Input::Mouse(action) => return self.click(action),
            Input::Paste(text) => {
                for typed in text.chars() {
                    self.act(PromptAction::Type(typed).into());
                }
            }
            Input::Tick | Input::Resumed => {}
            Input::Window(size) => self.window = size,
            Input::Focus(focused) => self.focused = focused,
            Input::History(past) => self.meet_past(*past),
            Input::Unsolved(entries) => self.stats.set_unsolved(entries, &self.history.records),
            Input::Replay(id, game) => self.use_replay(id, game.map(|game| *game)),
            Input::GameRead(key, asked, found) => {
                if self.games.adopt(key, asked, found.map(|saved| *saved)) {
                    self.play.welcome(&self.games);
                }
            }
            Input::Store(news) => self.hear(news),
        }
        None
    }

    fn fits(&self) -> bool {
        fits(self.window)
    }
}

#[cfg(test)]
pub mod tests;
