//! Imports the JSON Lines files that earlier releases saved, leaving them unchanged. The import runs in
//! the transaction that creates the database.

mod attempts;
mod daily;
mod lines;

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use itertools::Itertools;
use jiff::Timestamp;
use rusqlite::Connection;
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::columns::{Text, insert};
use super::rush::insert_run;
use super::{Change, Settings};
use crate::coach::{Answer, Drill, Rung};
use crate::game::{Figures, Game, GameId, GameKind, GameState, Record, SaveSlot, Unfair};
use crate::humanize::printable;
use crate::puzzle::Puzzle;
use crate::store::RushRecord;
use lines::{Ends, Entry};

/// Files imported line by line, in this order. If two hold the same setting, the later file wins.
const LOGS: [&str; 6] = ["practice", "puzzles", "settings", "other-settings", "watch", "reminder"];

struct Import<'a> {
    folder: &'a Path,
    db: &'a Connection,
    /// The names of the files that could be read only in part.
    damaged: Vec<String>,
}

#[derive(Deserialize)]
struct RushEntry {
    date: Timestamp,
    seed: Text<u64>,
    score: u32,
    misses: u32,
    time_ms: u64,
    unfair: Option<Text<Unfair>>,
}

/// Imports the old files, and returns a notice if any was damaged. A file that cannot be read at all is
/// an error, so that the import is tried again and nothing is lost.
pub fn run(folder: &Path, db: &Connection) -> Result<Option<String>> {
    let mut import = Import { folder, db, damaged: Vec::new() };
    import.attempts()?;
    import.dailies()?;
    import.runs()?;
    for log in LOGS {
        for line in import.log::<Entry>(log)? {
            import.take(line)?;
        }
    }
    let names = printable(&import.damaged.iter().unique().take(3).join(", "));
    Ok((!names.is_empty())
        .then(|| format!("Some saved data was damaged, in {names}. What could be read is kept.")))
}

impl Import<'_> {
    fn runs(&mut self) -> Result<()> {
        for (line, number) in self.log::<RushEntry>("rush")?.into_iter().zip(0..) {
            let RushEntry { date, seed, score, misses, time_ms, unfair } = line;
            let (time, unfair) = (Duration::from_millis(time_ms), unfair.map(|reason| reason.0));
            let run =
                RushRecord { id: GameId(number), date, seed: seed.0, score, misses, time, unfair };
            insert_run(self.db, run)?;
        }
        Ok(())
    }

    fn take(&mut self, line: Entry) -> Result<()> {
        let none = Settings::default();
        let change = match line {
            Entry::Ladder { id, moves, star, date } => {
                return self.ladder_win(&id, moves, star, date);
            }
            Entry::Answer { kind: Text(kind), ends: Ends(puzzle), right, time_ms, date } => {
                let (drill, time) = (Drill { kind, puzzle }, Duration::from_millis(time_ms));
                Change::answer(Answer { drill, right, time }, date)
            }
            Entry::Mistake(Ends(puzzle)) => Change::slip(puzzle),
            Entry::Lesson(id) => Change::lesson(id),
            Entry::LateDaily(day) => Change::late_daily(day),
            Entry::Theme(name) => {
                let name = if name == "default" { "terminal".into() } else { name };
                Change::settings(Settings { theme: Some(name), ..none })
            }
            Entry::Explanation(name) => {
                Change::settings(Settings { explanation: Some(name), ..none })
            }
            Entry::Reminded(day) => Change::settings(Settings { reminded: Some(day), ..none }),
            Entry::Last { ends: Ends(puzzle), taken_over } => {
                Change::settings(Settings { last_played: Some(slot(puzzle, taken_over)), ..none })
            }
            _ => return Ok(()),
        };
        Ok(change.apply(self.db).map(drop)?)
    }

    /// Imports a ladder win, of which only the move count and star were saved. A shortest solution
    /// without a star must have had help.
    fn ladder_win(&mut self, id: &str, moves: u64, star: bool, date: Timestamp) -> Result<()> {
        let rung = Rung::all().find(|rung| rung.id() == id);
        let Some(rung) = self.unless_damaged("puzzles", rung) else { return Ok(()) };
        let id = lines::fingerprint(&format!("{id} {moves} {star} {date}"), &[]);
        let game = Game::begin(SaveSlot { puzzle: rung.puzzle(), kind: GameKind::Ladder }, id);
        let assisted = !star && moves == game.figures().shortest;
        let figures = Figures { moves, assisted, ..game.figures() };
        let record = Record { id, date, state: GameState::Won, figures, has_replay: false };
        Ok(insert(self.db, &record, &game)?)
    }

    /// The readable lines of `name.jsonl`. An unreadable line marks the file as damaged.
    fn log<L: DeserializeOwned>(&mut self, name: &str) -> Result<Vec<L>> {
        let lines = self.lines(name)?.unwrap_or_default().into_iter();
        Ok(lines.filter_map(|line| self.unless_damaged(name, line)).collect())
    }

    /// The lines after the header of `name.jsonl`, if the file exists. A damaged line is `None`.
    fn lines<L: DeserializeOwned>(&self, name: &str) -> Result<Option<Vec<Option<L>>>> {
        let bytes = if_present(fs::read(self.folder.join(format!("{name}.jsonl"))));
        Ok(bytes.with_context(|| format!("{name}.jsonl"))?.map(|bytes| {
            let text = String::from_utf8_lossy(&bytes);
            let lines = text.lines().filter(|line| !line.trim().is_empty());
            let data = lines.filter(|line| !line.contains(r#""hanoi":"#));
            data.map(|line| serde_json::from_str(line).ok()).collect()
        }))
    }

    /// The modification time and name, without extension, of each `.jsonl` file in `subfolder`.
    fn list(&self, subfolder: &'static str) -> Result<Vec<(Timestamp, String)>> {
        let mut files = Vec::new();
        let entries = if_present(fs::read_dir(self.folder.join(subfolder))).context(subfolder)?;
        for entry in entries.into_iter().flatten() {
            let entry = entry?;
            let date = entry.metadata()?.modified()?.try_into().unwrap_or_default();
            let name = entry.file_name().to_string_lossy().into_owned();
            files.extend(name.strip_suffix(".jsonl").map(|name| (date, name.into())));
        }
        Ok(files)
    }

    fn unless_damaged<T>(&mut self, name: &str, value: Option<T>) -> Option<T> {
        self.damaged.extend(value.is_none().then(|| format!("{name}.jsonl")));
        value
    }
}

fn slot(puzzle: Puzzle, taken_over: bool) -> SaveSlot {
    SaveSlot { puzzle, kind: if taken_over { GameKind::TakenOver } else { GameKind::Play } }
}

fn if_present<T>(outcome: io::Result<T>) -> io::Result<Option<T>> {
    match outcome {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        outcome => outcome.map(Some),
    }
}
