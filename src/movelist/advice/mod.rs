//! Advice for a user whose list is refused. A `--format` or `--rods` flag is suggested only after it
//! has been tried on the start of the text. Flags that make the list legal come first.

mod formats;
mod names;

use std::ops::RangeInclusive;

use super::Job;
use super::read::{List, Refusal, read};
use crate::humanize::{counted, excerpt};
pub use names::other_names;

const MOST_RIVALS: usize = 12;
const LONGEST_QUOTE: usize = 70;

const NO_MOVES: &str = "no move found. A line such as \"Move disk 1 from A to C\", \"A -> C\" or \
    \"1 3\" would be read. For another shape give --format, and for other names --rods.";
const STRAY: &str = "looks like a move, but cannot be read as one of the list's. Write it with both \
    rods, like the others, or put \"# \" in front of it if it is no move, or pick the list with \
    --lines FIRST-LAST.";
const TWO_READINGS: &str = "the list has two readings";
const REWRITE: &str = "Write each move as in \"disk 1 from A to C\".";
const GAP: &str = "leaves moves out, so the list has no verdict. Write them all, or check a part with \
    --lines FIRST-LAST.";

pub fn explain(refusal: Refusal, sample: Sample) -> String {
    match refusal {
        Refusal::NoMoves if sample.job.format.is_some() => {
            "no move found: no line matches --format.".into()
        }
        Refusal::NoMoves => NO_MOVES.into(),
        Refusal::Stray(line) => format!("{} {STRAY}", sample.quote(line)),
        Refusal::Gap(line) => format!("{} {GAP}", sample.quote(line)),
        Refusal::FourthRod(line) => {
            format!("{} {}", sample.quote(line), names::unknown_rod(sample))
        }
        Refusal::NoSuchDisk(line, disk) => {
            format!("{}: there is no disk {disk}.", sample.quote(line))
        }
        Refusal::WhichRods(line) => {
            let way_out = way_out(&names::from_zero_or_one(sample));
            format!(
                "{}: {TWO_READINGS}, as its rods could count from 0 or from 1. {way_out}",
                sample.quote(line)
            )
        }
        Refusal::WhichOrder { line, moves, better } => {
            let trouble = match better {
                Some(order) => format!("{TWO_READINGS}, as it also fits with {order}"),
                None => "it is not clear which numbers are the rods".into(),
            };
            format!(
                "{}: {trouble}. {}",
                sample.quote(line),
                way_out(&formats::worth_trying(line, moves, sample))
            )
        }
        Refusal::Rivals(lists) => which_list(&lists),
    }
}

fn way_out(flags: &[String]) -> String {
    if flags.is_empty() { REWRITE.into() } else { format!("Give {}.", flags.join(" or ")) }
}

fn which_list(lists: &[(RangeInclusive<u64>, u64)]) -> String {
    let flag = |(lines, moves): &(RangeInclusive<u64>, u64)| {
        format!("--lines {}-{} ({})", lines.start(), lines.end(), counted(*moves, "move"))
    };
    let flags = lists.iter().take(MOST_RIVALS).map(flag).collect::<Vec<_>>().join(" or ");
    match lists.len() {
        1 => {
            format!("only one line among many looks like a move. If it is the list, give {flags}.")
        }
        count => format!("there are {count} lists, and they do not agree. Pick one with {flags}."),
    }
}

/// The first lines of a refused text, on which suggested flags are tried out.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub text: &'a str,
    pub job: &'a Job<'a>,
}

impl<'a> Sample<'a> {
    fn lines(self) -> impl Iterator<Item = &'a str> {
        self.text.lines().flat_map(|line| line.split('\r')).map(str::trim)
    }

    fn line(self, number: u64) -> Option<&'a str> {
        self.lines().nth(number as usize - 1)
    }

    /// Quotes a line for a message, as in `line 2 ("A D")`.
    fn quote(self, number: u64) -> String {
        let Some(text) = self.line(number) else { return format!("line {number}") };
        format!("line {number} (\"{}\")", excerpt(text, LONGEST_QUOTE))
    }

    fn read_by(self, job: Job) -> Option<List> {
        read(self.text.as_bytes(), &Job { keep: 0, ..job }).ok()?.list.ok()
    }
}
