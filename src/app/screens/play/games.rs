//! Which game is on the board, and what is saved of it.
//!
//! No attempt is thrown away. Each ends as a win, stays under its puzzle, or goes to the history as left.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use fastrand::Rng;

use super::Play;
use crate::app::{Aids, Context, LiveGame, Remark, Start};
use crate::game::{Game, GameId, LeftRecord, SaveKey, SavedGame, Unfair};
use crate::puzzle::{DiskCount, Puzzle};
use crate::store::{Change, Query, Setting, Store};

/// A move waits this long for more to join it in one save.
const SAVE_DELAY: Duration = Duration::from_millis(250);

impl Play {
    /// Opens `wanted`, or else the latest game with moves in it, or else a tower like the last puzzle.
    pub fn resume(
        store: &mut Store,
        wanted: Option<Puzzle>,
        last: Option<SaveKey>,
        rng: &mut Rng,
    ) -> Self {
        let mut keys: Vec<SaveKey> = store.game_files().into_iter().map(|(key, _)| key).collect();
        keys.sort_by_key(|&key| Some(key) != last);
        let mut under_way =
            |&key: &SaveKey| Some((key, store.game(key).filter(|it| it.game.is_under_way())?));

        let tower = SaveKey::from(
            last.map_or(Puzzle::classic(DiskCount::USUAL), |key| key.puzzle.usual_tower()),
        );
        let latest = if wanted.is_none() { keys.iter().find_map(&mut under_way) } else { None };
        let key = latest.as_ref().map_or(wanted.map_or(tower, SaveKey::from), |(key, _)| *key);
        let mut own_games = keys.iter().filter(|other| !other.taken_over && **other != key);
        let previous = own_games.find_map(under_way).map(|(key, _)| key);

        let saved = latest.map(|(_, saved)| saved).or_else(|| store.game(key));
        let SavedGame { game, before_restart } = saved.unwrap_or_else(|| fresh(key, rng));
        let mut play = Self {
            seen: HashSet::from([game.id()]),
            saved_time: game.tally().time,
            live: live(key, game),
            key,
            explanation: None,
            is_reminding: false,
            before_restart,
            shelf: HashMap::new(),
            previous: previous.or(key.taken_over.then_some(tower)),
            save_in: None,
        };
        play.live.note = play.greeting().map(Into::into);
        play
    }

    pub(super) fn can_take_restart_back(&self) -> bool {
        self.before_restart.is_some() && self.live.game.is_untouched()
    }

    /// Opens this window's copy of the game under `key`, and asks the store for the saved copy,
    /// which arrives later.
    pub(super) fn switch_to(&mut self, key: SaveKey, context: &mut Context) {
        let saved = self.take_from_shelf(key, context);
        self.open(saved, context);
        context.ask(Query::Game(key));
    }

    /// A scramble that has been started on, or has had help, cannot be tried for the first time again.
    pub(super) fn restart(&mut self, context: &mut Context) {
        let old = self.live.game.clone();
        let mut game =
            if old.is_fresh() { old.clone() } else { fresh(self.key, &mut context.rng).game };
        if self.key.is_scramble() && !old.is_fresh() {
            game.mark_unfair(Unfair::Repeated);
        }
        self.give_up_if_played_over(context);
        let before_restart = Some(old).filter(Game::is_under_way).or(self.before_restart.take());
        self.set_board(SavedGame { game, before_restart });
        self.note_play(context);
        if self.can_take_restart_back() {
            self.live.report(Remark::Restarted, context);
        }
    }

    pub(super) fn take_restart_back(&mut self, context: &mut Context) {
        if let Some(game) = self.before_restart.take() {
            self.set_board(game.into());
            self.note_play(context);
            self.live.report(Remark::RestartTakenBack, context);
        }
    }

    /// Begins an assisted attempt from where autoplay stopped. If the player's own game is at that
    /// position, it goes on instead, marked as assisted.
    pub(super) fn take_over(&mut self, puzzle: Puzzle, context: &mut Context) {
        let is_own = self.live.game.remaining() == puzzle;
        if !is_own {
            let key = SaveKey { puzzle, taken_over: true };
            let game = fresh(key, &mut context.rng).game;
            self.go_on_with(key, &game, context);
        }
        self.live.clock.is_paused = false;
        self.live.report(if is_own { Remark::BackFromAutoplay } else { Remark::TookOver }, context);
        self.assist(context);
    }

    /// Opens `game`. Any other attempt under way at that puzzle goes to the history as left
    /// unsolved.
    pub(super) fn go_on_with(&mut self, key: SaveKey, game: &Game, context: &mut Context) {
        self.forget(game.id(), context);
        for other in self.take_from_shelf(key, context).games().filter(|it| it.is_under_way()) {
            leave(other.clone(), false, context);
        }
        self.open(game.clone().into(), context);
        self.save_play(context);
    }

    /// Takes in what the data folder holds under the open puzzle.
    pub(super) fn adopt(&mut self, found: &SavedGame, context: &mut Context) {
        let is_blank = self.live.game.is_fresh() && self.before_restart.is_none();
        if is_blank && !found.games().any(|game| self.seen.contains(&game.id())) {
            self.open(found.clone(), context);
        } else {
            found.games().for_each(|game| self.catch_up(game, context));
        }
    }

