//! A folder for each screen, and what every screen answers for.

mod climb;
mod daily;
mod drills;
mod guard;
mod help;
mod lesson;
mod play;
mod practice;
mod puzzles;
mod retry;
mod review;
mod rush;
mod stats;
mod watch;

use std::time::Duration;

use enum_dispatch::enum_dispatch;

use super::{Action, Activity, Animation, Context, KeyHint, LiveGame, Mode, Tab};
use crate::game::Game;
use crate::puzzle::{DiskCount, Puzzle, Rules};
pub use climb::Climb;
pub use daily::{Calendar, Daily, DayOffer};
pub use drills::{Drills, DrillsReport};
use guard::KeyGuard;
pub use help::Help;
pub use lesson::Lesson;
pub use play::Play;
pub use practice::Practice;
pub use puzzles::Puzzles;
pub use retry::{Retry, Slips};
pub use review::{Review, ReviewOf};
pub use rush::{Rush, RushResult};
pub use stats::{Stats, StatsPage, StatsRemark};
pub use watch::{Prompt, Watch};

#[enum_dispatch(Screen)]
#[derive(Debug)]
pub enum AnyScreen {
    Play,
    Review,
    Retry,
    Watch,
    Practice,
    Lesson,
    Drills,
    DrillsReport,
    Puzzles,
    Climb,
    Calendar,
    Daily,
    Rush,
    RushResult,
    Stats,
    Help,
}

/// Each tab has a stack of these. Only the one on top of the open tab gets actions and time.
#[enum_dispatch]
pub trait Screen {
    /// Which keys are live.
    fn mode(&self) -> Mode;

    /// The keys that matter now, most useful first.
    fn key_hints(&self, context: &Context) -> Vec<KeyHint>;

    /// Gets only the actions that its mode allows.
    fn act(&mut self, action: Action, context: &mut Context) -> Route;

    /// Its game, which the app then saves, and whose clock it runs and stops.
    fn live(&mut self) -> Option<&mut LiveGame> {
        None
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        self.live().map(|live| &mut live.animation)
    }

    /// The puzzle that it is about.
    fn puzzle(&self) -> Option<Puzzle> {
        None
    }

    fn pass_time(&mut self, _time: Duration, _context: &mut Context) -> Route {
        Route::Stay
    }

    /// How long until it next changes by itself, apart from its animation.
    fn next_change(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Reads what it shows from the store. Every screen of a tab does so when the tab opens, and when
    /// the store has moved on.
    fn load(&mut self, context: &mut Context) {
        if let Some(live) = self.live() {
            live.load(context);
        }
    }

    /// It has come to the top, or has loaded there.
    fn refresh(&mut self, _context: &mut Context) -> Route {
        Route::Stay
    }

    /// A screen that cannot serve a request goes back, and the one under it is asked.
    fn serve(&mut self, request: &Request, _context: &mut Context) -> Route {
        if matches!(request, Request::Turn(_)) { Route::Stay } else { Route::Back }
    }
}

/// Where a screen sends the player.
#[derive(Debug)]
#[must_use]
pub enum Route {
    Stay,
    Push(Box<AnyScreen>),
    Replace(Box<AnyScreen>),
    Back,
    /// Back, to a screen that then gets this action.
    BackWith(Action),
    Open(Request),
}

/// What one tab, or the command line, can ask of another.
#[derive(Debug)]
pub enum Request {
    /// The tab as it was left.
    Turn(Tab),
    /// The tab's own screen, with nothing over it.
    Home(Tab),
    Tower(DiskCount, Rules),
    TakeOver(Puzzle),
    GoOn(Box<Game>),
    Replay(Box<Game>),
    Autoplay(Puzzle),
    /// The next of the core course.
    Lessons,
    Begin(Activity),
}

impl Route {
    pub(super) fn push(screen: impl Into<AnyScreen>) -> Self {
        Self::Push(Box::new(screen.into()))
    }

    pub(super) fn begin(activity: Activity) -> Self {
        Self::Open(Request::Begin(activity))
    }

    fn replace(screen: impl Into<AnyScreen>) -> Self {
        Self::Replace(Box::new(screen.into()))
    }
}

impl Request {
    pub(super) fn tab(&self) -> Tab {
        match self {
            Self::Turn(tab) | Self::Home(tab) => *tab,
            Self::Tower(..) | Self::TakeOver(_) | Self::GoOn(_) | Self::Replay(_) => Tab::Play,
            Self::Autoplay(_) => Tab::Watch,
            Self::Lessons => Tab::Practice,
            Self::Begin(activity) => activity.tab(),
        }
    }
}
