//! Switches Play between games, and loads the best game and statistics to compare with.

use super::Play;
use crate::context::{Context, Remark};
use crate::game::{Category, Game, GameKind, Ghost, SaveSlot, Standing};
use crate::keys::Action;
use crate::live::{Assistance, LiveGame};
use crate::puzzle::{DiskCount, Puzzle};
use crate::store::{Change, Reader, Settings};

impl Play {
    /// Creates Play on the save slot `wanted`. If that is `None`, uses the latest unfinished game, or
    /// else a tower with the last puzzle's disk count and rules. The moves are read later, by `load`.
    pub fn resume(wanted: Option<SaveSlot>, saved: &Settings, context: &mut Context) -> Self {
        let last = saved.last_played;
        let mut under_way = context.store.read(|db| db.slots_under_way()).unwrap_or_default();
        under_way.sort_by_key(|&slot| Some(slot) != last);
        let tower = match last {
            Some(SaveSlot { puzzle, kind: GameKind::Play }) => puzzle.usual_tower(),
            // A take-over's routes may be those of a ladder puzzle.
            _ => Puzzle::classic(last.map_or(DiskCount::USUAL, |slot| slot.puzzle.disk_count())),
        };
        let slot = wanted.or(under_way.first().copied()).unwrap_or(tower.into());
        let own =
            under_way.into_iter().find(|&other| other.kind == GameKind::Play && other != slot);
        let best = context.store.read(move |db| db.best(Category::of(slot.puzzle), None)).flatten();
        context.puzzle_in_play = slot.puzzle;
        Self {
            live: LiveGame::new(context.new_game(slot), Assistance::CoachOff),
            standing: Standing { best, ..Standing::default() },
            is_standing_due: true,
            ghost: None,
            explanation: None,
            is_reminding: false,
            reminded: saved.reminded,
            put_away: None,
            previous: own.or((slot.kind == GameKind::TakenOver).then_some(tower.into())),
        }
    }

    pub(super) fn switch_to(&mut self, slot: SaveSlot, context: &mut Context) {
        let is_other = slot != self.slot();
        let at_hand = self.put_away.take_if(|game| is_other && game.slot() == slot);
        self.leave_for(slot, context);
        self.live =
            LiveGame::new(at_hand.unwrap_or_else(|| context.new_game(slot)), Assistance::CoachOff);
        self.live.greet(context);
        self.live.load(context);
    }

    /// Opens `game`, abandoning any other unfinished game in the same save slot.
    pub(super) fn go_on_with(&mut self, game: Game, context: &mut Context) {
        self.leave_for(game.slot(), context);
        self.live.take_up(game, context);
        self.live.greet(context);
    }

    pub(super) fn restart(&mut self, context: &mut Context) {
        self.put_game_away(context);
        self.live.restart(context);
        self.live.greet(context);
    }

    pub(super) fn take_restart_back(&mut self, context: &mut Context) {
        let Some(id) = self.live.game.meta().replaces else { return };
        let at_hand = self.put_away.take_if(|game| game.id() == id);
        if let Some(game) = at_hand.or_else(|| context.store.read(move |db| db.game(id))?) {
            self.put_game_away(context);
            self.live.take_up(game, context);
            self.live.remark("The restart is undone.", context);
        }
    }

    /// Starts an assisted game from where autoplay stopped. If the player's own game is already at that
    /// position, resumes that game instead and marks it as assisted.
    pub(super) fn take_over(&mut self, puzzle: Puzzle, context: &mut Context) {
        let is_own = self.live.game.remaining() == puzzle;
        if !is_own {
            self.go_on_with(
                context.new_game(SaveSlot { puzzle, kind: GameKind::TakenOver }),
                context,
            );
        }
        self.live.clock.is_paused = false;
        let remark = match is_own {
            true => Remark::new("Your turn, from where you left off."),
            false => Remark::new("Your turn, from where autoplay stood.")
                .with_tip(Action::LastGame, "for your own game"),
        };
        self.live.report(remark, context);
        self.live.game.mark_assisted();
    }

    pub(super) fn load_standing(&mut self, context: &mut Context) {
        let category = Category::of(self.slot().puzzle);
        let query = move |db: Reader| {
            let standing = db.standing(category, None)?;
            let best = standing.best.map_or(Ok(None), |best| db.game(best.id))?;
            Ok((standing, best.as_ref().and_then(Ghost::new)))
        };
        if let Some(read) = context.store.read(query) {
            (self.standing, self.ghost) = read;
        }
    }

    fn put_game_away(&mut self, context: &mut Context) {
        self.live.stop_and_save(context);
        self.explanation = None;
        self.put_away = Some(self.live.game.clone()).filter(|game| !game.is_solved());
    }

    fn leave_for(&mut self, slot: SaveSlot, context: &mut Context) {
        self.put_game_away(context);
        // Remember the game being left, for `LastGame`. Skip that if it and the new game were both
        // taken over from autoplay, so that `LastGame` still returns to the player's own game.
        if slot != self.slot() && [slot, self.slot()].iter().any(|slot| slot.kind == GameKind::Play)
        {
            self.previous = Some(self.slot());
        }
        (self.standing, self.ghost, self.is_standing_due) = (Standing::default(), None, true);
        context
            .store
            .write(Change::settings(Settings { last_played: Some(slot), ..Settings::default() }));
    }
}
