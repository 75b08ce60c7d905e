//! What a screen is: a state machine ([`Screen`]) that can be drawn ([`View`]) and spoken ([`Spoken`]).

use std::any::Any;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::coach::Explanation;
use crate::context::{Context, Event};
use crate::keys::{Action, KeyHint, Mode};
use crate::live::LiveGame;
use crate::places::{Activity, Request};
use crate::puzzle::Puzzle;
use crate::text::{Message, Speech};
use crate::widgets::{Animation, Ui};

/// A screen's behaviour. Each tab has a stack of screens, and only the top screen of the open tab
/// receives actions and ticks.
pub trait Screen: View + Spoken + Any {
    /// The groups of keys that are active now. Every mode returned here must also be listed in
    /// `screens::modes`, which the config uses.
    fn mode(&self) -> Mode;

    /// The keys for the footer, most useful first.
    fn key_hints(&self, context: &Context) -> Vec<KeyHint>;

    /// Carries out `action`, or ignores it if it means nothing here.
    fn act(&mut self, action: Action, context: &mut Context) -> Route;

    /// The game being played on this screen, if any. The app saves it and controls its clock.
    fn live(&mut self) -> Option<&mut LiveGame> {
        None
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        self.live().map(|live| &mut live.animation)
    }

    /// Reads what the screen shows from the store. The app calls this as the player comes back to the
    /// screen, and when the store has changed, but not on a screen that has just been pushed.
    fn load(&mut self, context: &mut Context) {
        if let Some(live) = self.live() {
            live.load(context);
        }
    }

    /// Lets `time` pass. Also called with a zero `time` after each action and each change of screen.
    fn tick(&mut self, _time: Duration, _context: &mut Context) -> Route {
        Route::Stay
    }

    /// How long until the screen next changes by itself, apart from its animation.
    fn next_tick(&self, _context: &Context) -> Option<Duration> {
        None
    }

    /// Handles a request sent to this screen's tab. A screen that cannot handle it returns
    /// `Route::Back`, and the screen under it is then asked.
    fn handle(&mut self, request: &Request, _context: &mut Context) -> Route {
        if matches!(request, Request::Show(_)) { Route::Stay } else { Route::Back }
    }
}

pub trait View {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer);

    fn chrome(&self, _ui: &Ui) -> Chrome {
        Chrome::default()
    }
}

pub trait Spoken {
    /// Adds a full description of the screen to `speech`, for a player who has just opened it.
    fn describe(&self, context: &Context, speech: &mut Speech);

    /// The command words that plain mode's `help` lists, besides those for the screen's key hints.
    fn words(&self, _context: &Context) -> Vec<&'static str> {
        Vec::new()
    }

    /// Parses a typed command that is special to this screen and not in its [`Mode`]. `None` if the
    /// line is not one, and `Err` with the reason if it is refused.
    fn read(&self, _word: &str, _rest: &str) -> Option<Result<Action, String>> {
        None
    }

    fn answer(&self, _question: Question, _context: &Context) -> Option<Speech> {
        None
    }

    /// The actions of the screen's numbered menu. Typing 1 chooses the first.
    fn choices(&self) -> Vec<Action> {
        Vec::new()
    }

    /// The screen's comment on a game event, which is said after the move itself.
    fn note(&self, _event: &Event, _context: &Context) -> Option<Message> {
        None
    }

    /// The puzzle that the commands `new` and `rules` start from when the description has no board.
    fn puzzle(&self) -> Option<Puzzle> {
        None
    }
}

#[must_use]
pub enum Route {
    Stay,
    Push(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Back,
    /// Go back, and give this action to the screen that is then on top.
    BackWith(Action),
    Open(Request),
}

/// What a screen asks of the header and the footer that the app draws around it.
#[derive(Default)]
pub struct Chrome {
    /// The title at the right of the header: a long form, and a short one for a small window.
    pub title: Option<[String; 2]>,
    pub body: Body,
    /// An activity to suggest, with an arrow under its tab in the header.
    pub reminder: Option<Activity>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Body {
    /// A page of text, which moves down to make room for a notice.
    #[default]
    Page,
    /// A board, which holds still while a notice covers its top.
    Board,
    /// The whole window, with no header or footer.
    Bare,
}

/// A plain-mode command that asks for information and changes nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Status,
    Why(Option<Explanation>),
    List,
    Share,
}

impl Route {
    pub fn push(screen: impl Screen) -> Self {
        Self::Push(Box::new(screen))
    }

    pub fn replace(screen: impl Screen) -> Self {
        Self::Replace(Box::new(screen))
    }

    pub fn begin(activity: Activity) -> Self {
        Self::Open(Request::Begin(activity))
    }
}

impl Chrome {
    pub fn board(title: Option<[String; 2]>) -> Self {
        Self { title, body: Body::Board, ..Self::default() }
    }
}