    pub(super) fn catch_up(&mut self, other: &Game, context: &mut Context) {
        if self.live.game.id() == other.id() {
            self.live.catch_up(other, context);
        }
        let shelved = self.shelf.values_mut().flat_map(SavedGame::games_mut);
        for game in shelved.chain(&mut self.before_restart).filter(|it| it.id() == other.id()) {
            game.catch_up(other);
        }
    }

    /// Takes an unsolved attempt out of this window.
    pub(super) fn forget(&mut self, id: GameId, context: &mut Context) {
        let shelf = std::mem::take(&mut self.shelf).into_iter();
        self.shelf = shelf.filter_map(|(key, saved)| Some((key, saved.without(id)?))).collect();
        if self.saved().find(id).is_some() {
            let rest = self.saved().without(id);
            self.set_board(rest.unwrap_or_else(|| fresh(self.key, &mut context.rng)));
        }
    }

    pub(super) fn assist(&mut self, context: &mut Context) {
        if !self.is_assisted() {
            self.live.game.mark_assisted();
            self.note_help(context);
        }
    }

    /// Saves the mark of help. The game from before a restart is marked too, since the player can
    /// still go back to it.
    pub(super) fn note_help(&mut self, context: &mut Context) {
        if let Some(game) = &mut self.before_restart {
            game.mark_assisted();
        }
        if self.save_in.is_some() { self.save_play(context) } else { self.save_marks(context) }
    }

    pub(super) fn note_play(&mut self, context: &mut Context) {
        self.give_up_if_played_over(context);
        self.save_in.get_or_insert(SAVE_DELAY);
    }

    pub(super) fn save_play(&mut self, context: &mut Context) {
        self.save_in = None;
        self.saved_time = self.live.game.tally().time;
        context.save(Change::Played {
            key: self.key,
            saved: self.saved().into(),
            date: context.now.date,
        });
        context.remember(Setting::LastPlayed(self.key));
    }

    /// Saves the time and the mark of help. Unlike a move, those never push another window's game
    /// out of the puzzle's file. A board with no moves is saved as usual, since the store lets none
    /// displace a game.
    pub(super) fn save_marks(&mut self, context: &mut Context) {
        let saved = self.saved();
        if !saved.has_moves() {
            return self.save_play(context);
        }
        self.saved_time = saved.game.tally().time;
        saved.games().for_each(|game| context.save(Change::Marked(game.clone())));
    }

    /// Once the new attempt has a move, records the game from before the restart as given up.
    fn give_up_if_played_over(&mut self, context: &mut Context) {
        if let Some(game) = self.before_restart.take_if(|_| !self.live.game.is_untouched()) {
            leave(game, true, context);
        }
    }

    /// Shelves the open game, and makes `key` the open one.
    fn take_from_shelf(&mut self, key: SaveKey, context: &mut Context) -> SavedGame {
        crate::app::Screen::save(self, context);
        self.shelf.insert(self.key, self.saved());
        // After two take-overs from autoplay in a row, `l` still leads to the player's own game.
        if key != self.key && !(key.taken_over && self.key.taken_over) {
            self.previous = Some(self.key);
        }
        self.key = key;
        context.remember(Setting::LastPlayed(key));
        let saved = self.shelf.remove(&key).filter(|saved| !saved.game.is_solved());
        saved.unwrap_or_else(|| fresh(key, &mut context.rng))
    }

    fn open(&mut self, saved: SavedGame, context: &mut Context) {
        self.set_board(saved);
        if let Some(remark) = self.greeting() {
            self.live.report(remark, context);
        }
    }

    /// The coach and the explanation are turned off, or the new game would count as assisted
    /// without the player's asking.
    fn set_board(&mut self, SavedGame { game, before_restart }: SavedGame) {
        let is_away = self.live.clock.is_away;
        self.seen.insert(game.id());
        self.seen.extend(before_restart.as_ref().map(Game::id));
        self.saved_time = game.tally().time;
        self.live = live(self.key, game);
        self.live.clock.is_away = is_away;
        self.before_restart = before_restart;
        self.explanation = None;
    }

    fn greeting(&self) -> Option<Remark> {
        match self.live.game.moves().len() {
            0 => self.can_take_restart_back().then_some(Remark::ResumedAfterRestart),
            moves => Some(Remark::Resumed { moves, taken_over: self.key.taken_over }),
        }
    }

    fn saved(&self) -> SavedGame {
        SavedGame { game: self.live.game.clone(), before_restart: self.before_restart.clone() }
    }
}

fn live(key: SaveKey, game: Game) -> LiveGame {
    LiveGame::new(
        game,
        if key.is_scramble() { Start::AfterLooking } else { Start::OnlyAMove },
        Aids::CoachOff,
    )
}

fn fresh(key: SaveKey, rng: &mut Rng) -> SavedGame {
    Game::begin(key.puzzle, GameId(rng.u64(..))).into()
}

/// A game that was won and then undone has not been given up.
fn leave(game: Game, given_up: bool, context: &mut Context) {
    let records = &mut context.history.records;
    let given_up = given_up && !records.is_won(game.id());
    records.add_left(LeftRecord { record: game.record(context.now.date), given_up });
    context.save(Change::Left { game, date: context.now.date, given_up });
}
