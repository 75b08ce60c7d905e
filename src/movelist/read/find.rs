//! Finds the mentions (possible moves) in one line.

use std::ops::Range;
use std::rc::Rc;

use itertools::Itertools;

use super::Job;
use super::gaps::dots_in;
use super::kind::{is_lookalike, kind, lone_rod};
use super::mention::{Beside, Join, Kind, Mention, Wording};
use super::pairs::{Pair, Pairing, joint, likeliest_pairing};
use super::tokens::Token::{self, Back, Close, Colon, Disk, From, Mark, Open, Prompt, Stop};
use super::values::{Scan, Value};

/// The most words kept before or after a move, which is enough to tell wordings apart.
const MOST_WORDS: usize = 8;

pub struct Found {
    pub mention: Mention,
    /// The byte ranges of the source rod, the target rod and the disk or step number.
    pub spans: [Range<usize>; 3],
}

type Number = Option<(Value, Beside)>;

pub fn find(text: &str, line: u64, job: &Job) -> Vec<Found> {
    let scan = Scan::new(text, job.names);
    let Some(pairing) = likeliest_pairing(&scan) else {
        let mention = without_a_move(text, line, lone_rod(&scan, job));
        return Vec::from_iter(mention.map(|mention| Found { mention, spans: Default::default() }));
    };
    let mut numbers = Vec::new();
    let mut unread = 0;
    for &pair in &pairing.pairs {
        let number = number_beside(&scan, pair, unread);
        unread = number.map_or(0, |(value, _)| value.at).max(pair[1].at) + 1;
        numbers.push(number);
    }
    // If a line's first move has a bare number and its second has none, the number is a label, as in
    // `Result for 3:`.
    if let [first @ Some((_, Beside::Bare | Beside::SetOff)), None, ..] = &mut numbers[..] {
        *first = None;
    }
    let dots = dots_in(text, pairing.pairs.len(), scan.spans[pairing.pairs[0][0].at].start);
    let wording = Rc::new(Wording { dots, ..wording(&scan, &pairing, numbers[0], unread, job) });

    let found = |([first, second], number): (Pair, Number)| {
        let is_backwards =
            pairing.join == Join::Directed && matches!(second.cue, Some(From | Back));
        let [from, to] = if is_backwards { [second, first] } else { [first, second] };
        let number = number.map(|(value, _)| value);
        let rods = [from.name.1, to.name.1];
        let beside = number.map(|value| value.name.1);
        let span = |value: Option<Value>| value.map_or(0..0, |value| scan.spans[value.at].clone());
        Found {
            mention: Mention { line, rods, beside, wording: wording.clone() },
            spans: [Some(from), Some(to), number].map(span),
        }
    };
    pairing.pairs.iter().copied().zip(numbers).map(found).collect()
}

/// The mention for a line with no move, if the line names a single rod or has an ellipsis.
pub fn without_a_move(text: &str, line: u64, lone_rod: Option<Wording>) -> Option<Mention> {
    let dots = dots_in(text, 0, 0);
    let wording = lone_rod.or(dots.map(|_| Wording { kind: Kind::Dots, ..Wording::default() }))?;
    Some(Mention {
        line,
        rods: [0; 2],
        beside: None,
        wording: Rc::new(Wording { dots, ..wording }),
    })
}

/// Builds a line's `Wording`, ignoring any leading prompt. Its moves end before token `end`.
fn wording(scan: &Scan, pairing: &Pairing, number: Number, end: usize, job: &Job) -> Wording {
    let [first, _] = pairing.pairs[0];
    let start =
        scan.tokens[..first.at].iter().rposition(|&token| token == Prompt).map_or(0, |at| at + 1);
    let beside = number.map(|(_, beside)| beside);
    let kind = kind(scan, pairing, beside, job);
    Wording {
        kind,
        naming: first.name.0,
        join: pairing.join,
        beside,
        // Do not mark `Move the tower from A to C` as a lookalike. Lookalikes skip the check for stray
        // lines, which must refuse this line if it comes between moves.
        is_lookalike: (kind == Kind::Move || pairing.join != Join::Directed)
            && is_lookalike(scan, pairing, beside),
        dots: None,
        lead: scan.words(start..first.at).tail(MOST_WORDS).collect(),
        joint: joint(scan, pairing.pairs[0]),
        tail: scan.words(end..scan.tokens.len()).take(MOST_WORDS).collect(),
    }
}

/// The number that goes with a pair of rods: one called a disk, or else the nearest with no keyword
/// before it. The tokens before `unread` belong to earlier moves on the line.
fn number_beside(scan: &Scan, [first, second]: Pair, unread: usize) -> Number {
    let [own, next] =
        [unread, second.at + 1].map(|at| scan.values.partition_point(|value| value.at < at));
    let backwards = scan.values[own..next].iter().rev().copied().filter(Value::is_number);
    if let Some(disk) = backwards.clone().find(|value| value.cue == Some(Disk)) {
        return Some((disk, Beside::Disk));
    }
    // A disk number between the rods, as in `A 1 C`.
    if let ([Token::Name(_)] | [Mark, Token::Name(_), Mark], false) =
        (scan.between(first, second), first.is_number())
        && let Some(disk) = backwards.clone().find(|value| value.at > first.at)
    {
        return Some((disk, Beside::Bare));
    }
    // Skip a number followed by a closing bracket or full stop: in `[4] A C` or `4. A C` it is a step.
    let is_near = |&value: &Value| {
        !scan.between(value, first).iter().any(|token| matches!(token, Close | Stop))
    };
    let before: Vec<_> = backwards
        .filter(|value| value.at < first.at && value.cue.is_none())
        .take(2)
        .filter(is_near)
        .collect();
    match (&before[..], number_after(scan, second, &scan.values[next..])) {
        (_, after @ Some((_, Beside::Disk))) | ([], after) => after,
        (&[disk, _step], _) => Some((disk, Beside::AfterStep)),
        (&[number, ..], _) if scan.tokens[number.at + 1] == Colon => Some((number, Beside::SetOff)),
        (&[number, ..], _) => Some((number, Beside::Bare)),
    }
}

/// A number that follows the rods, as in `A -> C, disk 1`, `A -> C (1)` and `A C 1`.
fn number_after(scan: &Scan, rod: Value, following: &[Value]) -> Number {
    let &number = following.first().filter(|value| value.is_number())?;
    // In `A C 2. A B`, the 2 is the next move's step number and not this move's disk.
    let is_last = following.get(1).is_none_or(|next| !next.is_number())
        && scan.tokens.get(number.at + 1) != Some(&Stop);
    match (scan.between(rod, number), scan.tokens.get(number.at + 1)) {
        ([Disk] | [_, Disk] | [Disk, Colon] | [_, Disk, Colon], _) => Some((number, Beside::Disk)),
        ([Open], Some(Close)) if scan.written(number.at - 1) == "(" => Some((number, Beside::Bare)),
        ([] | [Mark], _) if is_last && (!rod.is_number() || rod.cue.is_some()) => {
            Some((number, Beside::Bare))
        }
        _ => None,
    }
}
