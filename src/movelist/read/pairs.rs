//! Decides which of a line's names and numbers are rods, and pairs them into moves.

use itertools::Itertools;

use super::mention::Join;
use super::tokens::Token::{Back, Close, Colon, Disk, From, Label, Open, Stop, To};
use super::tokens::{Name, Naming, Token};
use super::values::{Scan, Value};

/// The most numbers that one move can have: a step, a disk and two rods.
const LONGEST_ROW: usize = 4;

/// Two rods, in the order that they are written.
pub type Pair = [Value; 2];

/// The moves that a line holds under one way of naming rods, such as letters or numbers.
pub struct Pairing {
    pub pairs: Vec<Pair>,
    pub join: Join,
    /// Values that could be rods too, but are in no pair.
    pub left_over: Vec<Value>,
}

/// Pairs the rods under each way of naming them, and keeps the likeliest result. A step or disk number
/// can look like a numbered rod, and the word `a` like rod A.
pub fn likeliest_pairing(scan: &Scan) -> Option<Pairing> {
    // Pair lower-case letters separately from capitals: in `Mover a peça 1 de A a B`, `a` is a word.
    let is_small = |value: &Value| scan.written(value.at).starts_with(char::is_lowercase);
    let naming = |value: &Value| (value.name.0, value.name.0 == Naming::Abc && is_small(value));
    let has_other_job =
        |value: &Value| value.is_number() && matches!(value.cue, Some(Disk | Label));
    let rods = scan.values.iter().copied().filter(|value| !has_other_job(value));
    let rods = rods.sorted_by_key(naming).collect_vec();
    let namings = rods.chunk_by(|one, next| naming(one) == naming(next));
    namings.rev().filter_map(|rods| pair_up(scan, rods)).max_by_key(likelihood)
}

/// A score for comparing pairings: a tuple with the most important test first.
fn likelihood(Pairing { pairs, join, .. }: &Pairing) -> impl Ord + use<> {
    let naming = pairs[0][0].name.0;
    let is_directed = *join == Join::Directed;
    let are_proper_names = !matches!(naming, Naming::Numbers | Naming::Roles);
    // Prefer numbers to names like `source` only with a `from`, `to` or arrow. The numbers are the rods
    // in `from source 1 to target 3`, but not in `1 1 source target`.
    let beats_roles = (naming == Naming::Numbers) == is_directed;
    // Prefer a pairing with four or more pairs. Up to three can be a false match on a printed position,
    // such as `A: 3 2 1  B: -  C: -`.
    let are_many = pairs.len() > 3;
    (are_many, is_directed, are_proper_names, pairs.len(), beats_roles)
}

fn pair_up(scan: &Scan, rods: &[Value]) -> Option<Pairing> {
    let directed = directed(scan, rods);
    let is_directed = !directed.is_empty();
    let (pairs, mut left_over) = match rods[0].is_number() {
        // An unpaired number is a rod only after a `from`, `to` or arrow. Others are steps or disks.
        true if is_directed => {
            (directed, rods.iter().copied().filter(Value::has_direction).collect())
        }
        true => in_rows(scan, &without_labels(scan, rods)),
        false if is_directed => (directed, rods.to_vec()),
        false => two_by_two(scan, rods),
    };
    let join = match joint(scan, *pairs.first()?) {
        _ if is_directed => Join::Directed,
        joint if joint.concat().contains(char::is_alphabetic) => Join::Worded,
        _ => Join::Adjacent,
    };
    let is_paired =
        |value: &Value| pairs.as_flattened().binary_search_by_key(&value.at, |rod| rod.at).is_ok();
    left_over.retain(|value| !is_paired(value) && !scan.could_be_article(*value));
    Some(Pairing { pairs, join, left_over })
}

/// The tokens between two rods, in lower case and without numbers.
pub fn joint(scan: &Scan, [first, second]: Pair) -> Vec<String> {
    let is_fixed = |&at: &usize| {
        !matches!(scan.tokens[at], Token::Name(Name(Naming::Numbers, _)) | Token::Ordinal(_))
    };
    (first.at + 1..second.at).filter(is_fixed).map(|at| scan.written(at).to_lowercase()).collect()
}

