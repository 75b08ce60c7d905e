//! What `hanoi stats --json` prints. Programs read these fields, so never change or remove one.

use itertools::Itertools;
use jiff::civil::Date;
use serde::Serialize;

use crate::coach::{History, Ladder, Rung};
use crate::game::{Figures, Record};
use crate::store::{Reader, RushRecord};

#[derive(Serialize)]
pub struct Export {
    games: Vec<Attempt>,
    left: Vec<Attempt>,
    daily: Vec<DailyResult>,
    rush: Vec<RushScore>,
    other_rules: OtherRules,
    ladder: Vec<LadderResult>,
    /// Daily puzzles solved after their day. Kept out of `daily`, from which programs work out streaks.
    daily_late: Vec<Date>,
}

#[derive(Serialize)]
struct LadderResult {
    number: usize,
    id: &'static str,
    chapter: &'static str,
    date: jiff::Timestamp,
    moves: u64,
    shortest: u64,
    star: bool,
}

/// Won (`games`) and abandoned (`left`) attempts under non-classic rules. They are kept apart because
/// programs assume that the top-level lists hold only classic attempts.
#[derive(Serialize)]
struct OtherRules {
    games: Vec<Attempt>,
    left: Vec<Attempt>,
}

#[derive(Serialize)]
struct DailyResult {
    date: Date,
    #[serde(flatten)]
    score: Score,
}

#[derive(Serialize)]
struct RushScore {
    date: jiff::Timestamp,
    seed: String,
    score: u32,
    misses: u32,
    time_ms: u128,
    fair: bool,
}

#[derive(Serialize)]
struct Attempt {
    date: jiff::Timestamp,
    disks: u8,
    start: String,
    goal: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    rules: Option<String>,
    #[serde(flatten)]
    score: Score,
    id: String,
}

#[derive(Serialize)]
struct Score {
    moves: u64,
    shortest: u64,
    time_ms: u128,
    undos: u64,
    assisted: bool,
    /// Like `fair`, present only for a win.
    #[serde(skip_serializing_if = "Option::is_none")]
    perfect: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fair: Option<bool>,
}

impl Export {
    pub fn read(db: Reader) -> rusqlite::Result<Self> {
        let (records, History { ladder, dailies, .. }) = (db.all_records()?, db.history()?);
        let games = records.iter().filter(|record| record.is_won()).map(Attempt::new);
        let left = records.iter().filter(|record| record.state.is_abandoned());
        let left = left.sorted_by_key(|record| record.date).map(Attempt::new);
        let is_classic = |attempt: &Attempt| attempt.rules.is_none();
        let (games, other_games) = games.partition(is_classic);
        let (left, other_left) = left.partition(is_classic);
        let daily =
            dailies.solved().map(|(date, win)| DailyResult { date, score: Score::new(win) });
        Ok(Self {
            games,
            left,
            other_rules: OtherRules { games: other_games, left: other_left },
            daily: daily.collect(),
            rush: db.runs()?.iter().map(RushScore::new).collect(),
            ladder: Rung::all().filter_map(|rung| LadderResult::new(rung, &ladder)).collect(),
            daily_late: dailies.late.iter().copied().collect(),
        })
    }
}

impl Attempt {
    fn new(record: &Record) -> Self {
        let puzzle = record.figures.puzzle;
        let (start, goal) = (puzzle.start().to_string(), puzzle.goal().to_string());
        Self {
            date: record.date,
            disks: puzzle.disk_count().get(),
            start,
            goal,
            rules: Some(puzzle.rules())
                .filter(|rules| !rules.are_all_open())
                .map(|rules| rules.to_string()),
            score: Score::new(record),
            id: record.id.to_string(),
        }
    }
}

impl Score {
    fn new(record @ Record { figures, .. }: &Record) -> Self {
        let Figures { moves, shortest, time, undos, assisted, .. } = *figures;
        let (perfect, fair) =
            record.is_won().then(|| (figures.is_perfect(), figures.is_fair())).unzip();
        Self { moves, shortest, time_ms: time.as_millis(), undos, assisted, perfect, fair }
    }
}

impl LadderResult {
    fn new(rung: Rung, ladder: &Ladder) -> Option<Self> {
        let best = ladder.best(rung)?;
        Some(Self {
            number: rung.number(),
            id: rung.id(),
            chapter: rung.chapter().title(),
            date: best.date,
            moves: best.figures.moves,
            shortest: best.figures.shortest,
            star: best.figures.is_perfect(),
        })
    }
}

impl RushScore {
    fn new(&RushRecord { date, seed, score, misses, time, unfair, .. }: &RushRecord) -> Self {
        Self {
            date,
            seed: seed.to_string(),
            score,
            misses,
            time_ms: time.as_millis(),
            fair: unfair.is_none(),
        }
    }
}
