//! The screens as state machines. Time, randomness and saved data come in as arguments and
//! effects go out as values, so no update sleeps, draws or touches a disk.

mod action;
mod animation;
mod choices;
mod context;
mod exercise;
mod games;
mod history;
mod input;
mod keys;
mod notices;
mod page;
mod play;
mod practice;
mod prompt;
mod review;
mod round;
mod route;
mod scene;
mod tabletop;
mod watch;

use std::time::Duration;

use jiff::Timestamp;
use ratatui::layout::Size;

pub use action::{
    Action, AppAction, BoardAction, ExerciseAction, Jump, ListAction, PlayAction, Pointing,
    PromptAction, ReviewAction, WatchAction,
};
use animation::FRAME;
pub use animation::{Animation, Celebration, Flight, Waypoint};
pub use choices::{Explanation, Tab, ThemeName};
use context::Context;
pub use exercise::{Exercise, Outcome};
pub use games::Games;
pub use history::History;
pub use input::{Effect, Input, Now};
pub use keys::{ActionName, Binding, Key, KeyGroup, KeyHint, KeyTaken, Keymap, Mode, Scope};
pub use notices::Notices;
pub use page::Page;
pub use play::Play;
pub use practice::{Activity, Practice, best_next};
pub use prompt::Prompt;
pub use review::Review;
pub use round::Round;
pub use scene::Scene;
pub use tabletop::{Note, Tabletop};
pub use watch::Watch;

use crate::store::{Change, News};

/// The smallest window that the game works in.
pub const MIN_WINDOW: Size = Size::new(40, 14);
/// From this many rows, Watch opens with an explanation.
const ROWS_TO_EXPLAIN: u16 = 20;
/// Moves are saved in batches, at most this long after the first.
const SAVE_DELAY: Duration = Duration::from_millis(250);

pub fn fits(window: Size) -> bool {
    window.width >= MIN_WINDOW.width && window.height >= MIN_WINDOW.height
}

/// How the app begins.
#[derive(Debug)]
pub struct Launch {
    pub tab: Tab,
    pub games: Games,
    pub watch: Watch,
    pub keymap: Keymap,
    pub theme: ThemeName,
    pub animate: bool,
    pub drill_seed: u64,
    /// What the command line has changed.
    pub changes: Vec<Change>,
}

#[derive(Debug)]
pub struct App {
    pub tab: Tab,
    pub play: Play,
    pub watch: Watch,
    pub practice: Practice,
    pub stats: Page,
    /// Covers the tab while it is open.
    pub help: Option<Page>,

    pub games: Games,
    pub history: History,
    pub keymap: Keymap,
    pub notices: Notices,
    pub theme: ThemeName,
    /// The theme has just been changed, and its name is worth showing.
    pub theme_is_new: bool,

    window: Size,
    focused: bool,
    animate: bool,
    now: Now,
    changes: Vec<Change>,
    save_at: Option<Duration>,
}

impl App {
    pub fn new(launch: Launch, window: Size) -> Self {
        let Launch { tab, games, mut watch, keymap, theme, animate, drill_seed, changes } = launch;
        if window.height >= ROWS_TO_EXPLAIN {
            watch.explanation = watch.explanations().first().copied();
        }
        Self {
            tab,
            play: Play::new(&games),
            watch,
            practice: Practice::new(drill_seed),
            stats: Page::default(),
            help: None,
            games,
            history: History::default(),
            keymap,
            notices: Notices::default(),
            theme,
            theme_is_new: false,
            window,
            focused: true,
            animate,
            now: Now { since_launch: Duration::ZERO, date: Timestamp::UNIX_EPOCH },
            changes,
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
        let asked = self.receive(input);
        if !self.animate {
            self.advance_animation(Duration::MAX);
        }

        let read =
            self.games.take_read_request().map(|(key, revision)| Effect::Read(key, revision));
        let save = self.is_save_due().then(|| Effect::Save(self.take_changes()));
        save.into_iter().chain(read).chain(asked).collect()
    }

    /// When, counting from launch, something will next change by itself.
    pub fn next_deadline(&mut self) -> Option<Duration> {
        let change = match self.running_tab() {
            Some(Tab::Play) => self.play.next_change(self.games.game()),
            Some(Tab::Watch) => self.watch.next_change(),
            Some(Tab::Practice | Tab::Stats) | None => None,
        };
        // Frames keep to one beat, so that a late one does not delay the rest.
        let into_frame =
            Duration::from_nanos_u128(self.now.since_launch.as_nanos() % FRAME.as_nanos());
        let is_moving = self.animation().is_some_and(|animation| animation.is_moving());
        let frame = is_moving.then(|| FRAME - into_frame);
        let waits = [change, frame].into_iter().flatten();
        waits.map(|wait| self.now.since_launch + wait).chain(self.save_at).min()
    }

    /// Everything that has not been handed over for saving yet.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.save_at = None;
        let mut changes = self.games.take_changes();
        changes.append(&mut self.changes);
        changes
    }

