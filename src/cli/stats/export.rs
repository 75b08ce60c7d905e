//! What `hanoi stats --json` prints. Programs read these fields, so none may change or go.

use jiff::civil::Date;
use serde::Serialize;

use crate::coach::{Ladder, Mark, Rung};
use crate::game::{Ending, Entry, Figures, GameId, Record, RushRecord};
use crate::solver::distance;
use crate::store::Past;

#[derive(Serialize)]
pub struct Export {
    games: Vec<Attempt>,
    left: Vec<Attempt>,
    daily: Vec<DailyResult>,
    rush: Vec<RushScore>,
    other_rules: OtherRules,
    ladder: Vec<LadderResult>,
    /// Apart from `daily`, from which programs work out streaks.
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

/// Apart, because programs take those in `games` and `left` to be classic.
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
    id: GameId,
}

#[derive(Serialize)]
struct Score {
    moves: u64,
    shortest: u64,
    time_ms: u128,
    undos: u64,
    assisted: bool,
    /// Only a win has these two.
    #[serde(skip_serializing_if = "Option::is_none")]
    perfect: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fair: Option<bool>,
}

impl Export {
    pub fn new(Past { records, progress, dailies, rushes }: &Past, unsolved: &[Entry]) -> Self {
        let games = records.wins().iter().map(|win| Attempt::new(win, true));
        let is_left =
            |entry: &&Entry| entry.ending == Ending::Left && !records.is_won(entry.record.id);
        let left = unsolved.iter().filter(is_left).map(|entry| Attempt::new(&entry.record, false));
        let is_classic = |attempt: &Attempt| attempt.rules.is_none();
        let (games, other_games) = games.partition(is_classic);
        let (left, other_left) = left.partition(is_classic);
        let daily = dailies
            .solved()
            .map(|(date, game)| DailyResult { date, score: Score::new(game.figures(), true) });
        Self {
            games,
            left,
            other_rules: OtherRules { games: other_games, left: other_left },
            daily: daily.collect(),
            rush: rushes.iter().map(RushScore::new).collect(),
            ladder: Rung::all()
                .filter_map(|rung| LadderResult::new(rung, &progress.ladder))
                .collect(),
            daily_late: progress.late_dailies.iter().copied().collect(),
        }
    }
}

impl Attempt {
    fn new(&Record { id, date, figures, .. }: &Record, is_won: bool) -> Self {
        let puzzle = figures.puzzle;
        let (start, goal) = (puzzle.start().to_string(), puzzle.goal().to_string());
        Self {
            date,
            disks: puzzle.disk_count().get(),
            start,
            goal,
            rules: Some(puzzle.rules()).filter(|it| !it.are_all_open()).map(|it| it.to_string()),
            score: Score::new(figures, is_won),
            id,
        }
    }
}

impl Score {
    fn new(figures: Figures, is_won: bool) -> Self {
        let Figures { moves, shortest, time, undos, assisted, .. } = figures;
        let (perfect, fair) = is_won.then(|| (figures.is_perfect(), figures.is_fair())).unzip();
        Self { moves, shortest, time_ms: time.as_millis(), undos, assisted, perfect, fair }
    }
}

impl LadderResult {
    /// The best win, if there is any.
    fn new(rung: Rung, ladder: &Ladder) -> Option<Self> {
        let best = ladder.best(rung)?;
        Some(Self {
            number: rung.number(),
            id: rung.id(),
            chapter: rung.chapter().title(),
            date: best.date,
            moves: best.moves,
            shortest: distance(rung.puzzle()),
            star: best.mark == Mark::Star,
        })
    }
}

impl RushScore {
    fn new(&RushRecord { date, seed, score, misses, time, unfair }: &RushRecord) -> Self {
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
