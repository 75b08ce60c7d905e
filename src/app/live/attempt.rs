//! Which attempt is at the board, and keeping it in step with the store. Play, the ladder and the
//! daily puzzle all open, save and restart their games here.

use super::{Aids, Clock, LiveGame, Remark};
use crate::app::Context;
use crate::game::{Game, GameKind, SaveKey, Tally, Unfair};
use crate::store::{Change, Reader};

impl LiveGame {
    /// The game that waits at the board `key`, or else a fresh one.
    pub(in crate::app) fn open(key: SaveKey, aids: Aids, context: &mut Context) -> Self {
        let mut live = Self::new(context.begin(key), aids);
        live.load(context);
        live
    }

    /// Catches up with the store. A game that is not there, being new or deleted, gives way to the
    /// one that is at its board.
    pub(in crate::app) fn load(&mut self, context: &mut Context) {
        let (id, key) = (self.game.id(), self.game.key());
        if key.kind == GameKind::Exercise {
            return;
        }
        let read = move |db: Reader| match db.game(id)? {
            None => db.game_at(key),
            own => Ok(own),
        };
        match context.store.read(read) {
            Some(Some(stored)) if stored.id() == id => self.catch_up(&stored, context),
            Some(Some(stored)) => self.resume(stored, context),
            Some(None) if self.game.is_under_way() => self.replace(context.begin(key)),
            _ => {}
        }
    }

    /// Hands the game to the store, if anything has happened to it since the last time.
    pub(in crate::app) fn save(&mut self, context: &mut Context) {
        let is_changed = self.saved.replace(saved(&self.game)) != self.saved;
        if is_changed && self.game.key().kind != GameKind::Exercise {
            context.save_game(&self.game);
        }
    }

    /// For when another game is about to take this one's place.
    pub(in crate::app) fn stop_and_save(&mut self, context: &mut Context) {
        self.note_stop();
        self.save(context);
    }

    /// Makes `game` the one at its board, in this window and in the store.
    pub(in crate::app) fn take_up(&mut self, game: Game, context: &mut Context) {
        self.stop_and_save(context);
        self.replace(game);
        context.store.write(Change::Open(self.game.clone().into(), context.now.date));
    }

    /// Begins a new attempt, which names the one that it replaces so that it can be taken back.
    pub(in crate::app) fn restart(&mut self, context: &mut Context) {
        let (old, fresh) = (&self.game, context.begin(self.game.key()));
        if old.is_fresh() {
            self.replace(old.clone());
        } else if old.is_solved() {
            self.replace(fresh);
        } else {
            let replaces = if old.is_untouched() { old.tally().replaces } else { Some(old.id()) };
            let tally = Tally { replaces, ..fresh.tally() };
            self.take_up(fresh.with_tally(tally), context);
        }
    }

    pub fn can_take_restart_back(&self) -> bool {
        let Tally { kind, replaces, .. } = self.game.tally();
        kind.is_in_play() && replaces.is_some() && self.game.is_untouched()
    }

    /// Says that a game was restarted, or where one that was opened again stands.
    pub(in crate::app) fn greet(&mut self, context: &mut Context) {
        match (self.game.moves().len(), self.game.key().kind) {
            _ if self.can_take_restart_back() => self.report(Remark::Restarted, context),
            (0, _) | (_, GameKind::Daily(_)) => {}
            (moves, kind) => self.report(Remark::Resumed { moves, kind }, context),
        }
    }

    fn resume(&mut self, stored: Game, context: &mut Context) {
        self.replace(stored);
        // A first try is stored as its board appears, so it has been looked at with no clock running.
        if self.game.key().kind.day().is_some() && !self.game.is_solved() {
            self.game.mark_unfair(Unfair::Stopped);
        }
        self.greet(context);
    }

    fn catch_up(&mut self, stored: &Game, context: &mut Context) {
        let mut game = self.game.clone();
        if game.catch_up(stored) {
            self.set_up(game.puzzle());
            self.report(Remark::PlayedElsewhere, context);
        }
        self.saved = Some(saved(&game));
        self.game = game;
    }

    /// The coach is turned off, or the new game would count as assisted without the player's asking.
    fn replace(&mut self, game: Game) {
        let aids = if self.aids == Aids::CoachOn { Aids::CoachOff } else { self.aids };
        let new = Self::new(game, aids);
        *self = Self { clock: Clock { is_away: self.clock.is_away, ..new.clock }, ..new };
    }
}

/// What makes a game worth saving when it changes. Time alone does not, until the clock stops.
pub(super) fn saved(game: &Game) -> (u64, bool) {
    (game.steps(), game.tally().assisted)
}
