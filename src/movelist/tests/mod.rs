mod advice;
mod any_list;
mod bytes;
mod doubts;
mod lists;
mod manual;
mod rules;
mod shapes;
mod writing;

use std::io::Read;

use itertools::{Itertools, iproduct};

use super::*;
use crate::puzzle::{Puzzle, Rod};
use crate::solver::{Method, Plan};
use crate::testing::*;

fn read_from(input: impl Read, puzzle: Puzzle, names: &str) -> anyhow::Result<Checked> {
    check(input, &Job::new(puzzle, names.parse().ok().as_ref()))
}

/// The verdict and legal moves of a list for three disks, or the message that refuses it.
fn outcome(text: &str) -> String {
    outcome_for(3, text)
}

fn outcome_for(disks: u8, text: &str) -> String {
    summary(read_from(text.as_bytes(), classic(disks), ""))
}

fn solution_text(disks: u8, format: &str, names: &str) -> String {
    String::from_utf8(written(classic(disks), 0..u64::MAX, Method::Bitwise, format, names)).unwrap()
}

fn with_format(text: &str, template: &str) -> String {
    let format = template.parse().unwrap();
    summary(check(text.as_bytes(), &Job { format: Some(&format), ..Job::new(classic(3), None) }))
}

fn summary(checked: anyhow::Result<Checked>) -> String {
    let verdict = |it: Checked| format!("{} {}", it.playthrough.verdict(), it.playthrough.made);
    checked.map_or_else(|refusal| refusal.to_string(), verdict)
}

/// The three-disk solution, with `{n}`, `{d}`, `{f}` and `{t}` filled in for each move.
fn listing(template: &str, rods: &str, separator: &str) -> String {
    let rods: Vec<&str> = rods.split(',').collect();
    let moves = pairs("AC AB CB AC BA BC AC").into_iter().zip([1, 2, 1, 3, 1, 2, 1]).zip(1..);
    let fill = |(((from, to), disk), number): (((Rod, Rod), u8), u8)| {
        let text = template.replace("{n}", &number.to_string()).replace("{d}", &disk.to_string());
        text.replace("{f}", rods[from.index()]).replace("{t}", rods[to.index()])
    };
    moves.map(fill).join(separator)
}

fn written(
    puzzle: Puzzle,
    moves: std::ops::Range<u64>,
    method: Method,
    format: &str,
    names: &str,
) -> Vec<u8> {
    let (plan, format, names) = (Plan::new(puzzle), format.parse().unwrap(), names.parse().ok());
    let mut out = Vec::new();
    Listing { plan: &plan, moves, method, format: &format, names: names.as_ref() }
        .write_to(&mut out)
        .unwrap();
    out
}
