//! The changes that the app writes, and how each is merged with what another window has saved.

use std::sync::Arc;

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, Params, Result};

use super::columns::{Text, insert, integer, puzzle_columns};
use super::{Reader, Settings};
use crate::coach::Answer;
use crate::game::{Game, GameMeta, Record, Unfair};
use crate::puzzle::Puzzle;

/// A write to the database. It is applied again on each retry, until a commit succeeds.
pub struct Change {
    write: Box<Write>,
    /// The game being saved, if `Change::game` made this. Lets a later save replace a pending one.
    game: Option<Arc<Game>>,
}

type Write = dyn Fn(&Connection) -> Result<Differs> + Send;
/// Whether the stored result of a change differs from the app's copy, because of another window.
type Differs = bool;

impl Change {
    /// If `write` returns true, the open tab reloads what it shows.
    pub(super) fn new(write: impl Fn(&Connection) -> Result<Differs> + Send + 'static) -> Self {
        Self { write: Box::new(write), game: None }
    }

    /// A change that runs one SQL statement, and never makes the open tab reload.
    pub(super) fn sql(sql: &'static str, params: impl Params + Clone + Send + 'static) -> Self {
        Self::new(move |db| execute(db, sql, params.clone()).map(|()| false))
    }

    /// Saves `game` as it is played. If it has had a move or an undo since its last save and is still
    /// unsolved, any other unfinished game in its save slot is abandoned.
    pub fn game(game: Game, date: Timestamp) -> Self {
        let game = Arc::new(game);
        Self {
            game: Some(Arc::clone(&game)),
            ..Self::new(move |db| save_game(db, &game, date, false))
        }
    }

    /// Saves a game that the player has just opened, displacing any unfinished game in its save slot.
    pub fn open_game(game: Game, date: Timestamp) -> Self {
        Self::new(move |db| save_game(db, &game, date, true))
    }

    /// Deletes an attempt, unless another window has played on in it since `record` was read.
    pub fn delete(record: Record) -> Self {
        Self::new(move |db| delete(db, record).map(|()| false))
    }

    pub fn answer(Answer { drill, right, time }: Answer, date: Timestamp) -> Self {
        let (start, goal, _) = puzzle_columns(drill.puzzle);
        let values = (start, goal, Text(drill.kind), right, integer(time.as_millis()), date);
        Self::sql("INSERT INTO drill VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)
    }

    /// Records that the player made a mistake in `puzzle`'s start position, for a drill to ask about.
    pub fn slip(puzzle: Puzzle) -> Self {
        let (start, goal, _) = puzzle_columns(puzzle);
        Self::sql("INSERT INTO drill (start, goal) VALUES (?, ?)", (start, goal))
    }

    pub fn lesson(id: String) -> Self {
        Self::sql("INSERT OR IGNORE INTO mark VALUES ('lesson', ?)", [id])
    }

    pub fn late_daily(day: Date) -> Self {
        Self::sql("INSERT OR IGNORE INTO mark VALUES ('late_daily', ?)", [day])
    }

    pub fn early_daily(day: Date) -> Self {
        Self::sql("INSERT OR IGNORE INTO mark VALUES ('early_daily', ?)", [day])
    }

    /// Saves the settings that are `Some`, and leaves the others unchanged.
    pub fn settings(settings: Settings) -> Self {
        Self::new(move |db| save_settings(db, &settings).map(|()| false))
    }

    /// Whether this save makes the pending save `earlier` redundant. An `earlier` with no moves is
    /// always kept: after a restart, it may also mark the replaced game as assisted (see `save_game`).
    pub(super) fn covers(&self, earlier: &Self) -> bool {
        matches!((&self.game, &earlier.game), (Some(game), Some(old))
            if game.id() == old.id() && old.is_under_way())
    }

    pub(super) fn is_win(&self) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_solved())
    }

    pub(super) fn apply(&self, db: &Connection) -> Result<Differs> {
        (self.write)(db)
    }
}

pub(super) fn execute(db: &Connection, sql: &str, params: impl Params) -> Result<()> {
    db.prepare_cached(sql)?.execute(params).map(drop)
}

