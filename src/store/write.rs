//! What the app hands to the store, and how each change meets what another window has written.

use jiff::Timestamp;
use jiff::civil::Date;
use rusqlite::{Connection, Params, Result};

use super::columns::{Text, insert, integer, puzzle_columns};
use super::{Reader, Settings};
use crate::coach::Answer;
use crate::game::{Game, Record, RushRecord, Tally, Unfair};
use crate::puzzle::Puzzle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// An attempt as it now stands. It takes its board from any other only if it has moved on.
    Game(Box<Game>, Timestamp),
    /// The same for one that the player has chosen, which takes its board in any case.
    Open(Box<Game>, Timestamp),
    /// It is kept if another window has played it on since the player saw this record.
    Delete(Record),
    Rush(RushRecord),
    Answer(Answer, Timestamp),
    /// In a game, the player slipped at the start of this puzzle.
    Slip(Puzzle),
    Lesson(String),
    LateDaily(Date),
    EarlyDaily(Date),
    /// Those that are `None` stay as they are.
    Settings(Settings),
}

impl Change {
    /// Whether this makes the change just before it not worth writing, so that the backlog stays
    /// short. Help before the first move is always written, as it marks a restarted game too.
    pub(super) fn covers(&self, earlier: &Self) -> bool {
        matches!((self, earlier), (Self::Game(game, _), Self::Game(old, _))
            if game.id() == old.id() && old.is_under_way())
    }

    /// Returns whether it came out otherwise than the app has it.
    pub(super) fn apply(&self, db: &Connection) -> Result<bool> {
        const MARK: &str = "INSERT OR IGNORE INTO mark VALUES (?, ?)";
        match *self {
            Self::Game(ref game, date) => return save_game(db, game, date, false),
            Self::Open(ref game, date) => return save_game(db, game, date, true),
            Self::Rush(run) => return save_run(db, run),
            Self::Delete(record) => delete(db, record),
            Self::Answer(Answer { drill, right, time }, date) => {
                let (start, goal, _) = puzzle_columns(drill.puzzle);
                let values =
                    (start, goal, Text(drill.kind), right, integer(time.as_millis()), date);
                run(db, "INSERT INTO drill VALUES (NULL, ?, ?, ?, ?, ?, ?)", values)
            }
            Self::Slip(puzzle) => {
                let (start, goal, _) = puzzle_columns(puzzle);
                run(db, "INSERT INTO drill (start, goal) VALUES (?, ?)", (start, goal))
            }
            Self::Lesson(ref id) => run(db, MARK, ("lesson", id)),
            Self::LateDaily(day) => run(db, MARK, ("late_daily", day)),
            Self::EarlyDaily(day) => run(db, MARK, ("early_daily", day)),
            Self::Settings(ref settings) => save_settings(db, settings),
        }
        .map(|()| false)
    }
}

fn run(db: &Connection, sql: &str, params: impl Params) -> Result<()> {
    db.prepare_cached(sql)?.execute(params).map(drop)
}

