use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::{print, remark};
use crate::coach::{Progress, lessons};
use crate::game::{LeftGame, Record, Records};
use crate::solver::distance;
use crate::store::{News, Store};

#[derive(Debug, Args)]
pub struct Stats {
    /// Print every finished game and every left attempt as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Export {
    games: Vec<Finished>,
    left: Vec<Left>,
}

#[derive(Serialize)]
struct Finished {
    date: jiff::Timestamp,
    disks: u8,
    start: String,
    goal: String,
    moves: u64,
    shortest: u64,
    time_ms: u128,
    undos: u64,
    assisted: bool,
    perfect: bool,
}

#[derive(Serialize)]
struct Left {
    date: jiff::Timestamp,
    disks: u8,
    start: String,
    goal: String,
    moves: usize,
    shortest: u64,
    time_ms: u128,
    undos: u64,
    assisted: bool,
}

impl Stats {
    pub fn run(self) -> Result<ExitCode> {
        let mut store = Store::from_environment();
        let records = store.records();
        let text = if self.json {
            let games = records.games().iter().map(Finished::from).collect();
            let left = store.left().iter().map(Left::from).collect();
            serde_json::to_string(&Export { games, left })? + "\n"
        } else {
            summary(&records, &store.progress())
        };
        for news in store.take_news() {
            if let News::Notice(notice) = news {
                remark(&notice);
            }
        }
        print(&text)
    }
}

fn summary(records: &Records, progress: &Progress) -> String {
    let mut lines = vec!["No finished games yet. Run hanoi to play one.".to_owned()];
    if !records.games().is_empty() {
        lines = vec![records.totals(), String::new()];
        lines.extend(
            records.standing_table().iter().map(|row| row.join("   ").trim_end().to_owned()),
        );
    }
    lines.push(format!(
        "\nPractice: {} of {} lessons",
        progress.lessons_finished(),
        lessons().len()
    ));
    lines.extend(
        progress.drill_lines().into_iter().map(|(name, account)| format!("{name}: {account}")),
    );
    lines.join("\n") + "\n"
}

impl From<&Record> for Finished {
    fn from(record: &Record) -> Self {
        let Record { date, puzzle, moves, shortest, undos, assisted, .. } = *record;
        Self {
            date,
            disks: puzzle.disk_count().get(),
            start: puzzle.start().to_string(),
            goal: puzzle.goal().to_string(),
            moves,
            shortest,
            time_ms: record.time.as_millis(),
            undos,
            assisted,
            perfect: record.is_perfect(),
        }
    }
}

impl From<&LeftGame> for Left {
    fn from(LeftGame { game, date }: &LeftGame) -> Self {
        let (puzzle, tally) = (game.puzzle(), game.tally());
        Self {
            date: *date,
            disks: puzzle.disk_count().get(),
            start: puzzle.start().to_string(),
            goal: puzzle.goal().to_string(),
            moves: game.moves().len(),
            shortest: distance(puzzle),
            time_ms: tally.time.as_millis(),
            undos: tally.undos,
            assisted: tally.assisted,
        }
    }
}
