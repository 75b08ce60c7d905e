//! The Play tab: the player's own games, one for each puzzle.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::time::Duration;

use super::review::{Merit, Review};
use super::scene::{Animation, Scene};
use super::table::{Event, Table};
use super::{Action, Effect, Explanation, Offer, Profile, Scope, Screen};
use crate::coach::{Milestone, Scramble};
use crate::game::{Game, GameId, Record, SavedGame, Slot};
use crate::puzzle::{DiskCount, Puzzle};
use crate::store::{Change, Edit};
use crate::words::counted;

/// The costliest mistakes of a win become drills, up to this many.
const MISTAKES_TO_DRILL: usize = 3;

#[derive(Debug)]
pub struct Play {
    pub table: Table,
    /// Present while the game stands won.
    pub review: Option<Review>,
    pub explanation: Option<Explanation>,
    pub best: Option<Record>,
    pub slot: Slot,
    before_restart: Option<Game>,
    /// Games left since launch. They outlive a data folder that cannot be written.
    shelf: HashMap<Slot, SavedGame>,
    last_slot: Option<Slot>,
    clock_started: bool,
    unsaved: Option<Edit>,
}

/// A wish to open the game in a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opening {
    pub slot: Slot,
    taking_over: bool,
}

impl Play {
    pub(super) fn new(
        slot: Slot,
        saved: SavedGame,
        last_slot: Option<Slot>,
        profile: &Profile,
    ) -> Self {
        let mut table = Table::new(saved.game, false);
        if let made @ 1.. = table.game.moves().len() as u64 {
            let game = if slot.taken_over { "your take-over from autoplay" } else { "your game" };
            table.say(format!(
                "Resumed {game}, {} in. Press r to start afresh.",
                counted(made, "move")
            ));
        } else if saved.before_restart.is_some() {
            table.say("Resumed after a restart. Press u to take the restart back.");
        }
        Self {
            table,
            review: None,
            explanation: None,
            best: profile.records.best(slot.puzzle),
            slot,
            before_restart: saved.before_restart,
            shelf: HashMap::new(),
            last_slot,
            clock_started: false,
            unsaved: None,
        }
    }

    pub fn scene(&self) -> Scene {
        let scene = self.table.scene();
        let explains = self.explanation == Some(Explanation::Recursion) && scene.marked.is_none();
        if explains { scene.with_sub_tower() } else { scene }
    }

    pub(super) fn has_unsaved_moves(&self) -> bool {
        self.unsaved == Some(Edit::Play)
    }

    /// Queues the game for saving if it has changed.
    pub(super) fn save(&mut self, profile: &mut Profile) {
        if let Some(edit) = self.unsaved.take() {
            profile.keep(Change::Game(self.slot, self.snapshot().into(), edit));
            if edit == Edit::Play {
                profile.keep(Change::LastPlayed(self.slot));
            }
        }
    }

    /// The puzzle to autoplay from here. Seeing it is assistance, unless the game is over.
    pub(super) fn hand_to_autoplay(&mut self) -> Puzzle {
        if self.review.is_some() {
            return self.slot.puzzle;
        }
        self.table.put_back();
        self.assist();
        self.table.game.remaining()
    }

    pub(super) fn take_over(&mut self, puzzle: Puzzle, profile: &mut Profile) {
        if self.table.game.remaining() == puzzle {
            self.assist();
            self.table.say("Your turn, from where you left off.");
        } else {
            let slot = Slot { puzzle, taken_over: true };
            self.request(Opening { slot, taking_over: true }, profile);
        }
    }

    /// Carries out `opening`, now that its game is at hand.
    pub(super) fn open(&mut self, opening: Opening, saved: SavedGame, profile: &mut Profile) {
        let Opening { slot, taking_over } = opening;
        // From one take-over to the next, the way back still leads to the player's own game.
        let last_slot =
            if taking_over && self.slot.taken_over { self.last_slot } else { Some(self.slot) };
        let (shelf, coach) = (std::mem::take(&mut self.shelf), self.table.coach);
        *self = Self { shelf, ..Self::new(slot, saved, last_slot, profile) };
        self.table.coach = coach;
        profile.keep(Change::LastPlayed(slot));
        if taking_over {
            self.restart(profile);
            self.assist();
            self.table.say("Your turn, from where autoplay stood. Press l for your own game.");
        }
    }

