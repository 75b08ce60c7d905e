//! Checks a list of moves, and reports its verdict and how the text was interpreted.

use std::io::Read;
use std::ops::RangeInclusive;

use anyhow::{Result, bail};

use super::advice::{self, Sample};
use super::near_miss::{OtherSize, other_size, remark};
use super::read::{Findings, List, Naming, Numbering, Order, Reading, Refusal, Third, read};
use super::{Job, Playthrough, Verdict};
use crate::solver::distance;

pub struct Checked {
    pub playthrough: Playthrough,
    /// The lines from the list's first move to its last. `None` if it has no moves.
    pub lines: Option<RangeInclusive<u64>>,
    pub read_as: String,
    /// How many lines were neither blank nor moves.
    pub passed_over: u64,
    /// A note on how the list would be right with other rules, disk count or disk numbering.
    pub remark: Option<String>,
    /// A sign that a failing list is for another number of disks than was assumed.
    pub other_size: Option<OtherSize>,
}

pub fn check(input: impl Read, job: &Job) -> Result<Checked> {
    let Findings { list, lines, opening } = read(input, job)?;
    let sample = Sample { text: &String::from_utf8_lossy(&opening), job };
    let is_settled = list.as_ref().is_ok_and(|list| list.trial.is_solved());
    if !is_settled && let Some(advice) = advice::other_cause(list.as_ref().ok(), sample) {
        bail!(advice);
    }
    match list {
        Ok(list) if is_lone_sentence(&list, lines, job) => {
            let flag = advice::pick(list.extent());
            bail!("only one line among many looks like a move. If it is the list, give {flag}.")
        }
        Ok(list) => Ok(Checked {
            read_as: read_as(&list, job),
            remark: remark(&list),
            other_size: job.is_size_assumed.then(|| other_size(&list)).flatten(),
            lines: Some(list.extent()),
            passed_over: lines.saturating_sub(list.lines),
            playthrough: list.trial.playthrough,
        }),
        Err(Refusal::NoMoves) if job.puzzle.is_solved() => Ok(Checked {
            playthrough: Playthrough::new(job.puzzle, 0),
            lines: None,
            read_as: "no moves".into(),
            passed_over: lines,
            remark: None,
            other_size: None,
        }),
        Err(Refusal::NoMoves) if lines == 0 => bail!("no move found: the text is empty."),
        Err(refusal) => bail!(advice::explain(refusal, sample)),
    }
}

/// Whether the list is one sentence among many lines, such as `Go from A to C`. That probably describes
/// the task and is not a move, so the text is refused.
fn is_lone_sentence(list: &List, lines: u64, job: &Job) -> bool {
    let is_picked = job.format.is_some() || *job.lines.end() < u64::MAX;
    let has_room = lines > distance(job.puzzle).clamp(3, 15);
    let stops_short = list.trial.playthrough.verdict() == Verdict::Unfinished;
    list.length == 1 && list.wording.is_sentence() && stops_short && has_room && !is_picked
}

fn read_as(list: &List, job: &Job) -> String {
    let Reading { rods: [a, b, c], order, disks } = list.trial.reading;
    let rods = match (list.wording.naming, job.names) {
        (Naming::Given, Some(names)) => format!("rods {names} as A, B, C"),
        (Naming::Numbers, _) => format!("rods {a}, {b}, {c} as A, B, C"),
        (Naming::Xyz, _) => "rods X, Y, Z as A, B, C".into(),
        (Naming::Lmr, _) => "rods L, M, R as A, B, C".into(),
        (Naming::Roles, _) => "rods by role, as the start, the spare and the goal".into(),
        _ => "rods by name".into(),
    };
    let numbers = match order {
        _ if list.wording.beside.is_none() || list.wording.has_disk() => "",
        Order::DISK_LAST => "; the last number as the disk",
        Order { third: Third::Step, .. } => "; with step numbers",
        _ => "; the other number as the disk",
    };
    let is_from_zero = disks == Numbering::Up(0) && order.third == Third::Disk;
    rods + numbers + if is_from_zero { "; disks counted from 0" } else { "" } + list.mend
}
