//! `hanoi stats`: the player's history, for a person or for a program.

mod export;
mod summary;

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::{pass_on_notices, print, today};
use crate::store::Store;
use export::Export;

#[derive(Debug, Args)]
#[command(
    after_help = "The first table counts games: Best is in moves and minutes, and Streak and Longest are perfect games in a row. The second gives fair times, in seconds. A size marked mixed is of scrambles."
)]
pub struct StatsArgs {
    /// Print every game and score as JSON
    #[arg(long)]
    json: bool,
}

impl StatsArgs {
    pub fn run(self) -> Result<ExitCode> {
        let mut store = Store::from_environment();
        let past = store.past();
        let text = if self.json {
            serde_json::to_string(&Export::new(&past, &store.unsolved()))? + "\n"
        } else {
            summary::text(&past, today()?)
        };
        pass_on_notices(&mut store);
        print(&text)
    }
}