    fn request(&mut self, opening: Opening, profile: &mut Profile) {
        self.save(profile);
        let kept = Some(self.snapshot()).filter(SavedGame::is_worth_keeping);
        self.shelf.insert(self.slot, kept.unwrap_or_else(|| SavedGame::fresh(self.slot.puzzle)));
        match self.shelf.remove(&opening.slot) {
            Some(saved) => self.open(opening, saved, profile),
            None => profile.effects.push(Effect::Load(opening)),
        }
    }

    fn switch_to(&mut self, slot: impl Into<Slot>, profile: &mut Profile) {
        self.request(Opening { slot: slot.into(), taking_over: false }, profile);
    }

    fn resize(&mut self, disks: Option<DiskCount>, profile: &mut Profile) {
        match disks {
            Some(disks) => self.switch_to(self.slot.puzzle.resized(disks), profile),
            None => self.table.say(format!("A puzzle has 1 to {} disks.", DiskCount::MAX)),
        }
    }

    fn snapshot(&self) -> SavedGame {
        SavedGame { game: self.table.game.clone(), before_restart: self.before_restart.clone() }
    }

    fn assist(&mut self) {
        self.table.game.mark_assisted();
        self.unsaved = Some(Edit::Play);
    }

    /// Puts `game` on the table, and returns the one that was there.
    fn swap_in(&mut self, game: Game, profile: &Profile) -> Game {
        let table = Table::new(game, self.table.coach);
        (self.review, self.explanation, self.clock_started) = (None, None, false);
        self.best = profile.records.best(self.slot.puzzle);
        self.unsaved = Some(Edit::Play);
        std::mem::replace(&mut self.table, table).game
    }

    fn restart(&mut self, profile: &Profile) {
        let old = self.swap_in(Game::new(self.slot.puzzle), profile);
        if old.is_solved() {
            self.before_restart = None;
        } else if !old.history().is_empty() {
            self.before_restart = Some(old);
        }
        if self.before_restart.is_some() {
            self.table.say("Restarted. Press u to take the restart back.");
        }
    }

    fn can_take_restart_back(&self) -> bool {
        self.before_restart.is_some() && self.table.game.moves().is_empty()
    }

    fn win(&mut self, profile: &mut Profile) {
        let record = self.table.game.record(GameId(profile.rng.u64(..)), profile.date);
        let merit = match self.best {
            _ if !profile.records.add(record) => Merit::WonBefore,
            best if !record.beats(best.as_ref()) => Merit::Ordinary,
            Some(_) => Merit::NewBest,
            None => Merit::FirstBest,
        };
        let animation = std::mem::take(&mut self.table.animation);
        let review = Review::new(&self.table.game, record, merit, animation);
        if merit != Merit::WonBefore {
            profile.keep(Change::Record(record));
            let mut costliest: Vec<_> = review.mistakes.iter().collect();
            costliest.sort_by_key(|mistake| Reverse(mistake.waste));
            for mistake in costliest.into_iter().take(MISTAKES_TO_DRILL) {
                profile.learn(Milestone::Mistake(mistake.puzzle(&review.recording)));
            }
        }
        (self.review, self.explanation) = (Some(review), None);
    }

