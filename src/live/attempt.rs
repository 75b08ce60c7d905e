//! Opens, saves and restarts a `LiveGame`'s attempt, and keeps it in step with the store. Play, the
//! ladder and the daily puzzle all use this.

use super::{Assistance, Clock, LiveGame};
use crate::context::{Context, Remark};
use crate::game::{Game, GameKind, GameMeta, SaveSlot, Unfair};
use crate::humanize::counted;
use crate::keys::Action;
use crate::store::{Change, Reader};

impl LiveGame {
    /// Opens the unfinished game in `slot`, or else a fresh one.
    pub fn open(slot: SaveSlot, assistance: Assistance, context: &mut Context) -> Self {
        let mut live = Self::new(context.new_game(slot), assistance);
        live.load(context);
        live
    }

    /// Reloads this game from the store. If it was never saved or has been deleted, switches to the
    /// unfinished game saved for the same puzzle and kind, if there is one.
    pub fn load(&mut self, context: &mut Context) {
        let (id, slot) = (self.game.id(), self.game.slot());
        if slot.kind == GameKind::Exercise {
            return;
        }
        let read = move |db: Reader| match db.game(id)? {
            None => db.game_at(slot),
            own => Ok(own),
        };
        match context.store.read(read) {
            Some(Some(stored)) if stored.id() == id => self.catch_up(&stored, context),
            Some(Some(stored)) => self.resume(stored, context),
            Some(None) if self.game.is_under_way() => self.replace(context.new_game(slot)),
            _ => {}
        }
    }

    /// Queues the game to be saved, if it has changed since the last save.
    pub fn save(&mut self, context: &mut Context) {
        let is_changed = self.saved.replace(saved(&self.game)) != self.saved;
        if is_changed && self.game.slot().kind != GameKind::Exercise {
            context.save_game(&self.game);
        }
    }

    /// Stops the clock and saves, before another game takes this one's place.
    pub fn stop_and_save(&mut self, context: &mut Context) {
        self.note_stop();
        self.save(context);
    }

    /// Switches to `game`, and stores it as the current game of its save slot.
    pub fn take_up(&mut self, game: Game, context: &mut Context) {
        self.stop_and_save(context);
        self.replace(game);
        context.store.write(Change::open_game(self.game.clone(), context.now.date));
    }

    /// Begins a new attempt, which records the id of the old one so that the restart can be undone.
    pub fn restart(&mut self, context: &mut Context) {
        let (old, fresh) = (&self.game, context.new_game(self.game.slot()));
        if old.is_fresh() {
            self.replace(old.clone());
        } else if old.is_solved() {
            self.replace(fresh);
        } else {
            let replaces = if old.is_untouched() { old.meta().replaces } else { Some(old.id()) };
            let meta = GameMeta { replaces, ..fresh.meta() };
            self.take_up(fresh.with_meta(meta), context);
        }
    }

    pub fn can_take_restart_back(&self) -> bool {
        let GameMeta { kind, replaces, .. } = self.game.meta();
        kind.is_in_play() && replaces.is_some() && self.game.is_untouched()
    }

    /// Tells the player that the game was restarted, or was resumed and after how many moves.
    pub fn greet(&mut self, context: &mut Context) {
        let whose = match self.game.slot().kind {
            GameKind::TakenOver => "your take-over from autoplay",
            _ => "your game",
        };
        let moves = self.game.moves().len() as u64;
        if self.can_take_restart_back() {
            let remark = Remark::new("Restarted.").with_tip(Action::Undo, "to undo");
            self.report(remark, context);
        } else if moves > 0 && self.game.slot().kind.day().is_none() {
            let remark = Remark::new(format!("Resumed {whose}, {} in.", counted(moves, "move")));
            self.report(remark.with_tip(Action::Restart, "to restart"), context);
        }
    }

    fn resume(&mut self, stored: Game, context: &mut Context) {
        self.replace(stored);
        // A daily's first try is saved when it is first shown, so whoever resumes it has seen the
        // puzzle. They could have studied it off the clock, so the time cannot set a record.
        if self.game.slot().kind.day().is_some() && !self.game.is_solved() {
            self.game.mark_unfair(Unfair::Stopped);
        }
        self.greet(context);
    }

    fn catch_up(&mut self, stored: &Game, context: &mut Context) {
        let mut game = self.game.clone();
        if game.catch_up(stored) {
            self.set_up(game.puzzle());
            self.remark("This is where the game stands, after play in another window.", context);
        }
        self.saved = Some(saved(&game));
        self.game = game;
    }

    /// Switches to `game`, and turns the coach off so that the game is not marked as assisted unless
    /// the player asks for help again.
    fn replace(&mut self, game: Game) {
        let assistance = if self.assistance == Assistance::CoachOn {
            Assistance::CoachOff
        } else {
            self.assistance
        };
        let new = Self::new(game, assistance);
        *self = Self { clock: Clock { is_away: self.clock.is_away, ..new.clock }, ..new };
    }
}

/// The values whose change triggers a save. Time is left out, as stopping the clock forces a save.
pub(super) fn saved(game: &Game) -> (u64, bool) {
    (game.steps(), game.meta().assisted)
}
