//! A list's verdict, with how it was read.

use std::io::Read;
use std::ops::RangeInclusive;

use anyhow::{Result, bail};

use super::read::{
    Beside, Findings, List, Naming, Numbering, Order, Reading, Refusal, Trial, read,
};
use super::{Job, Playthrough, Verdict, advice};
use crate::puzzle::{DiskCount, Rules};
use crate::solver::distance;
use crate::words::counted;

pub struct Checked {
    pub playthrough: Playthrough,
    /// From the list's first move to its last, if it has any.
    pub lines: Option<RangeInclusive<u64>>,
    /// How the list was understood, in words.
    pub read_as: String,
    /// Lines that were neither blank nor moves.
    pub passed_over: u64,
    /// How a failing list would be right, or a wasteful one optimal.
    pub remark: Option<String>,
}

pub fn check(input: impl Read, job: &Job) -> Result<Checked> {
    let Findings { list, lines, opening } = read(input, job)?;
    let opening = String::from_utf8_lossy(&opening);
    if let Some(advice) = advice::other_names(&list, &opening, job) {
        bail!(advice);
    }
    match list {
        Ok(list) if is_lone_sentence(&list, lines, job) => {
            let only = (list.extent(), list.length);
            bail!(advice::explain(Refusal::Rivals(vec![only]), &opening, job))
        }
        Ok(list) => Ok(Checked {
            read_as: read_as(&list, job),
            remark: would_be_right(&list, job)
                .or_else(|| would_be_optimal(&list.trial.playthrough)),
            lines: Some(list.extent()),
            passed_over: lines.saturating_sub(list.lines),
            playthrough: list.trial.playthrough,
        }),
        Err(Refusal::NoMoves) if job.puzzle.is_solved() => {
            let playthrough = Playthrough::new(job.puzzle, 0);
            let read_as = "no moves".into();
            Ok(Checked { playthrough, lines: None, read_as, passed_over: lines, remark: None })
        }
        Err(Refusal::NoMoves) if lines == 0 => bail!("no move found: the text is empty."),
        Err(refusal) => bail!(advice::explain(refusal, &opening, job)),
    }
}

/// One sentence amid many lines is likelier to be about a list than to be one.
fn is_lone_sentence(list: &List, lines: u64, job: &Job) -> bool {
    let is_picked = job.format.is_some() || *job.lines.end() < u64::MAX;
    let is_sentence = !list.wording.lead.is_empty() && list.wording.beside != Some(Beside::Disk);
    let has_room_for_a_solution = lines > distance(job.puzzle).clamp(3, 15);
    list.length == 1
        && has_room_for_a_solution
        && is_sentence
        && list.trial.playthrough.verdict() == Verdict::Unfinished
        && !is_picked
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
    let numbers = match (order, list.wording.beside) {
        (_, None | Some(Beside::Disk)) => "",
        (Order::StepFromTo, _) => "; with step numbers",
        (Order::FromToDisk, _) => "; the last number as the disk",
        _ => "; the other number as the disk",
    };
    let is_from_zero = disks == Numbering::Up(0) && order != Order::StepFromTo;
    rods + numbers + if is_from_zero { "; disks counted from 0" } else { "" }
}

fn would_be_right(list: &List, job: &Job) -> Option<String> {
    if list.trial.is_solved() || list.length > list.mentions.len() as u64 {
        return None;
    }
    let reading = list.trial.reading;
    let count = job.puzzle.disk_count().get();
    let renumbered = [count, count - 1].map(|smallest| {
        let reading = Reading { disks: Numbering::Down(smallest.into()), ..reading };
        (reading, job.puzzle, "with the disks numbered from the largest".into())
    });
    let sizes = (1..=64).filter_map(DiskCount::new).filter(|_| job.puzzle.tower_rods().is_some());
    let resized = sizes.filter_map(|disks| {
        Some((reading, job.puzzle.resized(disks)?, format!("for {}", counted(disks.get(), "disk"))))
    });
    renumbered.into_iter().chain(resized).find_map(|(reading, puzzle, how)| {
        let Trial { playthrough, refusal, .. } =
            Trial::new(reading, &list.mentions, &Job::new(puzzle, None));
        let is_right = refusal.is_none() && playthrough.verdict().reaches_goal();
        is_right.then(|| format!("It would be {} {how}.", playthrough.verdict().name()))
    })
}

/// A course may have set the exercise under other rules.
fn would_be_optimal(playthrough: &Playthrough) -> Option<String> {
    let (name, _) =
        Rules::NAMED.into_iter().find(|&(_, rules)| playthrough.is_optimal_under(rules))?;
    (playthrough.verdict() == Verdict::Solved)
        .then(|| format!("It is optimal under the {name} rules: give --rules {name}."))
}
