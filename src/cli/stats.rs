use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use serde::Serialize;

use super::{print, remark};
use crate::coach::{Progress, lessons};
use crate::game::{Record, Records};
use crate::store::Store;

#[derive(Debug, Args)]
pub struct Stats {
    /// Print every finished game as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Export {
    games: Vec<Game>,
}

#[derive(Serialize)]
struct Game {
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

impl Stats {
    pub fn run(self) -> Result<ExitCode> {
        let mut store = Store::from_environment();
        let records = store.records();
        let text = if self.json {
            serde_json::to_string(&Export {
                games: records.games().iter().map(Game::from).collect(),
            })? + "\n"
        } else {
            summary(&records, &store.progress())
        };
        store.take_notices().iter().for_each(|notice| remark(notice));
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

impl From<&Record> for Game {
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
