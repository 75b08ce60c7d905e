//! What `hanoi stats` prints.

use std::time::Duration;

use jiff::civil::Date;

use crate::coach::{Mark, Progress, Rung, lessons};
use crate::game::{Category, Dailies, Figures, Record, Records, RushRecord, Standing};
use crate::store::Past;
use crate::words::{clock, counted};

/// Programs may read this too, so whatever is new goes at the end. A part with nothing to say is empty.
pub fn text(Past { records, progress, dailies, rushes }: &Past, today: Date) -> String {
    let (classic, other): (Vec<Category>, _) =
        records.standings().keys().partition(|it| it.rules.are_all_open());
    let puzzles = daily(dailies, today) + &rush(rushes) + &ladder_and_late_dailies(progress);
    let games = match records.wins() {
        [] if puzzles.is_empty() => "No finished games yet. Run hanoi to play one.\n".into(),
        [] => String::new(),
        wins => totals(wins) + &counts(records, &classic),
    };
    let parts = [
        games,
        practice(progress),
        scores(records, &classic),
        puzzles,
        other_rules(records, &other),
    ];
    parts.concat().trim_start().into()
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

fn ladder_and_late_dailies(progress: &Progress) -> String {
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
    match RushRecord::best_score(records) {
        Some(best) => format!("\nRush: {runs}, best {best}\n"),
        None if records.is_empty() => String::new(),
        None => format!("\nRush: {runs}, none of which could set a best\n"),
    }
}
