//! `hanoi stats`: the player's history, for a person or for a program.

mod export;
mod summary;

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::{print, read_saved, today};
use export::Export;

#[derive(Debug, Args)]
#[command(
    after_help = "The table has a row for each size of tower or scramble. In a row and Longest count perfect games. Best, Last 5 and Last 12 are fair times in seconds, which only towers have."
)]
pub struct StatsArgs {
    /// Print every game and score as JSON
    #[arg(long)]
    json: bool,
}

impl StatsArgs {
    pub fn run(self) -> Result<ExitCode> {
        let text = if self.json {
            serde_json::to_string(&read_saved(Export::read)?)? + "\n"
        } else {
            let today = today()?;
            read_saved(|db| summary::text(db, today))?
        };
        print(&text)
    }
}