/// The pairs of consecutive rods that are linked by a `from`, a `to` or an arrow.
fn directed(scan: &Scan, rods: &[Value]) -> Vec<Pair> {
    let is_linked = |&[first, second]: &Pair| match (first.cue, second.cue) {
        (Some(From), second) => second != Some(From),
        (Some(To), Some(From)) => true,
        (_, Some(To | Back)) => {
            !scan.between(first, second).iter().any(|token| matches!(token, Stop | Disk))
        }
        _ => false,
    };
    let mut pairs = rods.windows(2).map(|two| [two[0], two[1]]).filter(is_linked).collect_vec();
    pairs.dedup_by(|next, last| next[0].at == last[1].at);
    pairs
}

/// Pairs rod names from the left, while each pair has the same text between its rods as the first.
/// Returns the pairs and all the rods, paired or not.
fn two_by_two(scan: &Scan, rods: &[Value]) -> (Vec<Pair>, Vec<Value>) {
    let rods = match *rods {
        // In the Spanish `de b a c`, the `a` means "to" and is no rod.
        [from, word, to] if scan.written(word.at) == "a" && from.at + 2 == to.at => vec![from, to],
        _ => rods.to_vec(),
    };
    let (pairs, _) = rods.as_chunks::<2>();
    let is_alike = |&pair: &Pair| {
        let between = scan.between(pair[0], pair[1]);
        // A full stop separates the rods in `Done with A. Now C`, but not in Lisp's `(A . C)`.
        let are_apart = between.contains(&Stop) && between.len() > 1;
        !are_apart && joint(scan, pair) == joint(scan, pairs[0])
    };
    (pairs.iter().copied().take_while(is_alike).collect(), rods)
}

/// Drops step numbers, which precede a colon, as in `1: 1 3; 2: 1 2`. If too few numbers would remain,
/// as in `1: 3, 1: 2`, the colons follow source rods and nothing is dropped.
fn without_labels(scan: &Scan, numbers: &[Value]) -> Vec<Value> {
    let has_colon = |number: &&Value| scan.tokens.get(number.at + 1) == Some(&Colon);
    let (labels, rest): (Vec<Value>, Vec<Value>) = numbers.iter().partition(has_colon);
    if rest.len() >= 2 * labels.len() { rest } else { numbers.to_vec() }
}

/// Splits numbers like `1 1 3, 2 1 2` into one row per move; the commonest separator is the one inside
/// a row. Returns each row's last two numbers as rods, and the numbers of any row that is too long or
/// differs in length from the first.
fn in_rows(scan: &Scan, numbers: &[Value]) -> (Vec<Pair>, Vec<Value>) {
    let link = |&one: &Value, &next: &Value| {
        let are_apart =
            scan.between(one, next).iter().any(|token| matches!(token, Open | Close | Stop));
        (!are_apart).then(|| joint(scan, [one, next]))
    };
    let links = numbers.windows(2).filter_map(|two| link(&two[0], &two[1])).collect_vec();
    let counts = links.iter().counts();
    let inner = match links.iter().max_set_by_key(|link| counts[link])[..] {
        // In the cut-off list `1 3, 1 2, 3`, spaces and commas are equally common. Take whichever comes
        // first as the separator inside a row, so that the rows are `1 3`, `1 2` and `3`.
        [first, second, ..] if counts[first] > 1 && first.is_empty() != second.is_empty() => {
            Some(first.clone())
        }
        [.., last] => Some(last.clone()),
        [] => None,
    };
    let rows = numbers.chunk_by(|one, next| inner.is_some() && link(one, next) == inner);
    // Skip lone numbers at the start, which are labels, as in `Result for 3:`.
    let rows = rows.skip_while(|row| row.len() == 1).collect_vec();
    let (alike, others): (Vec<&[Value]>, Vec<_>) =
        rows.iter().partition(|row| row.len() == rows[0].len());
    let pairs = alike.iter().filter_map(|row| row.last_chunk().copied()).collect();
    let is_too_long = alike.iter().any(|row| row.len() > LONGEST_ROW);
    (pairs, if is_too_long { alike.concat() } else { others.concat() })
}
