//! The screens as state machines. Time and randomness come in as arguments, saved data goes through
//! the store's queue, and all else goes out as effects, so no update draws or touches a disk.

mod action;
mod activity;
mod choices;
mod context;
mod input;
mod keys;
mod live;
mod notices;
mod press;
mod screens;
mod share;
mod stack;

use std::time::Duration;

use fastrand::Rng;
use jiff::tz::TimeZone;
use ratatui::layout::Size;

use crate::coach::History;
use crate::puzzle::{DiskCount, Puzzle};
use crate::store::{News, Settings, Store};
pub use action::*;
pub use activity::Activity;
pub use choices::{BitsPage, Explanation, Tab, ThemeName};
pub use context::Context;
pub use input::{Effect, Input, Now};
pub use keys::{ActionName, Binding, Key, KeyGroup, KeyHint, KeyTaken, Keymap, Mode};
pub use live::*;
pub use notices::Notices;
pub use screens::*;
pub use share::{Share, ShareOf};

/// The smallest window that the game works in.
pub const MIN_WINDOW: Size = Size::new(40, 14);

/// A window can lose the focus for this long before its clock stops.
const MOMENT: Duration = Duration::from_secs(5);

pub fn fits(window: Size) -> bool {
    window.width >= MIN_WINDOW.width && window.height >= MIN_WINDOW.height
}

/// How the app begins.
#[derive(Debug)]
pub struct Launch {
    pub tab: Tab,
    pub request: Option<Request>,
    pub watch: Watch,
    pub practice: Practice,
    pub settings: Settings,
    /// What the command line has chosen in their place.
    pub chosen: Settings,
    pub keymap: Keymap,
    pub animate: bool,
    pub shows_clock: bool,
    pub is_plain: bool,
    pub rng: Rng,
    pub find_zone: fn() -> TimeZone,
}

#[derive(Debug)]
pub struct App {
    pub tab: Tab,
    pub context: Context,
    pub keymap: Keymap,
    pub notices: Notices,
    pub theme: ThemeName,
    /// The theme has just been changed, and its name is worth showing.
    pub theme_is_new: bool,

    /// In the order of the tabs.
    stacks: [Vec<AnyScreen>; 5],
    window: Size,
    /// Once the window has lost the focus, the uptime at which the player counts as gone.
    gone_at: Option<Duration>,
    /// It is false until the first update, so the first frame waits for no screen's `refresh`.
    is_attended: bool,
    escape: keys::SplitEscape,
    animate: bool,
}

impl App {
    pub fn new(launch: Launch, store: Store, window: Size, now: Now) -> Self {
        let Launch { mut watch, practice, settings, chosen, .. } = launch;
        let explanation = chosen.explanation.clone().or(settings.explanation);
        watch.explain(Explanation::named(explanation.as_deref()));
        let theme = chosen.theme.clone().or(settings.theme);
        let mut context = Context {
            store,
            history: History::default(),
            reminded: settings.reminded,
            shows_clock: launch.shows_clock,
            is_plain: launch.is_plain,
            to_share: Vec::new(),
            now,
            find_zone: launch.find_zone,
            rng: launch.rng,
            puzzle_in_play: Puzzle::classic(DiskCount::USUAL),
            stats_page: StatsPage::Practice,
            events: Vec::new(),
            effects: Vec::new(),
        };
        let roots = [
            Play::resume(chosen.last_played, settings.last_played, &mut context).into(),
            watch.into(),
            practice.into(),
            Puzzles::default().into(),
            Stats::default().into(),
        ];
        let mut app = Self {
            tab: launch.tab,
            context,
            keymap: launch.keymap,
            notices: Notices::default(),
            theme: theme.and_then(|name| name.parse().ok()).unwrap_or_default(),
            theme_is_new: false,
            stacks: roots.map(|root| vec![root]),
            window,
            gone_at: None,
            is_attended: false,
            escape: keys::SplitEscape::default(),
            animate: launch.animate && !launch.is_plain,
        };
        match launch.request {
            Some(request) => app.follow(Route::Open(request)),
            None => app.load(),
        }
        if chosen != Settings::default() {
            app.context.remember(chosen);
        }
        app
    }

