//! Which game is on Play's board, and what it is up against.

use super::Play;
use crate::app::{Aids, Context, LiveGame, Remark};
use crate::game::{Category, Game, GameKind, Ghost, SaveKey, Standing};
use crate::puzzle::{DiskCount, Puzzle};
use crate::store::{Reader, Settings};

impl Play {
    /// Stands at `wanted`, or else the latest game with moves in it, or else a tower like the last
    /// puzzle. The game itself is read when the tab opens.
    pub(in crate::app) fn resume(
        wanted: Option<SaveKey>,
        last: Option<SaveKey>,
        context: &mut Context,
    ) -> Self {
        let mut under_way = context.store.read(|db| db.boards_under_way()).unwrap_or_default();
        under_way.sort_by_key(|&key| Some(key) != last);
        let tower = last.map_or(Puzzle::classic(DiskCount::USUAL), |key| key.puzzle.usual_tower());
        let key = wanted.or(under_way.first().copied()).unwrap_or(tower.into());
        let own = under_way.into_iter().find(|&other| other.kind == GameKind::Play && other != key);
        let best = context.store.read(move |db| db.best(Category::of(key.puzzle), None)).flatten();
        let play = Self {
            live: LiveGame::new(context.begin(key), Aids::CoachOff),
            standing: Standing { best, ..Standing::default() },
            is_standing_due: true,
            ghost: None,
            explanation: None,
            is_reminding: false,
            put_away: None,
            previous: own.or((key.kind == GameKind::TakenOver).then_some(tower.into())),
        };
        play.note_puzzle(context);
        play
    }

    pub(super) fn switch_to(&mut self, key: SaveKey, context: &mut Context) {
        let is_other = key != self.key();
        let at_hand = self.put_away.take_if(|game| is_other && game.key() == key);
        self.leave_for(key, context);
        self.live = LiveGame::new(at_hand.unwrap_or_else(|| context.begin(key)), Aids::CoachOff);
        self.live.greet(context);
        self.live.load(context);
    }

    /// Opens `game`, and leaves any other that is at its board.
    pub(super) fn go_on_with(&mut self, game: Game, context: &mut Context) {
        self.leave_for(game.key(), context);
        self.live.take_up(game, context);
        self.live.greet(context);
    }

    pub(super) fn restart(&mut self, context: &mut Context) {
        self.put_game_away(context);
        self.live.restart(context);
        self.live.greet(context);
    }

    pub(super) fn take_restart_back(&mut self, context: &mut Context) {
        let Some(id) = self.live.game.tally().replaces else { return };
        let at_hand = self.put_away.take_if(|game| game.id() == id);
        if let Some(game) = at_hand.or_else(|| context.store.read(move |db| db.game(id))?) {
            self.put_game_away(context);
            self.live.take_up(game, context);
            self.live.report(Remark::RestartTakenBack, context);
        }
    }

    /// Begins an assisted attempt from where autoplay stopped. If the player's own game is at that
    /// position, it goes on instead, marked as assisted.
    pub(super) fn take_over(&mut self, puzzle: Puzzle, context: &mut Context) {
        let is_own = self.live.game.remaining() == puzzle;
        if !is_own {
            self.go_on_with(context.begin(SaveKey { puzzle, kind: GameKind::TakenOver }), context);
        }
        self.live.clock.is_paused = false;
        self.live.report(if is_own { Remark::BackFromAutoplay } else { Remark::TookOver }, context);
        self.live.game.mark_assisted();
    }

    pub(super) fn load_standing(&mut self, context: &mut Context) {
        let category = Category::of(self.key().puzzle);
        let query = move |db: Reader| {
            let standing = db.standing(category, None)?;
            let best = standing.best.map_or(Ok(None), |best| db.game(best.id))?;
            Ok((standing, best.as_ref().and_then(Ghost::new)))
        };
        if std::mem::take(&mut self.is_standing_due)
            && let Some(read) = context.store.read(query)
        {
            (self.standing, self.ghost) = read;
        }
    }

    fn put_game_away(&mut self, context: &mut Context) {
        self.live.stop_and_save(context);
        self.explanation = None;
        self.put_away = Some(self.live.game.clone()).filter(|game| !game.is_solved());
    }

    fn leave_for(&mut self, key: SaveKey, context: &mut Context) {
        self.put_game_away(context);
        // After two take-overs from autoplay in a row, `l` still leads to the player's own game.
        if key != self.key() && [key, self.key()].iter().any(|key| key.kind == GameKind::Play) {
            self.previous = Some(self.key());
        }
        (self.standing, self.ghost, self.is_standing_due) = (Standing::default(), None, true);
        context.remember(Settings { last_played: Some(key), ..Settings::default() });
    }
}
