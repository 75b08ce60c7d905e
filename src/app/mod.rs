//! The tabs, each a stack of screens, with the header and the footer around the top screen. Time and
//! randomness come in as arguments, saved data goes through the store's queue, and all else goes out as
//! effects, so no update touches a terminal or a file.

mod footer;
mod header;
mod notices;
mod press;
mod split_escape;
mod stack;
mod view;

use std::time::Duration;

use crossterm::event::KeyEvent;
use fastrand::Rng;
use jiff::tz::TimeZone;
use ratatui::layout::Size;

use crate::coach::History;
use crate::context::{Context, Copied, Now};
use crate::keys::{Action, KeyHint, Keymap, Mode};
use crate::live::until_next;
use crate::places::{Request, Tab};
use crate::puzzle::{DiskCount, Puzzle};
use crate::screen::{Route, Screen};
use crate::screens::{self, Opening};
use crate::store::{Change, Settings, Status, Store};
use crate::widgets::{FRAME, ThemeName};
pub use notices::Notices;
use split_escape::SplitEscape;

pub const MIN_WINDOW: Size = Size::new(40, 14);
/// How long the window can be without the focus before the game's clock stops.
const FOCUS_GRACE: Duration = Duration::from_secs(5);

pub struct Launch {
    pub opening: Opening,
    pub settings: Settings,
    pub keymap: Keymap,
    pub animate: bool,
    pub shows_clock: bool,
    pub takes_mouse: bool,
    pub is_plain: bool,
    pub rng: Rng,
    pub find_zone: fn() -> TimeZone,
}

/// Something that happened outside the app.
#[derive(Debug)]
pub enum Input {
    Tick,
    Key(KeyEvent),
    Paste(String),
    /// What the player chose without a key: by a click, or by a typed word.
    Action(Action),
    /// A tab or an activity that the player has asked for by name, in plain mode.
    Open(Request),
    Window(Size),
    Focus(bool),
    /// Time to stop the game's clock and save. Sent before the process is suspended or ends, and on
    /// waking from a suspension or from the machine's sleep.
    Stopped,
    Store(Status),
    Copied(Copied),
}

pub struct App {
    pub tab: Tab,
    pub context: Context,
    pub notices: Notices,
    pub theme: ThemeName,
    /// Whether the theme has just been changed. If so, the header shows its name.
    theme_is_new: bool,
    /// Whether to say that plain mode exists. A new player is told so until their first key or click.
    names_plain_mode: bool,
    stacks: Vec<Vec<Box<dyn Screen>>>,
    /// A screen, such as the help, that is shown over the open tab.
    overlay: Option<Box<dyn Screen>>,
    /// The uptime at which the player counts as gone, so that the game's clock stops. Set when the
    /// window loses the focus, and cleared when the focus returns or the player acts.
    gone_at: Option<Duration>,
    /// Whether a game's clock may run: the player is present and the window is large enough.
    is_attended: bool,
    escape: SplitEscape,
    animate: bool,
}

impl App {
    pub fn new(launch: Launch, store: Store, window: Size, now: Now) -> Self {
        let Launch { mut opening, settings, keymap, shows_clock, is_plain, rng, find_zone, .. } =
            launch;
        let (tab, request, chosen) = (opening.tab, opening.request.take(), opening.chosen.clone());
        let theme = chosen.theme.as_ref().or(settings.theme.as_ref());
        let theme = theme.and_then(|name| name.parse().ok()).unwrap_or_default();
        let mut context = Context {
            store,
            history: History::default(),
            keymap,
            mode: Mode::default(),
            window,
            shows_clock,
            takes_mouse: launch.takes_mouse,
            is_plain,
            to_share: Vec::new(),
            copied: None,
            events: Vec::new(),
            effects: Vec::new(),
            now,
            find_zone,
            rng,
            puzzle_in_play: Puzzle::classic(DiskCount::USUAL),
        };
        let roots = screens::roots(opening, settings, &mut context);
        let mut app = Self {
            tab,
            context,
            notices: Notices::default(),
            theme,
            theme_is_new: false,
            names_plain_mode: false,
            stacks: roots.into_iter().map(|root| vec![root]).collect(),
            overlay: None,
            gone_at: None,
            is_attended: false,
            escape: SplitEscape::default(),
            animate: launch.animate && !is_plain,
        };
        // Use `load` rather than `reload`, which also ticks the screen. Some screens read the database
        // on their first tick, and that would delay the first frame.
        match request {
            Some(request) => app.follow(Route::Open(request)),
            None => app.load(),
        }
        let history = &app.context.history;
        app.names_plain_mode = !history.has_won() && history.lessons.is_empty();
        if chosen != Settings::default() {
            app.context.store.write(Change::settings(chosen));
        }
        app.note_mode();
        app
    }

