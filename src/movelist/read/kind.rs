//! Classifies a line as a move, prose or a broken move, without looking at other lines.

use super::Job;
use super::mention::{Beside, Join, Kind, Wording};
use super::pairs::Pairing;
use super::tokens::Token::{
    Back, Colon, Disk, Disks, From, Label, Prompt, RodNoun, Setup, Stop, Title, To, Word,
};
use super::tokens::{Name, Naming, Token};
use super::values::{Scan, Value};
use crate::movelist::RodNames;

/// A number this large or larger is taken for prose, and not for a mistyped rod.
const NO_ROD: u16 = 10;
/// How many values at the start of a line `lone_rod` checks for half a move, such as `Move to B`.
const MOST_VALUES: usize = 8;
const MOST_WORDS_OF_A_SLIP: usize = 2;

pub fn kind(scan: &Scan, pairing: &Pairing, beside: Option<Beside>, job: &Job) -> Kind {
    let [first, _] = pairing.pairs[0];
    // `disk 2 from A to C` is a move, whatever else the line says.
    let is_evident = beside == Some(Beside::Disk) && pairing.join == Join::Directed;
    match title(scan, first, job) {
        _ if is_evident => by_what_is_left(scan, pairing, is_evident),
        Some(kind) => kind,
        None if are_rods(scan, pairing, job) => by_what_is_left(scan, pairing, is_evident),
        None => Kind::Prose,
    }
}

/// Whether a line with one pair of rods reads more like a title or a function call than a move.
pub fn is_lookalike(
    scan: &Scan,
    Pairing { pairs, join, .. }: &Pairing,
    beside: Option<Beside>,
) -> bool {
    let &[[first, second]] = &pairs[..] else { return false };
    let before = &scan.tokens[..first.at];
    let start =
        before.iter().rposition(|token| matches!(token, Colon | Prompt)).map_or(0, |at| at + 1);
    let is_directed = *join == Join::Directed;
    let clause = start..if is_directed { second.at } else { scan.tokens.len() };

    // A title, as in `Tower of Hanoi, A to C` or `3 disks: A -> C`.
    let is_title = scan.tokens[clause.clone()].contains(&Title)
        || before.iter().any(|token| matches!(token, Disks(_)));
    // A description of the rods, as in `Rods A and C`.
    let is_setup = before.contains(&Setup);
    // A sentence, like `We use A as the start and C as the end`. A line with only a word or two may be
    // a mistyped move, like `B too A`.
    let is_sentence = scan.words(clause).count() > MOST_WORDS_OF_A_SLIP;
    let has_lead = scan.words(start..first.at).next().is_some();
    // An echoed call or command, as in `go(3, 1, 3, 2)` or `./a.out 3 1 3`.
    let is_call = has_lead && beside.is_some();
    // A numbered heading, as in `Lab 2 part 3` or `Case 1: 3`.
    let is_numbering = *join == Join::Worded || has_lead && scan.between(first, second) == [Colon];

    let is_no_move = is_setup || is_sentence || first.is_number() && (is_call || is_numbering);
    beside != Some(Beside::Disk) && (is_title || !is_directed && is_no_move)
}

/// Whether the two paired values can be rod names. They cannot in `from 1 to 10`, where 10 is too
/// large, or in `a disk on a rod`, where each `a` is an article and not rod A.
fn are_rods(scan: &Scan, Pairing { pairs, join, .. }: &Pairing, job: &Job) -> bool {
    match pairs[0].map(|value| could_be_rod(value.name, job)) {
        [true, true] => !pairs[0].iter().all(|&value| scan.could_be_article(value)),
        [false, false] => false,
        // Only one value is a valid rod. Take the other for a mistyped rod, as in `1 -> 4`, unless the
        // number is large or unknown words join the two.
        _ => pairs[0].iter().all(|value| value.name.1 < NO_ROD) && *join > Join::Worded,
    }
}

