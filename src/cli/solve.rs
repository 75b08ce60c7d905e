//! `hanoi solve`: the shortest solution, a line a move.

use std::io::{self, Write};
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::Args;

use super::puzzle::{PuzzleArgs, SOLVED_ALREADY, moves_before};
use super::{print, remark};
use crate::game::Seek;
use crate::movelist::{Format, Listing, RodNames};
use crate::solver::{Method, Plan};

#[derive(Debug, Args)]
pub struct SolveArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// The algorithm, under the classic rules only; all four print the same moves [default: bitwise]
    #[arg(long)]
    method: Option<Method>,
    /// Print only the number of moves
    #[arg(long)]
    count: bool,
    /// Start after K moves, or at a percentage such as 50%
    #[arg(long, value_name = "K", allow_negative_numbers = true)]
    at: Option<Seek>,
    /// Stop after L moves
    #[arg(long, value_name = "L", allow_negative_numbers = true)]
    limit: Option<Seek>,
    #[arg(long, default_value = "text", allow_hyphen_values = true, help = FORMAT_HELP)]
    format: Format,
    /// Other names for rods A, B and C
    #[arg(long, value_name = "X,Y,Z")]
    rods: Option<RodNames>,
}

// The help avoids a literal `{n}`, which clap would turn into a line break.
const FORMAT_HELP: &str = "How to write a move: text, pairs, csv, jsonl, or a template with n, disk, from and to in braces, as in \"{from} -> {to}\"";

impl SolveArgs {
    pub fn run(self) -> Result<ExitCode> {
        let plan = Plan::new(self.puzzle.puzzle()?);
        ensure!(
            self.method.is_none() || plan.puzzle().rules().are_all_open(),
            "--method is for the classic rules only: under any others, the recursion is the one method"
        );
        let method = self.method.unwrap_or(Method::Bitwise);
        ensure!(
            self.at.is_none() || method == Method::Bitwise,
            "--at needs --method bitwise: the other methods can only start from the beginning"
        );
        let total = plan.distance();
        let start = self.at.map_or(Ok(0), |at| moves_before(at, total))?;
        let limit = self.limit.and_then(|limit| limit.within(total).ok()).unwrap_or(total);
        let moves = start..start.saturating_add(limit).min(total);
        if self.count {
            return print(&format!("{}\n", moves.end - moves.start));
        }
        if total == 0 {
            remark(SOLVED_ALREADY);
        }
        let listing =
            Listing { plan: &plan, moves, method, format: &self.format, names: self.rods.as_ref() };
        unbuffered_stdout()
            .and_then(|mut out| listing.write_to(&mut out))
            .context("cannot write the moves")?;
        Ok(ExitCode::SUCCESS)
    }
}

/// Standard output without `Stdout`'s line buffer, which splits every write at its last newline.
#[cfg(unix)]
fn unbuffered_stdout() -> io::Result<impl Write> {
    std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned().map(std::fs::File::from)
}

#[cfg(not(unix))]
fn unbuffered_stdout() -> io::Result<impl Write> {
    Ok(io::stdout().lock())
}
