//! Converts puzzles and games to and from database columns.

use std::error::Error;
use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use itertools::Itertools;
use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Connection, Result, Row, ToSql, named_params};

use crate::game::{Category, Figures, Game, GameKind, GameMeta, MoveTimes, Record};
use crate::puzzle::{Position, Puzzle, Rod, Rules};
use crate::solver::distance;

/// The columns that [`record`] reads. [`game`] reads these, followed by those in `GAME`.
pub const RECORD: &str = "start, goal, rules, id, date, state, made, time_ms, undos, assisted, \
                          unfair, typeof(moves) = 'text'";
pub const GAME: &str = "kind, day, replaces, won_before, moves, gaps_ms";

/// A value that is stored as text, by its `Display` and `FromStr`.
#[derive(Clone, Copy)]
pub struct Text<T>(pub T);

impl<T: Display> ToSql for Text<T> {
    fn to_sql(&self, assign: Assign) -> Result<()> {
        self.0.to_string().to_sql(assign)
    }
}

/// A `FromStr` whose error can be wrapped in a rusqlite error.
pub trait Parse: FromStr<Err: Error + Send + Sync + 'static> {}
impl<T: FromStr<Err: Error + Send + Sync + 'static>> Parse for T {}

impl<T: Parse> FromSql for Text<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        value.as_str()?.parse().map(Self).map_err(FromSqlError::other)
    }
}

pub fn parsed<T: Parse>(row: &Row, column: usize) -> Result<T> {
    row.get(column).map(|Text(value)| value)
}

pub fn optional<T: Parse>(row: &Row, column: usize) -> Result<Option<T>> {
    Ok(row.get::<_, Option<_>>(column)?.map(|Text(value)| value))
}

/// Clamps `number` to SQLite's largest integer, which only a forged file could exceed.
pub fn integer(number: impl TryInto<i64>) -> i64 {
    number.try_into().unwrap_or(i64::MAX)
}

/// The `category` column's text, such as `5 classic`, `5 classic scrambled` or `5 cyclic BA`.
pub fn category_key(Category { rules, scrambled, disks, rods }: Category) -> Text<String> {
    let rods = rods.map_or(String::new(), |(from, to)| format!(" {from}{to}"));
    Text(format!("{disks} {rules}{rods}{}", if scrambled { " scrambled" } else { "" }))
}

pub fn puzzle_columns(puzzle: Puzzle) -> (Text<Position>, Text<Position>, Text<Rules>) {
    (Text(puzzle.start()), Text(puzzle.goal()), Text(puzzle.rules()))
}

/// Builds a puzzle. `None` if it is already solved, its disk counts differ, or it has too many disks
/// for `rules`.
pub fn playable(start: Position, goal: Position, rules: Rules) -> Option<Puzzle> {
    Puzzle::new(start, goal).filter(|puzzle| !puzzle.is_solved())?.under(rules)
}

/// Reads a puzzle from a row's first three columns: start, goal and rules.
pub fn puzzle(row: &Row) -> Result<Puzzle> {
    let puzzle = playable(parsed(row, 0)?, parsed(row, 1)?, parsed(row, 2)?);
    puzzle.ok_or(FromSqlError::Other("a puzzle cannot be played".into()).into())
}

pub fn record(row: &Row) -> Result<Record> {
    let puzzle = puzzle(row)?;
    let figures = Figures {
        puzzle,
        shortest: distance(puzzle),
        moves: row.get(6)?,
        time: Duration::from_millis(row.get(7)?),
        undos: row.get(8)?,
        assisted: row.get(9)?,
        unfair: optional(row, 10)?,
    };
    let (id, date, state) = (parsed(row, 3)?, row.get(4)?, parsed(row, 5)?);
    Ok(Record { id, date, state, figures, has_replay: row.get(11)? })
}

/// Rebuilds a game from a row by replaying its moves. `None` if the moves were not saved, are illegal,
/// or do not match the row's other columns.
pub fn game(row: &Row) -> Result<Option<Game>> {
    let record @ Record { id, figures, .. } = record(row)?;
    let Figures { puzzle, moves: made, time, undos, assisted, unfair, .. } = figures;
    let kind = row.get::<_, Option<_>>(13)?.map_or(parsed(row, 12)?, GameKind::Daily);
    let (replaces, won_before) = (optional(row, 14)?, row.get(15)?);
    let meta = GameMeta { id, kind, replaces, won_before, time, undos, assisted, unfair };
    let (Ok(moves), Ok(gaps)) = (row.get_ref(16)?.as_str(), row.get_ref(17)?.as_str()) else {
        return Ok(None);
    };
    let gaps: Vec<u32> = gaps.split(' ').map_while(|gap| gap.parse().ok()).collect();
    let mut game = Game::new(puzzle);
    let is_legal = replay(&mut game, moves);
    let game = game.restored(made as usize, MoveTimes::from_gaps(gaps), meta);
    let is_whole = is_legal && game.figures() == figures && game.is_solved() == record.is_won();
    Ok(is_whole.then_some(game))
}

/// Plays moves such as `AB AC` through the rules. Returns whether all were readable and legal.
pub fn replay(game: &mut Game, moves: &str) -> bool {
    let rod = |letter: u8| Rod::try_from(char::from(letter)).ok();
    moves.split_terminator(' ').all(|pair| match *pair.as_bytes() {
        [from, to] => rod(from).zip(rod(to)).is_some_and(|(from, to)| game.play(from, to).is_ok()),
        _ => false,
    })
}

/// Inserts an attempt as the latest. Does nothing if its id or its daily puzzle already has a row, or
/// if it would be a second unfinished game in its save slot. The moves come from `game`, and are stored
/// only if `record.has_replay`.
pub fn insert(db: &Connection, record: &Record, game: &Game) -> Result<()> {
    let Record { figures, has_replay, .. } = *record;
    let GameMeta { kind, replaces, won_before, .. } = game.meta();
    let (start, goal, rules) = puzzle_columns(figures.puzzle);
    let is_listed = game.is_on_record() || kind.is_in_play() && !has_replay;
    let score = figures.score().filter(|_| record.is_won() && !figures.assisted);
    let letters =
        game.history().iter().flat_map(|step| [' ', step.from.letter(), step.to.letter()]);
    let mut statement = db.prepare_cached(
        "INSERT INTO attempt VALUES (NULL, :id, :date, :state, :kind, :day, :replaces, :won_before,
             :start, :goal, :rules, :made, :time_ms, :undos, :assisted, :unfair,
             :category, :perfect, :score_ms, :moves, :gaps_ms)
         ON CONFLICT DO NOTHING",
    )?;
    statement.execute(named_params! {
        ":id": Text(record.id), ":date": record.date, ":state": Text(record.state),
        ":kind": Text(kind), ":day": kind.day(),
        ":replaces": replaces.map(Text), ":won_before": won_before,
        ":start": start, ":goal": goal, ":rules": rules,
        ":made": integer(figures.moves), ":time_ms": integer(figures.time.as_millis()),
        ":undos": integer(figures.undos),
        ":assisted": figures.assisted, ":unfair": figures.unfair.map(Text),
        ":category": is_listed.then(|| category_key(figures.category())),
        ":perfect": record.is_won() && figures.is_perfect(),
        ":score_ms": score.map(|score| integer(score.as_millis())),
        ":moves": has_replay.then(|| String::from_iter(letters.skip(1))),
        ":gaps_ms": has_replay.then(|| game.latest_times().gaps().join(" ")),
    })?;
    Ok(())
}
