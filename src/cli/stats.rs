use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use clap::Args;

use jiff::civil::Date;
use serde::Serialize;

use super::{pass_on_notices, print, today};
use crate::coach::{Ladder, Mark, Progress, Rung, lessons};
use crate::game::{
    Category, Dailies, Ending, Figures, GameId, Record, Records, RushRecord, Standing,
};
use crate::solver::distance;
use crate::store::Store;
use crate::words::{clock, counted};

#[derive(Debug, Args)]
pub struct StatsArgs {
    /// Print every finished game, left attempt, daily result, Rush score and ladder puzzle as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Export {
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

impl StatsArgs {
    pub fn run(self) -> Result<ExitCode> {
        let mut store = Store::from_environment();
        let records = store.records();
        let dailies = store.dailies();
        let rushes = store.rushes();
        let progress = store.progress();
        let text = if self.json {
            let games = records.wins().iter().map(|win| Attempt::new(win, true));
            let left = store
                .unsolved()
                .into_iter()
                .filter(|entry| entry.ending == Ending::Left && !records.is_won(entry.record.id));
            let left = left.map(|entry| Attempt::new(&entry.record, false));
            let is_classic = |attempt: &Attempt| attempt.rules.is_none();
            let (games, other_games) = games.partition(is_classic);
            let (left, other_left) = left.partition(is_classic);
            let export = Export {
                games,
                left,
                other_rules: OtherRules { games: other_games, left: other_left },
                daily: dailies
                    .solved()
                    .map(|(date, game)| DailyResult {
                        date,
                        score: Score::new(game.figures(), true),
                    })
                    .collect(),
                rush: rushes.iter().map(RushScore::new).collect(),
                ladder: Rung::all()
                    .filter_map(|rung| LadderResult::new(rung, &progress.ladder))
                    .collect(),
                daily_late: progress.late_dailies.into_iter().collect(),
            };
            serde_json::to_string(&export)? + "\n"
        } else {
            let (classic, other): (Vec<Category>, _) =
                records.standings().keys().partition(|it| it.rules.are_all_open());
            games(&records, &classic)
                + &practice(&progress)
                + &scores(&records, &classic)
                + &daily(&dailies, today()?)
                + &rush(&rushes)
                + &puzzles(&progress)
                + &other_rules(&records, &other)
        };
        pass_on_notices(&mut store);
        print(&text)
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

fn games(records: &Records, categories: &[Category]) -> String {
    if records.wins().is_empty() {
        return "No finished games yet. Run hanoi to play one.\n".into();
    }
    totals(records.wins()) + &counts(records, categories)
}

fn other_rules(records: &Records, categories: &[Category]) -> String {
    if categories.is_empty() {
        return String::new();
    }
    format!("\nOther rules:{}{}", counts(records, categories), scores(records, categories))
}

fn counts(records: &Records, categories: &[Category]) -> String {
    let row = |&category: &Category| {
        let Standing { games, perfect, streak, longest_streak, best, .. } =
            records.standing(category);
        let best = best.map_or("-".into(), |best| {
            format!("{} in {}", best.figures.moves, clock(best.figures.time))
        });
        let [games, perfect, streak, longest] =
            [games, perfect, streak, longest_streak].map(|it| it.to_string());
        [name(category), games, best, perfect, streak, longest]
    };
    let headings = ["Disks", "Games", "Best", "Perfect", "Streak", "Longest"];
    table(headings, categories.iter().map(row))
}

/// These come last, so that a program which reads the lines above them finds those where they were.
fn scores(records: &Records, categories: &[Category]) -> String {
    let row = |&category: &Category| {
        let standing = records.standing(category);
        let [last_5, last_12] = standing.recent.averages(category);
        let [best, last_5, last_12] =
            [standing.best.and_then(|it| it.figures.score()), last_5, last_12]
                .map(|score| score.map_or("-".into(), |score| category.show(score)));
        let unit = if category.scrambled { "a move" } else { "a game" };
        [name(category), best, last_5, last_12, unit.into()]
    };
    let headings = ["Disks", "Best", "Last 5", "Last 12", "Seconds"];
    table(headings, categories.iter().map(row))
}

fn name(category: Category) -> String {
    let size = format!("{}{}", category.disks, if category.scrambled { " mixed" } else { "" });
    category.variant().map_or(size.clone(), |variant| format!("{size}, {variant}"))
}

fn totals(games: &[Record]) -> String {
    let count =
        |test: fn(&Figures) -> bool| games.iter().filter(|game| test(&game.figures)).count();
    let time =
        games.iter().map(|game| game.figures.time).fold(Duration::ZERO, Duration::saturating_add);
    format!(
        "{}, {} perfect, {} assisted, {} played\n",
        counted(games.len() as u64, "game"),
        count(Figures::is_perfect),
        count(|game| game.assisted),
        clock(time),
    )
}

/// With a blank line above it. Without rows it is nothing at all.
fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [String; N]>) -> String {
    let rows: Vec<_> = [headings.map(String::from)].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &[String; N]| {
        let cells = (0..N).map(|column| format!("{:<1$}   ", row[column], width(column)));
        cells.collect::<String>().trim_end().to_owned() + "\n"
    };
    if rows.len() == 1 {
        String::new()
    } else {
        format!("\n{}", rows.iter().map(line).collect::<String>())
    }
}

fn practice(progress: &Progress) -> String {
    let drills = progress.drill_lines().into_iter();
    format!("\nPractice: {} of {} lessons\n", progress.lessons_finished(), lessons().len())
        + &drills.map(|(name, account)| format!("{name}: {account}\n")).collect::<String>()
}

fn daily(dailies: &Dailies, today: Date) -> String {
    match dailies.solved().count() {
        0 => String::new(),
        solved => format!(
            "\nDaily: {solved} solved, {} perfect, {} in a row, longest {}\n",
            dailies.perfect_days(),
            counted(dailies.streak(today), "day"),
            dailies.longest_streak(),
        ),
    }
}

fn puzzles(progress: &Progress) -> String {
    let [solved, stars] = [Mark::Solved, Mark::Star].map(|it| progress.ladder.count(it, None));
    let (all, stars, late) =
        (Rung::COUNT, counted(stars as u64, "star"), progress.late_dailies.len());
    let lines = [
        (solved > 0).then(|| format!("\nLadder: {solved} of {all} solved, {stars}\n")),
        (late > 0).then(|| format!("\nLate dailies: {late} solved\n")),
    ];
    lines.into_iter().flatten().collect()
}

fn rush(records: &[RushRecord]) -> String {
    let runs = counted(records.len() as u64, "run");
    RushRecord::best_score(records)
        .map_or(String::new(), |best| format!("\nRush: {runs}, best {best}\n"))
}