    pub fn update(&mut self, input: Input, now: Now) {
        self.pass_time(now);
        self.handle(input);
    }

    /// Takes `input` with no time passing.
    pub fn handle(&mut self, input: Input) {
        let now = self.context.now;
        match input {
            Input::Tick => {}
            Input::Key(event) => self.press(event),
            Input::Action(action) => self.choose(action),
            Input::Open(request) => self.follow(Route::Open(request)),
            Input::Paste(text) => {
                text.chars().for_each(|it| self.act(PromptAction::Type(it).into()))
            }
            Input::Window(size) => self.window = size,
            Input::Focus(true) => self.gone_at = None,
            Input::Focus(false) => _ = self.gone_at.get_or_insert(now.uptime + MOMENT),
            Input::Stopped => {
                self.gone_at = self.gone_at.and(Some(now.uptime));
                self.look_away();
                self.look_at();
            }
            Input::Store(News::Notice(notice)) => self.notices.tell(notice),
            Input::Store(News::NotSaving(reason)) => self.notices.saving_failed(&reason),
            Input::Store(News::AllSaved) => self.notices.saving_works(),
            Input::Store(News::Stale) => {
                self.save();
                self.load();
                self.look_at();
            }
        }
        self.check_attention();
        if !self.animate
            && let Some(animation) = self.top().animation()
        {
            animation.advance(Duration::MAX);
        }
    }

    /// Saves the game at the board. The event loop calls this once it has handled all the input that
    /// was waiting, so that a paste of many moves copies a long game only once.
    pub fn save(&mut self) {
        self.on_top(|screen, context| screen.live().map(|live| live.save(context)));
    }

    /// The uptime at which something will next change by itself.
    pub fn next_deadline(&mut self) -> Option<Duration> {
        let change = self.screen().next_change(&self.context);
        // Frames keep to one beat, so that a late one does not delay the rest.
        let is_moving = self.top().animation().is_some_and(|animation| animation.is_moving());
        let frame = is_moving.then(|| until_next(FRAME, self.context.now.uptime));
        let wait = change.into_iter().chain(frame).min().filter(|_| fits(self.window));
        let going = self.gone_at.filter(|_| self.is_attended);
        wait.map(|wait| self.context.now.uptime + wait).into_iter().chain(going).min()
    }

    pub fn window(&self) -> Size {
        self.window
    }

    pub fn mode(&self) -> Mode {
        if fits(self.window) { self.screen().mode() } else { Mode::TooSmall }
    }

    pub fn key_hints(&self) -> Vec<KeyHint> {
        self.screen().key_hints(&self.context)
    }

    /// Tells the help how far its last drawing could scroll.
    pub fn limit_scroll(&mut self, limit: u16) {
        if let AnyScreen::Help(help) = self.top() {
            help.limit_to(limit);
        }
    }

    fn pass_time(&mut self, now: Now) {
        let time = now.uptime.saturating_sub(self.context.now.uptime);
        self.context.now = now;
        if fits(self.window) {
            self.notices.pass_time(time);
            if let Some(animation) = self.top().animation() {
                animation.advance(time);
            }
            if let Some(live) = self.top().live() {
                live.pass_time(time);
            }
            self.ask_top(|screen, context| screen.pass_time(time, context));
        }
    }

    /// Stops or starts the clock as the player leaves the window or comes back.
    fn check_attention(&mut self) {
        let is_here = self.gone_at.is_none_or(|gone_at| self.context.now.uptime < gone_at);
        let was_attended = self.is_attended;
        self.is_attended = is_here && fits(self.window);
        match (was_attended, self.is_attended) {
            (true, false) => self.look_away(),
            (false, true) => self.look_at(),
            _ => {}
        }
    }
}

#[cfg(test)]
pub mod tests;