    pub fn window(&self) -> Size {
        self.window
    }

    /// Tells the page on screen how far its last drawing could scroll.
    pub fn limit_scroll(&mut self, limit: u16) {
        self.help.as_mut().unwrap_or(&mut self.stats).limit_to(limit);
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
            Tab::Practice => self.practice.mode(),
            Tab::Stats => Mode::Browsing,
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
            Tab::Play => self.play.key_hints(&self.games),
            Tab::Watch => self.watch.key_hints(),
            Tab::Practice => self.practice.key_hints(),
            Tab::Stats => vec![KeyHint::new(AppAction::NextTab, "next tab")],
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
            Input::History(records, progress) => self.history.add_past(records, *progress),
            Input::GameRead(key, asked, found) => {
                if self.games.adopt(key, asked, found.map(|saved| *saved)) {
                    self.play.welcome(&self.games);
                }
            }
            Input::Store(news) => self.hear(news),
        }
        None
    }

    pub fn hear(&mut self, news: News) {
        match news {
            News::Notice(notice) => self.notices.tell(notice),
            News::NotSaving(reason) => self.notices.saving_failed(&reason),
            News::AllSaved => self.notices.saving_works(),
            News::GameSaved(key, revision) => self.games.note_written(key, revision),
            News::HelpedElsewhere(id) => {
                self.history.records.mark_assisted(id);
                if let Some(review) = self.play.review.as_mut().filter(|it| it.record.id == id) {
                    review.record.assisted = true;
                    self.games.assist();
                }
            }
        }
    }

    fn fits(&self) -> bool {
        fits(self.window)
    }

    /// The tab whose clocks run. Only Watch goes on while another window has the focus.
    fn running_tab(&self) -> Option<Tab> {
        let is_attended = self.focused || self.tab == Tab::Watch;
        (self.fits() && self.help.is_none() && is_attended).then_some(self.tab)
    }

    fn pass_time(&mut self, time: Duration) {
        self.advance_animation(time);
        match self.running_tab() {
            Some(Tab::Play) => self.play.pass_time(time, &mut self.games),
            Some(Tab::Watch) => self.watch.pass_time(time),
            Some(Tab::Practice) => {
                self.practice.exercise().into_iter().for_each(|it| it.time += time)
            }
            Some(Tab::Stats) | None => {}
        }
        if self.fits() {
            self.notices.pass_time(time);
        }
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        match self.tab {
            _ if self.help.is_some() => None,
            Tab::Play => Some(self.play.animation()),
            Tab::Watch => Some(&mut self.watch.animation),
            Tab::Practice => self.practice.exercise().map(|it| &mut it.tabletop.animation),
            Tab::Stats => None,
        }
    }

    fn advance_animation(&mut self, time: Duration) {
        if let Some(animation) = self.animation() {
            animation.advance(time);
        }
    }

    fn is_save_due(&mut self) -> bool {
        if self.games.has_unsaved_play() {
            self.save_at.get_or_insert(self.now.since_launch + SAVE_DELAY);
        }
        let is_urgent = !self.changes.is_empty() || self.games.has_urgent_changes();
        is_urgent || self.save_at.is_some_and(|at| at <= self.now.since_launch)
    }
}

#[cfg(test)]
pub mod tests;
