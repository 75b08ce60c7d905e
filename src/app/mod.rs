//! The screens as state machines. Time, randomness and saved data come in as arguments and
//! effects go out as values, so nothing here sleeps, draws or touches a disk.

mod action;
mod exercise;
mod keys;
mod page;
mod play;
mod practice;
mod review;
mod scene;
mod screen;
mod table;
mod watch;

use std::collections::VecDeque;
use std::time::Duration;

use crossterm::event::{KeyCode, KeyEvent, KeyEventKind, KeyModifiers};
use jiff::Timestamp;

pub use action::{Action, Explanation, Tab, ThemeName};
pub use exercise::{Exercise, Outcome};
pub use keys::{Offer, Scope, binding_for};
pub use page::Page;
pub use play::{Opening, Play};
pub use practice::{Activity, Practice, Round, best_next};
pub use review::{Merit, Review};
pub use scene::{Flight, Perch, Scene};
use screen::Screen;
pub use screen::{Effect, Profile};
pub use table::{Note, Table};
pub use watch::{Showing, Watch};

use crate::coach::Progress;
use crate::game::{Records, SavedGame, Slot};
use crate::store::Change;

/// The smallest window that the game works in, in columns and rows.
pub const MIN_WINDOW: (u16, u16) = (40, 14);
/// From this many rows, Watch opens with an explanation.
const ROWS_TO_EXPLAIN: u16 = 20;
/// Moves are saved in batches, at most this long after the first.
const SAVE_DELAY: Duration = Duration::from_millis(250);
/// Keys do not dismiss a notice until it could have been read.
const NOTICE_TIME: Duration = Duration::from_secs(4);

/// Something that happened outside the app.
#[derive(Debug)]
pub enum Input {
    /// Only time has passed.
    Tick,
    Key(KeyEvent),
    Paste(String),
    /// What the mouse did, by the geometry of the last frame.
    Mouse(Action),
    Window(u16, u16),
    Focus(bool),
    /// The process was stopped, and the time since belongs to no clock.
    Resumed,
    /// The player's past, which may be long, and so is read once the board is up.
    History(Records, Box<Progress>),
    /// The answer to [`Effect::Load`].
    Loaded(Opening, Box<SavedGame>),
    Notice(String),
}

#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub since_launch: Duration,
    pub date: Timestamp,
}

/// How the app begins.
#[derive(Debug)]
pub struct Launch {
    pub tab: Tab,
    pub slot: Slot,
    pub saved: SavedGame,
    /// The game that `l` goes back to.
    pub last_slot: Option<Slot>,
    pub showing: Option<Showing>,
    pub drill_seed: u64,
    pub profile: Profile,
    pub theme: ThemeName,
    pub animate: bool,
}

#[derive(Debug)]
pub struct App {
    pub tab: Tab,
    pub play: Play,
    pub watch: Watch,
    pub practice: Practice,
    pub stats: Page,
    pub help: Option<Page>,
    pub profile: Profile,
    pub theme: ThemeName,
    /// The theme has just been changed, and its name is worth showing.
    pub theme_is_new: bool,
    /// The first is on screen.
    pub notices: VecDeque<String>,
    notice_age: Duration,
    window: (u16, u16),
    focused: bool,
    animate: bool,
    time: Duration,
    save_at: Option<Duration>,
}

impl App {
    pub fn new(launch: Launch, window: (u16, u16)) -> Self {
        let Launch { tab, slot, saved, last_slot, showing, drill_seed, profile, theme, animate } =
            launch;
        Self {
            tab,
            play: Play::new(slot, saved, last_slot, &profile),
            watch: Watch::new(showing, window.1 >= ROWS_TO_EXPLAIN),
            practice: Practice::new(drill_seed),
            stats: Page::default(),
            help: None,
            profile,
            theme,
            theme_is_new: false,
            notices: VecDeque::new(),
            notice_age: Duration::ZERO,
            window,
            focused: true,
            animate,
            time: Duration::ZERO,
            save_at: None,
        }
    }

    pub fn update(&mut self, input: Input, now: Now) -> Vec<Effect> {
        let passed = now.since_launch.saturating_sub(self.time);
        (self.time, self.profile.date) = (now.since_launch, now.date);
        if !matches!(input, Input::Resumed) {
            self.pass_time(passed);
        }
        match input {
            Input::Tick | Input::Resumed => {}
            Input::Key(key) => self.press(key),
            Input::Paste(text) if self.scopes() == [Scope::Prompt] => {
                text.chars().for_each(|typed| self.act(Action::Type(typed)));
            }
            Input::Paste(_) => {}
            Input::Mouse(action) => self.act(action),
            Input::Window(columns, rows) => self.window = (columns, rows),
            Input::Focus(focused) => self.focused = focused,
            Input::History(records, progress) => {
                self.play.best = records.best(self.play.slot.puzzle);
                (self.profile.records, self.profile.progress) = (records, *progress);
            }
            Input::Loaded(opening, saved) => self.play.open(opening, *saved, &mut self.profile),
            Input::Notice(notice) => self.notices.push_back(notice),
        }
        if !self.animate {
            self.advance_animation(Duration::MAX);
        }
        self.save_when_due();
        std::mem::take(&mut self.profile.effects)
    }

    /// When, counting from launch, something will next change by itself.
    pub fn next_deadline(&mut self) -> Option<Duration> {
        let change = self.screen().next_change().filter(|_| self.time_counts());
        let window = self.window;
        let frame =
            self.screen_mut().animation().and_then(|animation| animation.next_frame(window));
        [change, frame].into_iter().flatten().map(|wait| self.time + wait).chain(self.save_at).min()
    }

