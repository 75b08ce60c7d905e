//! Finds the mentions (possible moves) in one line.

use std::num::NonZeroU32;
use std::ops::Range;
use std::rc::Rc;

use itertools::{Itertools, izip};

use super::Job;
use super::gaps::dots_in;
use super::kind::{is_lookalike, kind, lone_rod};
use super::mention::{Beside, Join, Kind, Mention, Wording};
use super::pairs::{Pair, Pairing, joint, likeliest_pairing};
use super::tokens::Token::{
    Back, Close, Colon, Disk, From, Label, Mark, Name, Open, Prompt, Stop, Word,
};
use super::tokens::leading_number;
use super::values::{Scan, Value};

/// The most words kept before or after a move, which is enough to tell wordings apart.
const MOST_WORDS: usize = 8;

pub struct Found {
    pub mention: Mention,
    /// The byte ranges of the source rod, the target rod, the number beside them and the step.
    pub spans: [Range<usize>; 4],
}

type Number = Option<(Value, Beside)>;

pub fn find(scan: &Scan, line: u64, job: &Job) -> Vec<Found> {
    let text = scan.text;
    let Some(pairing) = likeliest_pairing(scan) else {
        let mention = without_a_move(text, line, lone_rod(scan, job));
        return Vec::from_iter(mention.map(|mention| Found { mention, spans: Default::default() }));
    };
    let (mut numbers, mut steps) = (Vec::new(), Vec::new());
    let mut unread = 0;
    for &pair in &pairing.pairs {
        let number = number_beside(scan, pair, unread);
        steps.push(step(scan, pair, number, unread, pairing.pairs.len() == 1));
        unread = number.map_or(0, |(value, _)| value.at).max(pair[1].at) + 1;
        numbers.push(number);
    }
    // A bare number that only the first of a line's moves has is a label, as in `Moves 1-3:`.
    if let [first @ Some((_, Beside::Bare | Beside::SetOff | Beside::AfterStep)), None, ..] =
        &mut numbers[..]
    {
        *first = None;
    }
    let dots = dots_in(text, pairing.pairs.len(), scan.spans[pairing.pairs[0][0].at].start);
    let wording = Rc::new(Wording { dots, ..wording(scan, &pairing, numbers[0], unread, job) });

    let is_directed = pairing.join == Join::Directed;
    let found = |(&[first, second], number, step): (&Pair, Number, Option<usize>)| {
        let is_backwards = is_directed && matches!(second.cue, Some(From | Back));
        let [from, to] = if is_backwards { [second, first] } else { [first, second] };
        let number = number.map(|(value, _)| value);
        let rods = [from.name.1, to.name.1];
        let beside = number.map(|value| value.name.1);
        let places = [Some(from.at), Some(to.at), number.map(|value| value.at), step];
        let spans = places.map(|at| at.map_or(0..0, |at| scan.spans[at].clone()));
        let step = leading_number(text[spans[3].clone()].as_bytes())
            .and_then(|(step, _)| NonZeroU32::new(step));
        Found {
            mention: Mention { line, prose: 0, rods, beside, step, wording: wording.clone() },
            spans,
        }
    };
    izip!(&pairing.pairs, numbers, steps).map(found).collect()
}

/// The mention for a line with no move, if the line names a single rod or has an ellipsis.
pub fn without_a_move(text: &str, line: u64, lone_rod: Option<Wording>) -> Option<Mention> {
    let dots = dots_in(text, 0, 0);
    let wording = lone_rod.or(dots.map(|_| Wording { kind: Kind::Dots, ..Wording::default() }))?;
    Some(Mention { line, wording: Rc::new(Wording { dots, ..wording }), ..Mention::default() })
}

/// Builds a line's `Wording`, ignoring any leading prompt. Its moves end before token `end`.
fn wording(scan: &Scan, pairing: &Pairing, number: Number, end: usize, job: &Job) -> Wording {
    let [first, _] = pairing.pairs[0];
    let start =
        scan.tokens[..first.at].iter().rposition(|&token| token == Prompt).map_or(0, |at| at + 1);
    let beside = number.map(|(_, beside)| beside);
    let kind = kind(scan, pairing, beside, job);
    let ends_label =
        |at| matches!(scan.tokens[start..at], [.., Word, Colon] | [.., Mark, Name(_), Colon]);
    Wording {
        kind,
        naming: first.name.0,
        join: pairing.join,
        beside,
        // Do not mark `Move the tower from A to C` as a lookalike. Lookalikes skip the check for stray
        // lines, which must refuse this line if it comes between moves.
        is_lookalike: (kind == Kind::Move || pairing.join != Join::Directed)
            && is_lookalike(scan, pairing, beside),
        is_labelled: (start..=first.at).any(ends_label),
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
    if let ([Name(_)] | [Mark, Name(_), Mark], false) =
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

/// The token that may number a move. Any spare number will do, as only one that counts up is used.
fn step(scan: &Scan, rods: Pair, number: Number, unread: usize, is_alone: bool) -> Option<usize> {
    // `4/7` and `4 of 7` are words, as are the dates and times that must be left out.
    let is_spare = |&at: &usize| {
        matches!(scan.tokens[at], Name(_) | Word)
            && scan.written(at).starts_with(|symbol: char| symbol.is_ascii_digit())
            && !scan.written(at).contains([':', '-', '.'])
            && number.is_none_or(|(value, _)| value.at != at)
    };
    let after = scan.values.iter().map(|value| value.at).filter(|&at| at > rods[1].at);
    let spare = (unread..rods[0].at).chain(is_alone.then_some(after).into_iter().flatten());
    let bare = number.filter(|(_, beside)| *beside != Beside::Disk).map(|(value, _)| value.at);
    spare.filter(is_spare).min_by_key(|&at| !scan.tokens[..at].ends_with(&[Label])).or(bare)
}
