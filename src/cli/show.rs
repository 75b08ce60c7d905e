//! `hanoi show`: the position at any point of a solution.

use std::process::ExitCode;

use anyhow::Result;
use clap::Args;

use super::print;
use super::puzzle::{PuzzleArgs, SOLVED_ALREADY, moves_before};
use crate::game::{Playback, Seek};
use crate::puzzle::{Position, Rod};

#[derive(Debug, Args)]
pub struct ShowArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// After K moves, or at a percentage such as 50%
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    at: Seek,
}

impl ShowArgs {
    pub fn run(self) -> Result<ExitCode> {
        let mut playback = Playback::solving(self.puzzle.puzzle()?);
        playback.seek(moves_before(self.at, playback.total())?);
        let position = playback.position();
        let total = playback.total();
        let next = match playback.next_move() {
            Some(step) => format!("Next is move {} of {total}: {step}", playback.made() + 1),
            None if total == 0 => SOLVED_ALREADY.into(),
            None => "Solved: there is no next move.".into(),
        };
        print(&format!("{position}\n{}{next}\n", rods(position)))
    }
}

/// A line for each rod, with its disks from the bottom up.
pub fn rods(position: Position) -> String {
    let line = |rod| {
        let disks: String = position.stack(rod).map(|disk| format!(" {disk}")).collect();
        format!("{rod}:{}\n", if disks.is_empty() { " -" } else { &disks })
    };
    Rod::ALL.map(line).concat()
}