    /// Everything that has not been handed over for saving yet.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.save_at = None;
        self.play.save(&mut self.profile);
        std::mem::take(&mut self.profile.changes)
    }

    /// Columns and rows.
    pub fn window(&self) -> (u16, u16) {
        self.window
    }

    /// Tells the page on screen how far its last drawing could scroll.
    pub fn limit_scroll(&mut self, limit: u16) {
        self.help.as_mut().unwrap_or(&mut self.stats).limit_to(limit);
    }

    /// The groups of keys that are live now, nearest first.
    pub fn scopes(&self) -> &'static [Scope] {
        self.screen().scopes()
    }

    /// The groups of keys of the tab itself, even while the help covers it.
    pub fn tab_scopes(&self) -> &'static [Scope] {
        self.tab_screen().scopes()
    }

    /// The keys that matter now, most useful first.
    pub fn offers(&self) -> Vec<Offer> {
        match self.help {
            Some(_) => vec![Offer::new(Action::Cancel, "close")],
            None => self.screen().offers(),
        }
    }

    fn tab_screen(&self) -> &dyn Screen {
        match self.tab {
            Tab::Play => &self.play,
            Tab::Watch => &self.watch,
            Tab::Practice => &self.practice,
            Tab::Stats => &self.stats,
        }
    }

    fn screen(&self) -> &dyn Screen {
        self.help.as_ref().map_or(self.tab_screen(), |help| help)
    }

    fn screen_mut(&mut self) -> &mut dyn Screen {
        self.screen_and_profile().0
    }

    fn screen_and_profile(&mut self) -> (&mut dyn Screen, &mut Profile) {
        let screen: &mut dyn Screen = match (&mut self.help, self.tab) {
            (Some(help), _) => help,
            (None, Tab::Play) => &mut self.play,
            (None, Tab::Watch) => &mut self.watch,
            (None, Tab::Practice) => &mut self.practice,
            (None, Tab::Stats) => &mut self.stats,
        };
        (screen, &mut self.profile)
    }

    fn fits(&self) -> bool {
        self.window.0 >= MIN_WINDOW.0 && self.window.1 >= MIN_WINDOW.1
    }

    fn time_counts(&self) -> bool {
        self.fits() && (self.focused || self.screen().runs_unattended())
    }

    fn pass_time(&mut self, time: Duration) {
        self.advance_animation(time);
        if self.time_counts() {
            self.screen_mut().pass_time(time);
        }
        if !self.notices.is_empty() && self.fits() {
            self.notice_age += time;
        }
    }

    fn advance_animation(&mut self, time: Duration) {
        if let Some(animation) = self.screen_mut().animation() {
            animation.advance(time);
        }
    }

    fn save_when_due(&mut self) {
        if self.play.has_unsaved_moves() {
            self.save_at.get_or_insert(self.time + SAVE_DELAY);
        }
        if !self.profile.changes.is_empty() || self.save_at.is_some_and(|at| at <= self.time) {
            let changes = self.take_changes();
            self.profile.effects.insert(0, Effect::Save(changes));
        }
    }

    fn press(&mut self, mut key: KeyEvent) {
        // Windows reports releases too.
        if key.kind == KeyEventKind::Release {
            return;
        }
        // Esc and the next key, read together, look like Alt. Control with Alt is AltGr on Windows.
        let is_alt_gr = cfg!(windows) && key.modifiers.contains(KeyModifiers::CONTROL);
        if key.modifiers.contains(KeyModifiers::ALT) && !is_alt_gr {
            self.press(KeyCode::Esc.into());
            key.modifiers.remove(KeyModifiers::ALT);
        }
        let scopes = if self.fits() { self.scopes() } else { &[Scope::Everywhere] };
        if let Some(action) = keys::action_for(key, scopes) {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        (self.focused, self.theme_is_new) = (true, action == Action::NextTheme);
        if self.notice_age >= NOTICE_TIME {
            self.notices.pop_front();
            self.notice_age = Duration::ZERO;
        }
        match action {
            Action::Quit => self.profile.effects.push(Effect::Quit),
            Action::Suspend => self.profile.effects.push(Effect::Suspend),
            _ if !self.fits() => {}
            Action::Help | Action::Cancel | Action::Confirm if self.help.is_some() => {
                self.help = None
            }
            Action::Help => self.help = Some(Page::default()),
            Action::NextTab => self.show(self.tab.along(1)),
            Action::PreviousTab => self.show(self.tab.along(Tab::ALL.len() - 1)),
            Action::NextTheme => {
                self.theme = self.theme.next();
                self.profile.keep(Change::Theme(self.theme.name().into()));
            }
            Action::ShowTab(tab) => self.show(tab),
            Action::Autoplay => {
                self.watch.autoplay(self.play.hand_to_autoplay());
                self.show(Tab::Watch);
            }
            Action::TakeOver => {
                let puzzle = self.watch.playback.remaining();
                if !puzzle.is_solved() {
                    self.watch.playing = false;
                    self.play.take_over(puzzle, &mut self.profile);
                    self.show(Tab::Play);
                }
            }
            _ => {
                let (screen, profile) = self.screen_and_profile();
                screen.act(action, profile);
            }
        }
    }

    fn show(&mut self, tab: Tab) {
        (self.tab, self.help, self.watch.prompt) = (tab, None, None);
        self.watch.follow(self.play.table.game.puzzle().disk_count());
    }
}