fn save_game(db: &Connection, own: &Game, date: Timestamp, is_chosen: bool) -> Result<Differs> {
    let (slot, stored) = (own.slot(), Reader(db).stored_copy(own.id(), own.slot())?);
    let mut game = own.clone();
    if let Some(stored) = &stored {
        if stored.id() != own.id() {
            // Two windows each began the same daily puzzle, so merge their games. Neither window timed
            // the whole attempt, so mark its time as unfair.
            game = game.with_meta(GameMeta { id: stored.id(), ..own.meta() });
            game.mark_unfair(Unfair::Stopped);
        }
        game.catch_up(stored);
    }
    if stored.as_ref().is_some_and(Game::is_solved) {
        return Ok(true);
    }
    let GameMeta { id, replaces, time, assisted, unfair, .. } = game.meta();
    let stored_steps = stored.as_ref().map_or(0, Game::steps);
    let has_moved = game.is_solved() || game.steps() > stored_steps;

    if is_chosen || has_moved && !game.is_solved() {
        clear_slot(db, &game, date)?;
    }
    if has_moved && stored_steps == 0 {
        let give_up = "UPDATE attempt SET state = 'given_up', date = ?, \
                       seq = (SELECT max(seq) + 1 FROM attempt) WHERE id = ? AND state = 'left'";
        execute(db, give_up, (date, replaces.map(Text)))?;
    } else if assisted && game.is_untouched() {
        // Help was taken straight after a restart. Mark the game from before the restart as assisted
        // too, as the player could undo the restart and use the help there.
        let mark = "UPDATE attempt SET assisted = 1 WHERE id = ? AND state != 'won'";
        execute(db, mark, [replaces.map(Text)])?;
    }
    if is_chosen || has_moved || stored.is_none() {
        let remove = "DELETE FROM attempt WHERE (id = ? OR day = ?) AND state != 'won'";
        execute(db, remove, (Text(id), slot.kind.day()))?;
        insert(db, &game.record(date), &game)?;
    } else {
        let mark = "UPDATE attempt SET time_ms = ?, assisted = ?, unfair = ? WHERE id = ?";
        execute(db, mark, (integer(time.as_millis()), assisted, unfair.map(Text), Text(id)))?;
    }
    if has_moved && slot.kind.is_in_play() {
        save_settings(db, &Settings { last_played: Some(slot), ..Settings::default() })?;
    }
    Ok(game != *own)
}

/// Abandons any other unfinished game in the slot of `game`, or drops it if it never had a move.
fn clear_slot(db: &Connection, game: &Game, date: Timestamp) -> Result<()> {
    const OTHER: &str = "state = 'unfinished' AND day IS NULL AND id != ?1 \
                         AND kind = ?2 AND start = ?3 AND goal = ?4 AND rules = ?5";
    let (id, kind) = (Text(game.id()), Text(game.slot().kind));
    let (start, goal, rules) = puzzle_columns(game.puzzle());
    let remove = format!("DELETE FROM attempt WHERE {OTHER} AND moves = ''");
    execute(db, &remove, (&id, &kind, &start, &goal, &rules))?;
    let leave = format!("UPDATE attempt SET state = 'left', date = ?6 WHERE {OTHER}");
    execute(db, &leave, (id, kind, start, goal, rules, date))
}

fn delete(db: &Connection, Record { id, figures, .. }: Record) -> Result<()> {
    let remove = "DELETE FROM attempt WHERE id = ? AND made = ? AND undos = ?";
    execute(db, remove, (Text(id), figures.moves, figures.undos))?;
    let forget = "UPDATE attempt INDEXED BY one_game_a_board SET replaces = NULL \
                  WHERE state = 'unfinished' AND day IS NULL AND replaces = ?";
    execute(db, forget, [Text(id)])
}

fn save_settings(db: &Connection, settings: &Settings) -> Result<()> {
    let Settings { theme, explanation, reminded, last_played } = settings;
    let sql = "UPDATE settings SET theme = ifnull(?, theme), \
               explanation = ifnull(?, explanation), reminded = ifnull(?, reminded)";
    execute(db, sql, (theme, explanation, reminded))?;
    let Some(slot) = last_played else { return Ok(()) };
    let (start, goal, rules) = puzzle_columns(slot.puzzle);
    let sql = "UPDATE settings SET start = ?, goal = ?, rules = ?, kind = ?";
    execute(db, sql, (start, goal, rules, Text(slot.kind)))
}
