//! The commands that open the Practice and Puzzles tabs: `practice`, `ladder` and `daily`.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;
use jiff::civil::Date;

use super::display::DisplayArgs;
use super::game::{launch, request};
use super::{print, read_saved, today};
use crate::coach::{DrillKind, RoundChoice, Rung, daily_puzzle};
use crate::humanize::play_command;
use crate::places::{Activity, Request, Tab};
use crate::puzzle::DiskCount;
use crate::screens::Opening;

#[derive(Debug, Args)]
pub struct PracticeArgs {
    /// Start a round of drills with this many disks [default: as many as suit your level]
    #[arg(allow_negative_numbers = true)]
    disks: Option<DiskCount>,
    /// Start a round of one kind of drill
    #[arg(long, value_name = "KIND")]
    drill: Option<DrillKind>,
    /// Deal the drills from this number; it gives the same round until your progress changes
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = parse_seed)]
    seed: Option<u64>,
}

#[derive(Debug, Args)]
pub struct LadderArgs {
    /// The puzzle, from 1 to 48 [default: the first without a star]
    #[arg(value_name = "N", allow_negative_numbers = true)]
    rung: Option<Rung>,
    /// Only print the `hanoi play` command for it
    #[arg(long)]
    print: bool,
}

#[derive(Debug, Args)]
pub struct DailyArgs {
    /// Another day's puzzle; a day that you missed can be solved late [default: today]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    date: Option<Date>,
    /// Only print the `hanoi play` command for it
    #[arg(long)]
    print: bool,
}

impl PracticeArgs {
    pub fn run(self, display: DisplayArgs) -> Result<ExitCode> {
        let round = RoundChoice { kind: self.drill, disks: self.disks };
        let request = (round != RoundChoice::default()).then_some(Request::Begin(Activity::Drills));
        launch(
            Opening { tab: Tab::Practice, request, round, seed: self.seed, ..Opening::default() },
            display,
        )
    }
}

impl LadderArgs {
    pub fn run(self, display: DisplayArgs) -> Result<ExitCode> {
        let first_to_star = || read_saved(|db| Ok(db.history()?.ladder.first_to_star()));
        let rung = self.rung.map_or_else(first_to_star, Ok);
        if self.print {
            return print(&(play_command(rung?.puzzle()) + "\n"));
        }
        // Ignore a failure to read saved data: the app reports it once open, and still runs.
        request(Request::Begin(Activity::Ladder(rung.unwrap_or(Rung::FIRST))), display)
    }
}

impl DailyArgs {
    pub fn run(self, display: DisplayArgs) -> Result<ExitCode> {
        if self.print {
            let date = self.date.map_or_else(today, Ok)?;
            return print(&(play_command(daily_puzzle(date)) + "\n"));
        }
        request(Request::Begin(Activity::Daily(self.date)), display)
    }
}

pub fn parse_seed(text: &str) -> Result<u64, &'static str> {
    text.parse().map_err(|_| "give a whole number of up to 19 digits, such as 2026")
}

fn parse_date(text: &str) -> Result<Date, &'static str> {
    // The parser also takes other forms, such as a trailing time, so require an exact round trip.
    let date = text.parse().ok().filter(|date: &Date| date.to_string() == text);
    date.ok_or("there is no such date; write one like 2026-03-14")
}
