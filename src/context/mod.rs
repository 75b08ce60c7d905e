//! What all screens share: the store, the player's history, the date and the keys.

mod event;
mod guard;

use std::time::Duration;

use fastrand::Rng;
use jiff::Timestamp;
use jiff::civil::{Date, DateTime};
use jiff::tz::TimeZone;
use ratatui::layout::Size;

use crate::coach::{History, lessons};
use crate::game::{DayState, Game, GameId, SaveSlot};
use crate::keys::{Action, ENTER, Key, Keymap, Mode};
use crate::places::{Activity, Tab};
use crate::puzzle::Puzzle;
use crate::store::{Change, Store};
use crate::text::{Role, Sentence, Share, accent, strong};
pub use event::{Event, Remark};
pub use guard::KeyGuard;

/// In a window of fewer columns than this, screens use their shorter wordings.
pub const NARROW: u16 = 72;

pub struct Context {
    pub store: Store,
    /// Loaded from the store whenever a tab opens. Screens update this copy between loads.
    pub history: History,
    pub keymap: Keymap,
    /// The groups of keys that are active on the top screen. The app sets this after every change.
    pub mode: Mode,
    pub window: Size,
    /// Whether to draw the clock and the race against the best game. Games are timed either way.
    pub shows_clock: bool,
    /// Whether the game takes clicks. If not, the terminal keeps the mouse for selecting text.
    pub takes_mouse: bool,
    /// Whether this is plain mode, the line-based interface for screen readers. Listening is slow, so
    /// this mode has no time limits and nothing plays by itself.
    pub is_plain: bool,
    /// The results to print at the shell on quitting.
    pub to_share: Vec<Share>,
    /// What came of copying a result, until the player's next action.
    pub copied: Option<Copied>,
    /// Board events that plain mode has yet to announce. Always empty in full-screen mode.
    pub events: Vec<Event>,
    /// Work for the event loop to take and carry out.
    pub effects: Vec<Effect>,
    pub now: Now,
    /// Looks up the local time zone. That reads files, so it is called only when a date is needed.
    pub find_zone: fn() -> TimeZone,
    pub rng: Rng,
    /// The Play tab's puzzle. Watch and Stats take their number of disks and their rules from it.
    pub puzzle_in_play: Puzzle,
}

#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// The time since launch, not counting any time for which the process was suspended.
    pub uptime: Duration,
    pub date: Timestamp,
}

#[derive(Debug)]
pub enum Effect {
    Copy(Share),
    Redraw,
    Suspend,
    Quit,
}

/// How far a copied result is known to have got, from worst to best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Copied {
    /// The terminal was asked to copy it, and terminals do not answer.
    Unconfirmed,
    ToTmux,
    ToClipboard,
}

impl Context {
    pub fn today(&self) -> Date {
        self.local(self.now.date).date()
    }

    pub fn local(&self, date: Timestamp) -> DateTime {
        (self.find_zone)().to_datetime(date)
    }

    /// The time until local midnight, for scheduling a refresh. `None` in plain mode, where a refresh
    /// would print lines that the player did not ask for.
    pub fn until_midnight(&self) -> Option<Duration> {
        let tomorrow = self.today().tomorrow().ok().filter(|_| !self.is_plain)?;
        let midnight = (self.find_zone)().to_timestamp(tomorrow.into());
        midnight.ok()?.duration_since(self.now.date).try_into().ok()
    }

    pub fn new_id(&mut self) -> GameId {
        GameId(self.rng.u64(..))
    }

    pub fn new_game(&mut self, slot: SaveSlot) -> Game {
        Game::begin(slot, self.new_id())
    }

    /// Queues `game` to be saved, and adds it to the history in memory, so that no screen waits for the
    /// database after a move.
    pub fn save_game(&mut self, game: &Game) {
        if !game.meta().won_before {
            self.history.add(game.slot().kind, game.record(self.now.date));
        }
        self.store.write(Change::game(game.clone(), self.now.date));
    }

    pub fn load_history(&mut self) {
        if let Some(history) = self.store.read(|db| db.history()) {
            self.history = history;
        }
    }

    pub fn report(&mut self, event: Event) {
        self.events.extend(self.is_plain.then_some(event));
    }

    pub fn print_on_quitting(&mut self, share: Share) {
        match self.to_share.iter_mut().find(|kept| kept.kind == share.kind) {
            Some(kept) if share.counts_as < kept.counts_as => {}
            Some(kept) => *kept = share,
            None => self.to_share.push(share),
        }
    }

    /// The activity to suggest: the first of these that applies, or `None`.
    /// 1. Today's daily puzzle, if it is unplayed and the player has solved a daily before.
    /// 2. The next lesson or ladder puzzle, if one is left.
    /// 3. Today's daily puzzle, if it is unplayed.
    pub fn reminder(&self) -> Option<Activity> {
        let is_daily_unplayed = self.history.dailies.state(self.today()) == DayState::Unplayed;
        let daily = is_daily_unplayed.then_some(Activity::DAILY);
        match Activity::next_step(&self.history) {
            Activity::Daily(_) => daily,
            step => daily.filter(|_| self.history.dailies.solved().next().is_some()).or(Some(step)),
        }
    }

    /// Names the suggested next activity, as in `Next: Gather 3`. If the activity is outside `tab`,
    /// says where it is: `Next: the ladder, in Puzzles`.
    pub fn next_step_words(&self, tab: Tab) -> Sentence {
        let step = Activity::next_step(&self.history);
        let name = match step {
            _ if step.tab() != tab => format!("{}, in {}", step.name(), step.tab()),
            Activity::Lesson(index) => format!("{}, {}", step.name(), lessons()[index].title),
            Activity::Ladder(rung) => rung.to_string(),
            _ if self.history.dailies.state(self.today()).is_solved() => "tomorrow's puzzle".into(),
            _ => step.name(),
        };
        accent("Next: ") + strong(name)
    }

    /// Whether there is room only for the shorter of two wordings.
    pub fn is_brief(&self) -> bool {
        self.window.width < NARROW && !self.is_plain
    }

    /// The key to show the player for `action`. `None` if it has no key, or in plain mode.
    pub fn key(&self, action: Action) -> Option<Key> {
        self.keymap.key_for(action, self.mode).filter(|_| !self.is_plain)
    }

    /// Tells the player how to perform `action`: `Press r to restart.`, or in plain mode `You can
    /// type restart.` `None` if it has no key or typed command.
    pub fn invite(&self, action: Action, purpose: &str) -> Option<Sentence> {
        let how = match self.mode.word_for(action).filter(|_| self.is_plain) {
            Some(ENTER) => format!("Press {ENTER}").into(),
            // `Type restart to restart.` would say it twice.
            Some(word) if purpose.ends_with(word) => {
                return Some(format!("You can type {word}.").into());
            }
            Some(word) => format!("Type {word}").into(),
            None => Sentence::from("Press ") + Role::Key.of(self.key(action)?),
        };
        Some(how + format!(" {purpose}."))
    }
}
