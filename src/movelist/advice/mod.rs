//! Advice for a user whose list is refused. A `--format` or `--rods` flag is suggested only after it
//! has been tried on the start of the text. Flags that make the list legal come first.

mod formats;
mod names;

use std::ops::RangeInclusive;

use itertools::Itertools;

use super::Job;
use super::read::{FEW, Found, List, Refusal, Scan, find, read};
use crate::humanize::{counted, excerpt};

const MOST_RIVALS: usize = 12;
const LONGEST_QUOTE: usize = 70;

const NO_MATCH: &str = "no move found: no line matches --format.";
const NO_MOVES: &str = "no move found. A line such as \"Move disk 1 from A to C\", \"A -> C\" or \
    \"1 3\" would be read. For another shape give --format, and for other names --rods.";
const STRAY: &str = "Write it like the others, or put \"# \" in front of it if it is no move, or pick \
    the list with --lines FIRST-LAST.";
const REWRITE: &str = "Write each move as in \"disk 1 from A to C\".";

/// What to say instead of a refusal or of the failing `list`, if something else lies behind it.
pub fn other_cause(list: Option<&List>, sample: Sample) -> Option<String> {
    if is_unsure(list)
        && let Some(line) = first_planned_move(sample)
    {
        let cause = "puts a disk on a disk, as a planner does, and so does not name both rods";
        return Some(sample.blame(line, cause, REWRITE));
    }
    names::other_names(list, sample)
}

/// The first line like `(move d1 d2 peg3)`, if most lines that name a disk or a rod are so. A planner
/// names a disk, then what it leaves and what it lands on.
fn first_planned_move(sample: Sample) -> Option<u64> {
    let (mut planned, mut named) = (Vec::new(), 0);
    for (text, line) in sample.lines().zip(1..) {
        let (disks, rods) = Scan::new(text, sample.job.names).disks_and_rods();
        named += usize::from(disks + rods > 0);
        planned.extend((disks > 1 && rods < 2).then_some(line));
    }
    planned.first().copied().filter(|_| 2 * planned.len() > named)
}

/// Whether too few moves are legal to show that the rods were read rightly.
fn is_unsure(list: Option<&List>) -> bool {
    list.is_none_or(|list| list.trial.made() <= FEW)
}

pub fn explain(refusal: Refusal, sample: Sample) -> String {
    let give = |flags: Vec<String>, otherwise: &str| match flags.join(" or ") {
        flags if flags.is_empty() => otherwise.to_owned(),
        flags => format!("Give {flags}."),
    };
    let broken = |line: u64, cause| {
        let before = Job { lines: *sample.job.lines.start()..=line - 1, ..sample.job.clone() };
        let part =
            |list: List| format!(", or check what is before it with {}", pick(list.extent()));
        let part = sample.read_by(before).map(part).unwrap_or_default();
        sample.blame(line, cause, &format!("Give one whole list{part}."))
    };
    match refusal {
        Refusal::NoMoves if sample.job.format.is_some() => NO_MATCH.into(),
        Refusal::NoMoves => NO_MOVES.into(),
        Refusal::Stray(line) => sample.blame(line, "looks like a move, but cannot be read", STRAY),
        Refusal::Gap(line) => broken(line, "leaves moves out"),
        Refusal::Steps(line) => broken(line, "has a step number that repeats or jumps"),
        Refusal::Piece(line) => broken(line, "starts a piece that does not join up with the rest"),
        Refusal::Commented(line) => {
            let cause = "has another move behind a comment sign";
            sample.blame(line, cause, "Put that on a line of its own, or delete it.")
        }
        Refusal::Echo(line) => {
            let as_written = Vec::from_iter(formats::worth_trying(line, 0, sample).pop());
            let cause = "is said twice, as in a log that confirms each move";
            sample.blame(line, cause, &give(as_written, "Write each move once."))
        }
        Refusal::FourthRod(line) => {
            format!("{} {}", sample.quote(line), names::unknown_rod(sample))
        }
        Refusal::NoSuchDisk(line) => format!("{} names no possible disk.", sample.quote(line)),
        Refusal::WhichRods(line) => {
            let way_out = give(names::from_zero_or_one(sample), REWRITE);
            sample.blame(line, "has rods that could count from 0 or from 1", &way_out)
        }
        Refusal::WhichOrder(line, moves) => {
            let way_out = give(formats::worth_trying(line, moves, sample), REWRITE);
            let cause = "does not show which is the source, the target or the disk";
            sample.blame(line, cause, &way_out)
        }
        Refusal::Rivals(lists) => {
            let count = lists.len();
            let flag = |(lines, moves)| format!("{} ({})", pick(lines), counted(moves, "move"));
            let flags = lists.into_iter().take(MOST_RIVALS).map(flag).join(" or ");
            format!("there are {count} lists, and they do not agree. Pick one with {flags}.")
        }
    }
}

pub fn pick(lines: RangeInclusive<u64>) -> String {
    format!("--lines {}-{}", lines.start(), lines.end())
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

    fn quote(self, number: u64) -> String {
        let Some(text) = self.line(number) else { return format!("line {number}") };
        format!("line {number} (\"{}\")", excerpt(text, LONGEST_QUOTE))
    }

    fn blame(self, line: u64, cause: &str, way_out: &str) -> String {
        format!("{} {cause}. {way_out}", self.quote(line))
    }

    fn find(self, text: &str) -> Vec<Found> {
        find(&Scan::new(text, self.job.names), 0, self.job)
    }

    fn read_by(self, job: Job) -> Option<List> {
        read(self.text.as_bytes(), &Job { keep: 0, ..job }).ok()?.list.ok()
    }
}