    fn act_on_game(&mut self, action: Action, profile: &mut Profile) {
        match action {
            Action::Undo if self.can_take_restart_back() => {
                if let Some(game) = self.before_restart.take() {
                    self.swap_in(game, profile);
                    self.table.say("The restart is taken back.");
                }
            }
            Action::Coach if self.table.coach => {
                self.table.coach = false;
                self.table.say("The coach is off.");
            }
            Action::Coach => {
                self.table.coach = true;
                self.table
                    .say("The coach is on and will judge each move. The game counts as assisted.");
                self.assist();
            }
            Action::NextExplanation => {
                self.explanation =
                    Explanation::after(self.explanation, Explanation::OF_ANY_POSITION);
                self.assist();
            }
            Action::Explain(explanation) => self.explanation = Some(explanation),
            _ => {
                let Some(event) = self.table.act(action) else { return };
                self.unsaved = Some(Edit::Play);
                self.clock_started |= event != Event::Hinted;
                if self.table.game.is_solved() {
                    self.win(profile);
                }
            }
        }
    }

    fn is_retrying(&self) -> bool {
        self.review.as_ref().is_some_and(|review| review.retry.is_some())
    }

    fn clock_is_running(&self) -> bool {
        self.clock_started && self.review.is_none()
    }
}

impl Screen for Play {
    fn scopes(&self) -> &'static [Scope] {
        match &self.review {
            Some(Review { retry: Some(retry), .. }) => retry.scopes(),
            Some(_) => &[Scope::Review, Scope::Play, Scope::Everywhere],
            None => &[Scope::Board, Scope::Play, Scope::Everywhere],
        }
    }

    fn offers(&self) -> Vec<Offer> {
        if let Some(review) = &self.review {
            return review.offers();
        }
        let (idle, fresh) = (self.table.held().is_none(), self.table.game.moves().is_empty());
        let mut offers = self.table.offers();
        offers.extend(Offer::those_that_apply([
            (self.can_take_restart_back(), Action::Undo, "undo restart"),
            (self.slot.taken_over && self.last_slot.is_some(), Action::LastGame, "your game"),
            (self.explanation.is_some(), Action::NextExplanation, "explain"),
            (self.table.coach, Action::Coach, "coach off"),
            (true, Action::Autoplay, "autoplay"),
            (idle && !fresh, Action::Restart, "restart"),
            (idle && fresh, Action::MoreDisks, "disks"),
            (idle && fresh, Action::Scramble(Scramble::Start), "scramble"),
            (!self.table.coach, Action::Coach, "coach"),
            (idle, Action::NextTab, "next tab"),
        ]));
        offers
    }

    fn act(&mut self, action: Action, profile: &mut Profile) {
        let disks = self.slot.puzzle.disk_count();
        match action {
            Action::Restart if !self.is_retrying() => self.restart(profile),
            Action::Next if !self.is_retrying() => self.resize(disks.more(), profile),
            Action::MoreDisks => self.resize(disks.more(), profile),
            Action::FewerDisks => self.resize(disks.fewer(), profile),
            Action::Scramble(scramble) => {
                let puzzle = scramble.deal(self.slot.puzzle, &mut profile.rng);
                self.switch_to(puzzle, profile);
            }
            Action::LastGame => match self.last_slot {
                Some(slot) => self.switch_to(slot, profile),
                None => self.table.say("This is the only puzzle opened so far."),
            },
            Action::Undo if !self.is_retrying() => {
                if self.review.take().is_some() {
                    self.best = profile.records.best(self.slot.puzzle);
                }
                self.act_on_game(action, profile);
            }
            _ => match &mut self.review {
                Some(review) => review.act(action),
                None => self.act_on_game(action, profile),
            },
        }
    }

    fn pass_time(&mut self, time: Duration) {
        if self.clock_is_running() {
            self.table.game.add_time(time);
            self.unsaved = self.unsaved.max(Some(Edit::Clock));
        }
    }

    fn next_change(&self) -> Option<Duration> {
        let into_second = Duration::from_nanos(self.table.game.tally().time.subsec_nanos().into());
        self.clock_is_running().then(|| Duration::from_secs(1) - into_second)
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        Some(match &mut self.review {
            Some(Review { retry: Some(retry), .. }) => &mut retry.table.animation,
            Some(review) => &mut review.animation,
            None => &mut self.table.animation,
        })
    }
}