/// Classifies a line by its unpaired rods, like the B in `A to C via B`. If `is_evident`, as for `disk
/// 2 from A to C`, a single pair stays a move unless an unpaired rod follows `from`.
fn by_what_is_left(scan: &Scan, pairing: &Pairing, is_evident: bool) -> Kind {
    let Pairing { pairs, join, left_over } = pairing;
    let [first, last] = [pairs[0][0], pairs[pairs.len() - 1][1]];
    let is_third = |value: &Value| value.name != first.name && value.name != last.name;
    // An extra rod continues the move, as in `A -> B -> C` or `A C A`.
    let runs_on =
        |value: &Value| value.has_direction() || *join == Join::Adjacent && !is_third(value);
    let is_spare = |value: &Value| {
        value.cue == Some(Label) && value.at > last.at && value.name.0 == first.name.0
    };
    let arrows = scan.between(first, last).iter().filter(|token| matches!(token, To | Back));
    match pairs.len() {
        1 if is_evident && left_over.iter().all(|value| value.cue != Some(From)) => Kind::Move,
        1 if left_over.iter().any(runs_on) => Kind::Broken,
        // A third rod is named, as in `A to C via B`.
        1 if left_over.iter().any(is_third) || scan.values.iter().any(is_spare) => Kind::Prose,
        // One of several moves is incomplete, as in `AC AB C` or `A -> C, A ->, C -> B`.
        2.. if !left_over.is_empty() || arrows.count() > pairs.len() => Kind::Broken,
        _ => Kind::Move,
    }
}

/// Classifies a line that moves several disks at once, and is `None` for other lines. Moving the whole
/// tower only states the task (`Aside`). Moving part of it is `Broken`.
fn title(scan: &Scan, source: Value, job: &Job) -> Option<Kind> {
    let clause =
        scan.tokens[..source.at].rsplit(|token| matches!(token, Colon | Stop | Prompt)).next()?;
    clause.windows(2).filter(|_| source.cue == Some(From)).find_map(|two| match *two {
        [Disks(count), _] if count != u16::from(job.puzzle.disk_count().get()) => {
            Some(Kind::Broken)
        }
        [Title | Disks(_), _] | [RodNoun, From] => Some(Kind::Aside),
        _ => None,
    })
}

/// The wording of a line that names one rod only: half a move, such as `Move to B`, or a bare rod.
pub fn lone_rod(scan: &Scan, job: &Job) -> Option<Wording> {
    let is_half_a_move = |&&rod: &&Value| {
        let leads_on = matches!(scan.tokens[rod.at + 1..], [To | Back] | [To | Back, _]);
        // A rod after a colon, as in `Target: C`, is a setting and not half a move.
        let is_setting = scan.tokens[..rod.at].ends_with(&[Colon]);
        let is_placed = rod.has_direction() || leads_on || takes_disk(scan, rod);
        is_placed && could_be_rod(rod.name, job) && !is_setting && !scan.could_be_article(rod)
    };
    let is_title = scan.tokens.iter().any(|token| matches!(token, Title | Disks(_) | Prompt));
    let (rod, kind) = match scan.values.iter().take(MOST_VALUES).find(is_half_a_move) {
        Some(rod) if !is_title => (rod, Kind::Broken),
        _ if scan.values.len() == scan.tokens.len() => (scan.values.first()?, Kind::Aside),
        _ => return None,
    };
    Some(Wording { kind, naming: rod.name.0, ..Wording::default() })
}

/// Whether the line puts a disk on `rod`, as in `Put disk 2 on A`. Only one word may separate disk and
/// rod (so not `Disk 2 is on A`), unless the line starts with a step number.
fn takes_disk(scan: &Scan, rod: Value) -> bool {
    let is_step = matches!(scan.tokens[..], [Token::Name(_), Stop, ..]) && !rod.is_number();
    let is_near =
        |disk: Value| scan.between(disk, rod).iter().filter(|&&token| token != RodNoun).eq(&[Word]);
    let mut disks = scan.values.iter().filter(|value| value.cue == Some(Disk) && value.at < rod.at);
    disks.any(|&disk| is_step || is_near(disk))
}

fn could_be_rod(Name(naming, number): Name, job: &Job) -> bool {
    match (naming, job.names.and_then(RodNames::numbers)) {
        (Naming::Numbers, Some(given)) => given.contains(&number),
        (Naming::Numbers, None) => number <= 3,
        _ => number < 3,
    }
}
