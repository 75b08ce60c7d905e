//! The arguments that describe a puzzle or a point in its solution, shared by several commands.

use anyhow::{Context, Result, anyhow, bail};
use clap::Args;

use crate::game::Seek;
use crate::humanize::sizes;
use crate::puzzle::{DiskCount, Position, Puzzle, Rod, Rules};

pub const SOLVED_ALREADY: &str = "The start is the goal: this puzzle is solved already.";

#[derive(Debug, Default, Args)]
pub struct PuzzleArgs {
    /// How many disks: 1 to 64, or 1 to 40 under other --rules [default: 3, or as many as --from or --to names]
    #[arg(allow_negative_numbers = true)]
    disks: Option<DiskCount>,
    #[command(flatten)]
    ends: Ends,
}

#[derive(Debug, Default, Args)]
pub struct Ends {
    /// Where the disks start: a rod (A, B or C), or each disk's rod from the smallest up, as in CCA [default: A]
    #[arg(long, value_name = "POSITION")]
    from: Option<Position>,
    /// Where they must end, written the same way [default: C]
    #[arg(long, value_name = "POSITION")]
    to: Option<Position>,
    /// Which moves are allowed: classic, cyclic (A to B to C to A), adjacent (never between A and C), or a list such as AB,BC,CA,BA [default: classic]
    #[arg(long, value_name = "RULES")]
    rules: Option<Rules>,
}

impl PuzzleArgs {
    pub fn is_given(&self) -> bool {
        let Ends { from, to, rules } = self.ends;
        self.disks.is_some() || from.is_some() || to.is_some() || rules.is_some()
    }

    pub fn puzzle(&self) -> Result<Puzzle> {
        self.ends.puzzle(self.disks)
    }
}

impl Ends {
    /// The number of disks that `--from` or `--to` implies, if either has a letter for each disk.
    pub fn disk_count(&self) -> Option<DiskCount> {
        length(self.from).or(length(self.to))
    }

    pub fn puzzle(&self, disks: Option<DiskCount>) -> Result<Puzzle> {
        let disks = disks.or(self.disk_count()).unwrap_or(DiskCount::USUAL);
        let position = |end: Option<Position>, flag: &str, default: Rod| match (end, length(end)) {
            (Some(position), Some(count)) if count == disks => Ok(position),
            (Some(position), Some(count)) => bail!(
                "{flag} {position} places {count} disks, but the puzzle has {disks}: give one rod, or one letter for each disk"
            ),
            _ => Ok(Position::tower(disks, end.and_then(Position::tower_rod).unwrap_or(default))),
        };
        let (start, goal) =
            (position(self.from, "--from", Rod::A)?, position(self.to, "--to", Rod::C)?);
        let rules = self.rules.unwrap_or_default();
        let puzzle = Puzzle::new(start, goal).and_then(|puzzle| puzzle.under(rules));
        puzzle.with_context(|| format!("--rules {rules}: {}", sizes(rules)))
    }
}

/// The number of disks in a `--from` or `--to` value. `None` for a single letter, which names a rod and
/// suits any number of disks.
fn length(end: Option<Position>) -> Option<DiskCount> {
    end.map(Position::disk_count).filter(|count| count.get() > 1)
}

/// How many moves `--at` skips, in a sequence of `total` moves.
pub fn moves_before(at: Seek, total: u64) -> Result<u64> {
    at.within(total).map_err(|range| anyhow!("--at: {range}"))
}
