//! What to tell somebody whose list is refused. A `--format` or `--rods` is offered only after it
//! has been tried on the start of their text.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::ops::RangeInclusive;

use itertools::Itertools;

use super::format::Piece;
use super::read::{List, Naming, Order, Refusal, Template, find, read};
use super::{Format, Job, RodNames};
use crate::puzzle::Rod;
use crate::words::{counted, printable};

const MOST_RIVALS: usize = 12;
const LONGEST_QUOTE: usize = 70;

const NO_MOVES: &str = "no move found. A line such as \"Move disk 1 from A to C\", \"A -> C\" or \
    \"1 3\" would be read. For another shape give --format, and for other names --rods.";
const STRAY: &str = "looks like a move, but cannot be read as one of the list's. Write it with both \
    rods, like the others, or put \"# \" in front of it if it is no move, or pick the list with \
    --lines FIRST-LAST.";
const WHICH_RODS: &str = "the list has two readings, as its rods could count from 0 or from 1. \
    Give --rods 0,1,2 or --rods 1,2,3.";

pub fn explain(refusal: Refusal, opening: &str, job: &Job) -> String {
    let opening = &opening.replace("\r\n", "\n");
    let text = |line: u64| opening.split(['\n', '\r']).nth(line as usize - 1).map(str::trim);
    let quote = |line: u64| {
        let Some(text) = text(line) else { return format!("line {line}") };
        let start: String = text.chars().take(LONGEST_QUOTE).collect();
        format!("line {line} (\"{}\")", printable(&start))
    };
    match refusal {
        Refusal::NoMoves if job.format.is_some() => {
            "no move found: no line matches --format.".into()
        }
        Refusal::NoMoves => NO_MOVES.into(),
        Refusal::Stray(line) => format!("{} {STRAY}", quote(line)),
        Refusal::FourthRod(line) => {
            format!("{} names a fourth rod, but the puzzle has three.", quote(line))
        }
        Refusal::NoSuchDisk(line, disk) => format!("{}: there is no disk {disk}.", quote(line)),
        Refusal::WhichRods(line) => format!("{}: {WHICH_RODS}", quote(line)),
        Refusal::WhichOrder(line, other) => {
            format!("{}: {}", quote(line), which_order(text(line), other, opening, job))
        }
        Refusal::Rivals(lists) => which_list(&lists),
    }
}

fn which_order(line: Option<&str>, other: Option<Order>, opening: &str, job: &Job) -> String {
    let trouble = match other {
        Some(Order::DiskToFrom) => {
            "the list has two readings, as it does better with the target first"
        }
        Some(_) => "the list has two readings, as it does not say which number is the disk",
        None => "it is not clear which numbers are the rods",
    };
    let orders = [Order::DiskFromTo].into_iter().chain(other);
    let flags: Option<Vec<String>> = orders.map(|it| format_for(line?, it, opening, job)).collect();
    match flags {
        Some(flags) => format!("{trouble}. Give {}.", flags.join(" or ")),
        None => format!("{trouble}. Write each move as in \"disk 1 from A to C\"."),
    }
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

/// The flag that reads lines like this one in this order.
fn format_for(line: &str, order: Order, opening: &str, job: &Job) -> Option<String> {
    let found = &find(line, 0, job).into_iter().exactly_one().ok()?;
    let [beside, first, second] = match order {
        Order::DiskFromTo => ["{disk}", "{from}", "{to}"],
        Order::StepFromTo => ["{n}", "{from}", "{to}"],
        Order::FromToDisk => ["{from}", "{to}", "{disk}"],
        Order::DiskToFrom => ["{disk}", "{to}", "{from}"],
    };
    let spell = |piece: Piece| match piece {
        Piece::Text(text) => text,
        Piece::Number => "{n}".into(),
        Piece::Disk => beside.into(),
        Piece::From => first.into(),
        Piece::To => second.into(),
    };
    let template: String = Template::of(line, found).pieces.into_iter().map(spell).collect();
    let format: Format = template.parse().ok().filter(|_| printable(&template) == template)?;
    let list = try_reading(opening, &Job { format: Some(&format), ..job.clone() });
    let misses_none = |list: &List| list.lines > list.last_line - list.first_line();
    list.filter(misses_none).map(|_| format!("--format '{}'", template.replace('\'', r"'\''")))
}

/// A failing list may be only some stray lines, beside one whose rods have names of their own.
pub fn other_names(list: &Result<List, Refusal>, opening: &str, job: &Job) -> Option<String> {
    if list.as_ref().is_ok_and(|list| list.trial.is_solved()) {
        return None;
    }
    let words = changing_words(opening)?;
    let are_known = (0..3).all(|at| {
        let pair = find(&format!("{} -> {}", words[at], words[(at + 1) % 3]), 0, job);
        pair.iter().any(|it| it.mention.rods[0] != it.mention.rods[1])
    });
    let trial = |rods: [Rod; 3]| {
        let flag = rods.map(|rod| words[rod.index()]).join(",");
        let names: RodNames = flag.parse().ok()?;
        let list = try_reading(opening, &Job { names: Some(&names), ..job.clone() })?;
        let playthrough = &list.trial.playthrough;
        let merit = (list.trial.is_solved(), playthrough.made, Reverse(playthrough.wasted()));
        let is_read = list.wording.naming == Naming::Given && playthrough.made > 2;
        is_read.then_some((merit, list.length, flag))
    };
    let arrangements =
        Rod::ALL.into_iter().flat_map(|a| [a.left(), a.right()].map(|b| [a, b, a.third(b)]));
    let (_, length, flag) = arrangements.filter(|_| !are_known).filter_map(trial).max()?;
    (length > 2 * list.as_ref().map_or(1, |list| list.length)).then(|| {
        format!(
            "the rods have names of their own. To read them from left to right, give --rods {flag}"
        )
    })
}

/// The three words that most often differ between lines that are otherwise alike.
fn changing_words(text: &str) -> Option<[&str; 3]> {
    let (mut counts, mut last_of_length) = (HashMap::<&str, usize>::new(), HashMap::new());
    for line in text.split(['\n', '\r']) {
        let words: Vec<&str> = line
            .split(|it: char| !it.is_alphanumeric())
            .filter(|it| it.contains(char::is_alphabetic))
            .collect();
        let last = last_of_length.insert(words.len(), words.clone()).unwrap_or_default();
        let changed: Vec<_> =
            words.into_iter().zip(last).filter(|(word, old)| word != old).collect();
        if changed.len() <= 2 {
            changed
                .into_iter()
                .flat_map(<[&str; 2]>::from)
                .for_each(|word| *counts.entry(word).or_default() += 1);
        }
    }
    let mut words: Vec<&str> = counts.keys().copied().collect();
    words.sort_by_key(|word| (Reverse(counts[word]), *word));
    words.first_chunk().copied()
}

fn try_reading(opening: &str, job: &Job) -> Option<List> {
    read(opening.as_bytes(), &Job { keep: 0, ..job.clone() }).ok()?.list.ok()
}
