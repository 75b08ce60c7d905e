//! The screens as state machines. Time, randomness and saved data come in as arguments and
//! effects go out as values, so no update sleeps, draws or touches a disk.

mod action;
mod activity;
mod choices;
mod context;
mod history;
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

use crate::store::{News, Setting, Settings};
pub use action::*;
pub use activity::Activity;
pub use choices::{BitsPage, Explanation, Tab, ThemeName};
pub use context::Context;
pub use history::History;
pub use input::{Effect, Input, Now};
pub use keys::{ActionName, Binding, Key, KeyGroup, KeyHint, KeyTaken, Keymap, Mode};
pub use live::*;
pub use notices::Notices;
pub use screens::*;
pub use share::{Share, ShareOf};

/// The smallest window that the game works in.
pub const MIN_WINDOW: Size = Size::new(40, 14);

pub fn fits(window: Size) -> bool {
    window.width >= MIN_WINDOW.width && window.height >= MIN_WINDOW.height
}

/// How the app begins.
#[derive(Debug)]
pub struct Launch {
    pub tab: Tab,
    pub request: Option<Request>,
    pub play: Play,
    pub watch: Watch,
    pub practice: Practice,
    pub settings: Settings,
    /// What the command line has changed in those.
    pub new_settings: Vec<Setting>,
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
    focused: bool,
    escape: keys::SplitEscape,
    animate: bool,
}

impl App {
    pub fn new(launch: Launch, window: Size, now: Now) -> Self {
        let Launch { play, mut watch, practice, mut settings, .. } = launch;
        launch.new_settings.iter().for_each(|setting| settings.set(setting.clone()));
        watch.explain(Explanation::named(settings.explanation.as_deref()));
        let context = Context {
            history: History::default(),
            reminded: settings.reminded,
            ghost: None,
            shows_clock: launch.shows_clock,
            is_plain: launch.is_plain,
            to_share: Vec::new(),
            now,
            find_zone: launch.find_zone,
            rng: launch.rng,
            puzzle_in_play: play.key.puzzle,
            stats_page: StatsPage::Practice,
            has_game_under_way: false,
            outbox: Vec::new(),
            news: Vec::new(),
        };
        let roots = [
            play.into(),
            watch.into(),
            practice.into(),
            Puzzles::default().into(),
            Stats::default().into(),
        ];
        let mut app = Self {
            tab: Tab::Play,
            context,
            keymap: launch.keymap,
            notices: Notices::default(),
            theme: settings.theme.and_then(|name| name.parse().ok()).unwrap_or_default(),
            theme_is_new: false,
            stacks: roots.map(|root| vec![root]),
            window,
            focused: true,
            escape: keys::SplitEscape::default(),
            animate: launch.animate && !launch.is_plain,
        };
        launch.new_settings.into_iter().for_each(|setting| app.context.remember(setting));
        app.ask_top(AnyScreen::refresh);
        app.look_away();
        app.tab = launch.tab;
        app.look_at();
        app.follow(launch.request.map_or(Route::Stay, Route::Open));
        app
    }

    pub fn update(&mut self, input: Input, now: Now) -> Vec<Effect> {
        self.pass_time(now);
        match input {
            Input::Tick => {}
            Input::Key(event) => self.press(event),
            Input::Action(action) => self.choose(action),
            Input::Open(request) => self.follow(Route::Open(request)),
            Input::Paste(text) => {
                text.chars().for_each(|it| self.act(PromptAction::Type(it).into()))
            }
            Input::Window(size) => self.set_window(size, self.focused),
            Input::Focus(focused) => self.set_window(self.window, focused),
            Input::Stopped => {
                self.look_away();
                self.look_at();
            }
            Input::Store(news) => self.hear(news),
            Input::Close => self.close(),
        }
        std::mem::take(&mut self.context.news).into_iter().for_each(|news| self.hear(news));
        if matches!(self.screen(), AnyScreen::Play(_) | AnyScreen::Watch(_)) {
            screens::note_if_todays(self.screen().puzzle(), &mut self.context);
        }
        if !self.animate
            && let Some(animation) = self.top().animation()
        {
            animation.advance(Duration::MAX);
        }
        std::mem::take(&mut self.context.outbox)
    }

    /// The uptime at which something will next change by itself.
    pub fn next_deadline(&mut self) -> Option<Duration> {
        let change = self.screen().next_change(&self.context);
        // Frames keep to one beat, so that a late one does not delay the rest.
        let is_moving = self.top().animation().is_some_and(|animation| animation.is_moving());
        let frame = is_moving.then(|| until_next(FRAME, self.context.now.uptime));
        let wait = change.into_iter().chain(frame).min().filter(|_| fits(self.window));
        wait.map(|wait| self.context.now.uptime + wait)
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

    fn is_attended(&self) -> bool {
        self.focused && fits(self.window)
    }

    fn set_window(&mut self, window: Size, focused: bool) {
        let was_attended = self.is_attended();
        (self.window, self.focused) = (window, focused);
        match (was_attended, self.is_attended()) {
            (true, false) => self.look_away(),
            (false, true) => self.look_at(),
            _ => {}
        }
    }

    fn hear(&mut self, news: News) {
        let Context { history, ghost, .. } = &mut self.context;
        match news {
            News::Notice(notice) => return self.notices.tell(notice),
            News::NotSaving(reason) => return self.notices.saving_failed(&reason),
            News::AllSaved => return self.notices.saving_works(),
            News::Replay(game) => {
                if let Some(ghost) = ghost {
                    ghost.follow(&game);
                }
                return;
            }
            News::Past(past) => history.add_past(*past),
            News::Won(record) => history.records.correct(record),
            News::Daily(date, game) => history.dailies.correct(date, game),
            news => return self.pass_on(&news),
        }
        self.ask_top(AnyScreen::refresh);
    }

    fn pass_on(&mut self, news: &News) {
        let mut route = Route::Stay;
        for (index, stack) in self.stacks.iter_mut().enumerate() {
            let routes = stack.iter_mut().map(|screen| screen.hear(news, &mut self.context));
            route = routes.last().filter(|_| index == self.tab as usize).unwrap_or(route);
        }
        self.follow(route);
    }

    fn close(&mut self) {
        self.stacks.iter_mut().flatten().for_each(|screen| screen.close(&mut self.context));
        self.look_away();
    }
}

#[cfg(test)]
pub mod tests;
