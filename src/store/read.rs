//! The database's queries. Those for the Play tab read only an index and a few rows, however long the
//! history is.

use std::collections::BTreeSet;
use std::time::Duration;

use jiff::civil::Date;
use rusqlite::{Connection, Params, Result, Row};

use super::columns::{self, GAME, RECORD, Text, category_key, optional, parsed};
use crate::coach::{Answer, Drill, History, Progress};
use crate::game::{
    Category, Game, GameId, GameKind, GameState, Overview, Placing, Record, SaveSlot, Standing,
    TREND_LENGTH, Totals, trend,
};

/// An SQL condition for the attempts in category `?1` that are earlier than attempt `?2`. If there is
/// no attempt `?2`, it matches the whole category.
const EARLIER: &str =
    "category = ?1 AND seq < ifnull((SELECT seq FROM attempt WHERE id = ?2), 1 << 62)";

#[derive(Clone, Copy)]
pub struct Reader<'a>(pub(super) &'a Connection);

/// What is remembered from one launch to the next.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Option<String>,
    /// The save slot of the game that was last open in Play.
    pub last_played: Option<SaveSlot>,
    pub explanation: Option<String>,
    /// The day on which Play last showed its reminder of what to do next.
    pub reminded: Option<Date>,
}

impl Reader<'_> {
    /// `None` if there is no such attempt, or its moves are missing or damaged.
    pub fn game(self, id: GameId) -> Result<Option<Game>> {
        self.game_where("id = ?", [Text(id)])
    }

    /// The unfinished game in `slot` or, for a daily puzzle, that day's first try, finished or not.
    pub fn game_at(self, slot: SaveSlot) -> Result<Option<Game>> {
        if let GameKind::Daily(day) = slot.kind {
            return self.game_where("day = ?", [day]);
        }
        let (start, goal, rules) = columns::puzzle_columns(slot.puzzle);
        let in_slot = "state = 'unfinished' AND day IS NULL \
                        AND kind = ? AND start = ? AND goal = ? AND rules = ?";
        self.game_where(in_slot, (Text(slot.kind), start, goal, rules))
    }

    /// The saved copy of an attempt. A daily puzzle's first try is found by its day, as two windows may
    /// have begun it under different ids.
    pub fn stored_copy(self, id: GameId, slot: SaveSlot) -> Result<Option<Game>> {
        if slot.kind.day().is_some() { self.game_at(slot) } else { self.game(id) }
    }

    /// The Play tab's save slots that hold an unfinished game with at least one move, latest first.
    pub fn slots_under_way(self) -> Result<Vec<SaveSlot>> {
        let sql = "SELECT start, goal, rules, kind FROM attempt INDEXED BY one_game_a_board \
                   WHERE state = 'unfinished' AND day IS NULL AND kind IN ('play', 'taken_over') \
                   AND moves != '' ORDER BY seq DESC";
        self.rows(sql, [], slot)
    }

    /// The record of the attempt `id`. `None` unless the Stats tab lists that attempt.
    pub fn record(self, id: GameId) -> Result<Option<Record>> {
        Ok(self.records("WHERE id = ? AND category IS NOT NULL", [Text(id)])?.pop())
    }

    pub fn all_records(self) -> Result<Vec<Record>> {
        self.records("NOT INDEXED WHERE category IS NOT NULL ORDER BY seq", [])
    }

    pub fn latest_win(self, towers_only: bool) -> Result<Option<Record>> {
        let latest = "NOT INDEXED WHERE state = 'won' AND category IS NOT NULL \
                      AND NOT (? AND category LIKE '%scrambled') ORDER BY seq DESC LIMIT 1";
        Ok(self.records(latest, [towers_only])?.pop())
    }

    fn game_where(self, condition: &str, params: impl Params) -> Result<Option<Game>> {
        let sql = format!("SELECT {RECORD}, {GAME} FROM attempt WHERE {condition}");
        Ok(self.rows(&sql, params, columns::game)?.pop().flatten())
    }

    pub fn categories(self) -> Result<BTreeSet<Category>> {
        // Jump from each category to the next in the index. GROUP BY would read the whole index.
        let one_of_each = "WHERE seq IN (WITH RECURSIVE names (name) AS (SELECT '' UNION \
                           SELECT (SELECT min(category) FROM attempt WHERE category > name) FROM names) \
                           SELECT (SELECT seq FROM attempt WHERE category = name) FROM names)";
        Ok(self.records(one_of_each, [])?.iter().map(|one| one.figures.category()).collect())
    }

    /// A category's best win, recent scores and streak of perfect wins. If `before` is given, only
    /// attempts earlier than that one count.
    pub fn standing(self, category: Category, before: Option<GameId>) -> Result<Standing> {
        let latest = format!(
            "SELECT score_ms FROM attempt INDEXED BY scored \
             WHERE {EARLIER} AND score_ms IS NOT NULL ORDER BY seq DESC LIMIT ?3"
        );
        let (name, before_id) = (category_key(category), before.map(Text));
        let score = |row: &Row| row.get(0).map(Duration::from_millis);
        let recent = self.rows(&latest, (&name, &before_id, Standing::RECENT), score)?;
        let mut outcomes = self.0.prepare_cached(&format!(
            "SELECT perfect FROM attempt INDEXED BY by_category \
             WHERE {EARLIER} AND state IN ('won', 'given_up') ORDER BY seq DESC"
        ))?;
        let mut latest_first = outcomes.query((name, before_id))?;
        let mut streak = 0;
        while latest_first.next()?.map_or(Ok(false), |row| row.get(0))? {
            streak += 1;
        }
        Ok(Standing { best: self.best(category, before)?, recent, streak })
    }

    /// How the win `id` compared with earlier games in its category. Returns the default `Placing` if
    /// the Stats tab does not list the win.
    pub fn placing(self, id: GameId) -> Result<Placing> {
        let Some(win) = self.record(id)? else { return Ok(Placing::default()) };
        Ok(self.standing(win.figures.category(), Some(id))?.add(&win))
    }

    pub fn overview(self, category: Category) -> Result<Overview> {
        let mut totals = Totals::default();
        let sql = "SELECT state, perfect FROM attempt INDEXED BY by_category \
                   WHERE category = ? ORDER BY seq";
        let count = |row: &Row| {
            totals.add(parsed::<GameState>(row, 0)?, row.get(1)?);
            Ok(())
        };
        self.rows(sql, [category_key(category)], count)?;
        let latest = "WHERE category = ? AND score_ms IS NOT NULL ORDER BY seq DESC LIMIT ?";
        let mut wins = self.records(latest, (category_key(category), TREND_LENGTH))?;
        wins.reverse();
        let trend = trend(self.best(category, wins.first().map(|win| win.id))?, &wins);
        Ok(Overview { category, standing: self.standing(category, None)?, totals, trend })
    }

    /// Up to `count` of a category's attempts, latest first, leaving out the latest `skip`.
    pub fn list(self, category: Category, skip: usize, count: usize) -> Result<Vec<Record>> {
        let stretch =
            "INDEXED BY by_category WHERE category = ? ORDER BY seq DESC LIMIT ? OFFSET ?";
        self.records(stretch, (category_key(category), count, skip))
    }

    /// A category's best win, as ranked by [`Figures::beats`](crate::game::Figures::beats). With
    /// `before`, only earlier attempts count.
    pub fn best(self, category: Category, before: Option<GameId>) -> Result<Option<Record>> {
        let first = format!(
            "INDEXED BY by_rank WHERE {EARLIER} AND state = 'won' AND NOT assisted \
             ORDER BY made, score_ms IS NULL, score_ms, seq LIMIT 1"
        );
        let best = self.records(&first, (category_key(category), before.map(Text)))?.pop();
        Ok(best.filter(|best| best.figures.beats(None)))
    }

    pub fn settings(self) -> Result<Settings> {
        let sql = "SELECT start, goal, rules, kind, theme, explanation, reminded FROM settings";
        let settings = |row: &Row| {
            let (theme, explanation, reminded) = (row.get(4)?, row.get(5)?, row.get(6)?);
            Ok(Settings { theme, explanation, reminded, last_played: slot(row).ok() })
        };
        Ok(self.rows(sql, [], settings)?.pop().unwrap_or_default())
    }

    pub fn history(self) -> Result<History> {
        let mut history = History::default();
        let wins = "SELECT 1 FROM attempt INDEXED BY by_kind WHERE kind IN ('play', 'taken_over') \
                    AND state = 'won' AND perfect >= ? AND NOT won_before LIMIT ?";
        let count = |perfect: bool| self.rows(wins, (perfect, History::ENOUGH_WINS), |_| Ok(()));
        (history.wins, history.perfect_wins) = (count(false)?.len(), count(true)?.len());
        let tries = "INDEXED BY by_kind WHERE kind IN ('ladder', 'daily') ORDER BY seq";
        self.rows(&format!("SELECT {RECORD}, day FROM attempt {tries}"), [], |row| {
            let day: Option<Date> = row.get("day")?;
            history.add(day.map_or(GameKind::Ladder, GameKind::Daily), columns::record(row)?);
            Ok(())
        })?;
        self.rows("SELECT kind, name FROM mark", [], |row| {
            Ok(match row.get_ref(0)?.as_str()? {
                "late_daily" => history.dailies.late.insert(row.get(1)?),
                "early_daily" => history.dailies.seen_early.insert(row.get(1)?),
                _ => history.lessons.insert(row.get(1)?),
            })
        })?;
        Ok(history)
    }

    pub fn progress(self) -> Result<Progress> {
        let sql =
            "SELECT start, goal, 'classic', kind, is_right, time_ms, date FROM drill ORDER BY seq";
        let mut progress = Progress::default();
        self.rows(sql, [], |row| add_drill(&mut progress, row))?;
        Ok(progress)
    }

    /// Whether the database passes SQLite's integrity check. Also reads the saved values, and returns
    /// an error if any is invalid.
    pub(super) fn is_sound(self) -> Result<bool> {
        let attempts =
            format!("SELECT {RECORD}, kind, day, replaces, won_before, NULL, NULL FROM attempt");
        self.rows(&attempts, [], |row| columns::game(row).map(drop))?;
        let _ = (self.settings()?, self.history()?, self.progress()?, self.runs()?);
        self.0.query_one("PRAGMA integrity_check(1)", [], |row| Ok(row.get_ref(0)? == "ok".into()))
    }

    fn records(self, clauses: &str, params: impl Params) -> Result<Vec<Record>> {
        self.rows(&format!("SELECT {RECORD} FROM attempt {clauses}"), params, columns::record)
    }

    pub(super) fn rows<T>(
        self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row) -> Result<T>,
    ) -> Result<Vec<T>> {
        self.0.prepare_cached(sql)?.query_map(params, read)?.collect()
    }
}

/// Reads a slot from a row's first four columns: start, goal, rules and kind.
fn slot(row: &Row) -> Result<SaveSlot> {
    Ok(SaveSlot { puzzle: columns::puzzle(row)?, kind: parsed(row, 3)? })
}

fn add_drill(progress: &mut Progress, row: &Row) -> Result<()> {
    let puzzle = columns::puzzle(row)?;
    if let Some(kind) = optional(row, 3)? {
        let (right, time) = (row.get(4)?, Duration::from_millis(row.get(5)?));
        progress.answered(&Answer { drill: Drill { kind, puzzle }, right, time }, row.get(6)?);
    } else {
        progress.slipped(puzzle);
    }
    Ok(())
}