    pub fn update(&mut self, input: Input, now: Now) {
        self.pass_time(now);
        self.handle(input);
    }

    /// Handles `input` without letting any time pass.
    pub fn handle(&mut self, input: Input) {
        let uptime = self.context.now.uptime;
        match input {
            Input::Tick => {}
            Input::Key(event) => self.press(event),
            Input::Action(action) => self.choose(action),
            Input::Open(request) => self.follow(Route::Open(request)),
            Input::Paste(text) if self.context.mode.is_typing() => {
                text.chars().for_each(|typed| self.act(Action::Type(typed)));
            }
            Input::Paste(_) => {}
            Input::Window(size) => self.context.window = size,
            Input::Focus(true) => {
                // Reload after an absence, as the player may have saved games from another window.
                if self.gone_at.take().is_some_and(|gone_at| gone_at <= uptime) {
                    self.reload();
                }
            }
            Input::Focus(false) => _ = self.gone_at.get_or_insert(uptime + FOCUS_GRACE),
            Input::Stopped => {
                self.gone_at = self.gone_at.and(Some(uptime));
                self.look_away();
                self.look_at();
            }
            Input::Copied(copied) => self.context.copied = Some(copied),
            Input::Store(status) => {
                self.notices.report(&status);
                if status.is_stale {
                    self.reload();
                }
            }
        }
        self.check_attention();
        self.note_mode();
        if !self.animate
            && let Some(animation) = self.top().animation()
        {
            animation.advance(Duration::MAX);
        }
    }

    /// Saves the top screen's game, if any. Saving copies the game, so the event loop calls this once
    /// for each batch of input, not after each move of a long paste.
    pub fn save(&mut self) {
        self.on_top(|screen, context| screen.live().map(|live| live.save(context)));
    }

    /// The uptime at which the app next needs an update, even if no input arrives.
    pub fn next_deadline(&mut self) -> Option<Duration> {
        let tick = self.screen().next_tick(&self.context);
        // Frames are due at multiples of `FRAME`, so that a late frame does not delay the rest.
        let is_moving = self.top().animation().is_some_and(|animation| animation.is_moving());
        let frame = is_moving.then(|| until_next(FRAME, self.context.now.uptime));
        let wait = tick.into_iter().chain(frame).min().filter(|_| self.fits());
        let going = self.gone_at.filter(|_| self.is_attended);
        wait.map(|wait| self.context.now.uptime + wait).into_iter().chain(going).min()
    }

    pub fn key_hints(&self) -> impl Iterator<Item = KeyHint> {
        self.screen().key_hints(&self.context).into_iter().filter(|hint| hint.applies)
    }

    fn fits(&self) -> bool {
        let Size { width, height } = self.context.window;
        width >= MIN_WINDOW.width && height >= MIN_WINDOW.height
    }

    fn note_mode(&mut self) {
        self.context.mode = if self.fits() { self.screen().mode() } else { Mode::default() };
    }

    fn pass_time(&mut self, now: Now) {
        let time = now.uptime.saturating_sub(self.context.now.uptime);
        self.context.now = now;
        if self.fits() {
            self.notices.pass_time(time);
            if let Some(animation) = self.top().animation() {
                animation.advance(time);
            }
            if let Some(live) = self.top().live() {
                live.pass_time(time);
            }
            self.tick(time);
        }
    }

    /// Stops the game's clock if the player has left or the window is too small, else restarts it.
    fn check_attention(&mut self) {
        let is_here = self.gone_at.is_none_or(|gone_at| self.context.now.uptime < gone_at);
        let was_attended = self.is_attended;
        self.is_attended = is_here && self.fits();
        match (was_attended, self.is_attended) {
            (true, false) => self.look_away(),
            (false, true) => self.look_at(),
            _ => {}
        }
    }
}

#[cfg(test)]
pub mod tests;
