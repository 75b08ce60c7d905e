//! The text summary that `hanoi stats` prints without `--json`.

use std::time::Duration;

use itertools::Itertools;
use jiff::civil::Date;

use crate::coach::{History, Mark, Progress, Rung, lessons};
use crate::game::{Figures, Overview, Record};
use crate::humanize::{clock, counted, stopwatch};
use crate::store::{Reader, RushRecord};
use crate::text::{best_score, category_name};

const HEADINGS: [&str; 8] =
    ["Puzzle", "Wins", "Perfect", "In a row", "Longest", "Best", "Last 5", "Last 12"];

/// The whole summary. Sections with nothing to report are left out.
pub fn text(db: Reader, today: Date) -> rusqlite::Result<String> {
    let history = db.history()?;
    let wins: Vec<Record> = db.all_records()?.into_iter().filter(Record::is_won).collect();
    let overviews: Vec<Overview> =
        db.categories()?.into_iter().map(|category| db.overview(category)).try_collect()?;
    let puzzles = puzzles(&history, &db.runs()?, today);
    let games = match wins[..] {
        [] if puzzles.is_empty() => "No finished games yet. Run hanoi to play one.\n".into(),
        [] => String::new(),
        _ => {
            totals(&wins)
                + &table(overviews.iter().filter(|overview| overview.totals.wins > 0).map(row))
        }
    };
    Ok([games, practice(&history, &db.progress()?), puzzles].concat().trim_start().into())
}

fn row(Overview { category, standing, totals, .. }: &Overview) -> [String; 8] {
    let [wins, perfect, streak, longest] =
        [totals.wins, totals.perfect, standing.streak, totals.longest_streak]
            .map(|count| count.to_string());
    let best = standing.best.map_or("-".into(), |best| best_score(&best.figures));
    let [last_5, last_12] = standing.averages().map(|mean| mean.map_or("-".into(), stopwatch));
    [category_name(*category), wins, perfect, streak, longest, best, last_5, last_12]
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

fn table(rows: impl Iterator<Item = [String; 8]>) -> String {
    let rows: Vec<_> = [HEADINGS.map(String::from)].into_iter().chain(rows).collect();
    let width = |column: usize| rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
    let line = |row: &[String; 8]| {
        let mut cells = row.iter().enumerate().map(|(at, cell)| format!("{cell:<0$}", width(at)));
        cells.join("  ").trim_end().to_owned() + "\n"
    };
    format!("\n{}", rows.iter().map(line).join(""))
}

fn practice(history: &History, progress: &Progress) -> String {
    let drills = progress.drill_lines().into_iter();
    format!("\nPractice: {} of {} lessons\n", history.lessons_finished(), lessons().len())
        + &drills.map(|(name, account)| format!("{name}: {account}\n")).collect::<String>()
}

/// A line for each part of the Puzzles tab that has been played.
fn puzzles(History { dailies, ladder, .. }: &History, runs: &[RushRecord], today: Date) -> String {
    let (days, perfect, late) =
        (dailies.solved().count(), dailies.perfect_days(), dailies.late.len());
    let (streak, longest) = (counted(dailies.streak(today), "day"), dailies.longest_streak());
    let best = RushRecord::best_score(runs)
        .map_or("none of which could set a best".into(), |best| format!("best {best}"));
    let (solved, stars) = (ladder.solved(), ladder.count(Mark::Star, None));
    let (all, stars) = (Rung::COUNT, counted(stars as u64, "star"));
    let streaks = format!("{streak} in a row, longest {longest}");
    let lines = [
        (days, format!("Daily: {days} solved, {perfect} perfect, {streaks}")),
        (runs.len(), format!("Rush: {}, {best}", counted(runs.len() as u64, "run"))),
        (solved, format!("Ladder: {solved} of {all} solved, {stars}")),
        (late, format!("Late dailies: {late} solved")),
    ];
    lines.into_iter().filter(|&(count, _)| count > 0).map(|(_, line)| line + "\n").collect()
}