fn save_game(db: &Connection, own: &Game, date: Timestamp, is_chosen: bool) -> Result<bool> {
    let (key, stored) = (own.key(), Reader(db).stored_copy(own.id(), own.key())?);
    let mut game = own.clone();
    if let Some(stored) = &stored {
        if stored.id() != own.id() {
            // Two windows have each begun the day's first try, and neither saw the whole of it.
            game = game.with_tally(Tally { id: stored.id(), ..own.tally() });
            game.mark_unfair(Unfair::Stopped);
        }
        game.catch_up(stored);
    }
    if stored.as_ref().is_some_and(Game::is_solved) {
        return Ok(true);
    }
    let Tally { id, replaces, time, assisted, unfair, .. } = game.tally();
    let stored_steps = stored.as_ref().map_or(0, Game::steps);
    let has_moved = game.is_solved() || game.steps() > stored_steps;

    if is_chosen || has_moved && !game.is_solved() {
        clear_board(db, &game, date)?;
    }
    if has_moved && stored_steps == 0 {
        let give_up = "UPDATE attempt SET state = 'given_up', date = ?, \
                       seq = (SELECT max(seq) + 1 FROM attempt) WHERE id = ? AND state = 'left'";
        run(db, give_up, (date, replaces.map(Text)))?;
    } else if assisted && game.is_untouched() {
        // The player can still take the restart back, and would bring the help along.
        let mark = "UPDATE attempt SET assisted = 1 WHERE id = ? AND state != 'won'";
        run(db, mark, [replaces.map(Text)])?;
    }
    if is_chosen || has_moved || stored.is_none() {
        let remove = "DELETE FROM attempt WHERE (id = ? OR day = ?) AND state != 'won'";
        run(db, remove, (Text(id), key.kind.day()))?;
        insert(db, &game.record(date), &game)?;
    } else {
        let mark = "UPDATE attempt SET time_ms = ?, assisted = ?, unfair = ? WHERE id = ?";
        run(db, mark, (integer(time.as_millis()), assisted, unfair.map(Text), Text(id)))?;
    }
    if has_moved && key.kind.is_in_play() {
        save_settings(db, &Settings { last_played: Some(key), ..Settings::default() })?;
    }
    Ok(game != *own)
}

/// Any other game at the board of `game` is left, or dropped if it never had a move.
fn clear_board(db: &Connection, game: &Game, date: Timestamp) -> Result<()> {
    const OTHER: &str = "state = 'unfinished' AND day IS NULL AND id != ?1 \
                         AND kind = ?2 AND start = ?3 AND goal = ?4 AND rules = ?5";
    let (id, kind) = (Text(game.id()), Text(game.key().kind));
    let (start, goal, rules) = puzzle_columns(game.puzzle());
    let remove = format!("DELETE FROM attempt WHERE {OTHER} AND moves = ''");
    run(db, &remove, (&id, &kind, &start, &goal, &rules))?;
    let leave = format!("UPDATE attempt SET state = 'left', date = ?6 WHERE {OTHER}");
    run(db, &leave, (id, kind, start, goal, rules, date))
}

fn delete(db: &Connection, Record { id, figures, .. }: Record) -> Result<()> {
    let remove = "DELETE FROM attempt WHERE id = ? AND made = ? AND undos = ?";
    run(db, remove, (Text(id), figures.moves, figures.undos))?;
    let forget = "UPDATE attempt INDEXED BY one_game_a_board SET replaces = NULL \
                  WHERE state = 'unfinished' AND day IS NULL AND replaces = ?";
    run(db, forget, [Text(id)])
}

/// Of the runs with one seed, only the first to be answered can be fair.
fn save_run(db: &Connection, mut record: RushRecord) -> Result<bool> {
    let own = record;
    if Reader(db).is_repeat(record.id, record.seed)? {
        record.unfair = Some(Unfair::Repeated);
    }
    insert_run(db, record)?;
    Ok(record != own)
}

pub(super) fn insert_run(db: &Connection, record: RushRecord) -> Result<()> {
    let RushRecord { id, date, seed, score, misses, time, unfair } = record;
    let sql = "INSERT INTO rush VALUES (NULL, ?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT (id) \
               DO UPDATE SET date = ?2, score = ?4, misses = ?5, time_ms = ?6, unfair = ?7";
    let time_ms = integer(time.as_millis());
    run(db, sql, (Text(id), date, Text(seed), score, misses, time_ms, unfair.map(Text)))
}

fn save_settings(db: &Connection, settings: &Settings) -> Result<()> {
    let Settings { theme, explanation, reminded, last_played } = settings;
    let sql = "UPDATE settings SET theme = ifnull(?, theme), \
               explanation = ifnull(?, explanation), reminded = ifnull(?, reminded)";
    run(db, sql, (theme, explanation, reminded))?;
    let Some(key) = last_played else { return Ok(()) };
    let (start, goal, rules) = puzzle_columns(key.puzzle);
    let sql = "UPDATE settings SET start = ?, goal = ?, rules = ?, kind = ?";
    run(db, sql, (start, goal, rules, Text(key.kind)))
}
