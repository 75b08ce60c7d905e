//! The mentions in one line.

use super::Job;
use super::mention::{Beside, Bond, Found, Mention, Trust, Wording};
use super::pairs::{Pair, likeliest_pairs};
use super::tokens::Token::{Close, Colon, Disk, Mark, Open, Stop};
use super::trust::{lone_rod, trust};
use super::values::{Cue, Scan, Value};

/// A line that is not whole loses its last mention, which may be cut short.
pub fn find(text: &str, line: u64, is_whole: bool, job: &Job) -> Option<Found> {
    let scan = Scan::new(text, job.names);
    let rodless = |naming, trust| Found::plain(Mention::without_rods(line), naming, trust);
    let mut pairs = likeliest_pairs(&scan);
    if !is_whole {
        pairs.pop();
    }
    let Some(pair) = pairs.first() else {
        let (naming, trust) = lone_rod(&scan, job).filter(|_| is_whole)?;
        return Some(rodless(naming, trust));
    };

    let (mut mentions, mut spans, mut unread) = (Vec::new(), Default::default(), 0);
    for pair in &pairs {
        let [from, to] = pair.source_and_target();
        let (number, kind) = number_beside(&scan, pair, unread).unzip();
        let beside = number.map(|it| it.name.1).zip(kind);
        mentions.push(Mention { line, rods: [from.name.1, to.name.1], beside });
        spans = [Some(from), Some(to), number]
            .map(|it| it.map_or(0..0, |it| scan.spans[it.at].clone()));
        unread = number.map_or(0, |it| it.at).max(pair.second.at) + 1;
    }
    let wording = Wording {
        naming: pair.first.naming(),
        bond: pair.bond,
        lead: scan.words(0..pair.first.at),
        joint: pair.joint.clone(),
        tail: scan.words(unread..scan.tokens.len()),
    };
    // `A B C` only labels a drawing.
    let is_bare = pair.bond == Bond::Adjacent && !pair.first.is_number() && wording.tail.is_empty();
    match trust(&scan, &pairs, mentions[0].names_disk(), is_whole, job) {
        Trust::Broken => Some(rodless(wording.naming, Trust::Broken)),
        Trust::Chatter if is_bare => None,
        trust => Some(Found { mentions, wording, trust, spans }),
    }
}

/// The disk that is named with a pair, or else the nearest number that has no other job. The tokens
/// before `unread` belong to earlier mentions.
fn number_beside(scan: &Scan, pair: &Pair, unread: usize) -> Option<(Value, Beside)> {
    let Pair { first, second, .. } = *pair;
    let [own, next] =
        [unread, second.at + 1].map(|at| scan.values.partition_point(|it| it.at < at));
    let backwards = scan.values[own..next].iter().rev().copied().filter(Value::is_number);
    if let Some(disk) = backwards.clone().find(|it| it.cue == Some(Cue::Disk)) {
        return Some((disk, Beside::Disk));
    }

    let is_free = |it: &Value| it.at < first.at && matches!(it.cue, None | Some(Cue::SetOff));
    let is_near =
        |&it: &Value| !scan.between(it, first).iter().any(|it| matches!(it, Close | Stop));
    let before: Vec<Value> = backwards.filter(is_free).take(2).filter(is_near).collect();
    match (&before[..], number_after(scan, second, &scan.values[next..])) {
        (_, after @ Some((_, Beside::Disk))) | ([], after) => after,
        (&[disk, _step], _) => Some((disk, Beside::Disk)),
        (&[number, ..], _) if number.cue.is_some() => Some((number, Beside::SetOff)),
        (&[number, ..], _) => Some((number, Beside::Bare)),
    }
}

/// As in `A -> C, disk 1`, `A -> C (1)` and `A C 1`.
fn number_after(scan: &Scan, rod: Value, following: &[Value]) -> Option<(Value, Beside)> {
    let (&number, others) = following.split_first().filter(|(it, _)| it.is_number())?;
    let end = scan.tokens.get(number.at + 1);
    let numbers_next_move = end == Some(&Stop) && !others.is_empty();
    let is_last = !others.first().is_some_and(Value::is_number) && !numbers_next_move;
    let kind = match scan.between(rod, number) {
        [Disk] | [_, Disk] | [Disk, Colon] | [_, Disk, Colon] => Beside::Disk,
        [Open] if scan.written(number.at - 1) == "(" && (is_last || end == Some(&Close)) => {
            Beside::Bare
        }
        [] | [Mark] if is_last && !rod.is_number() => Beside::Bare,
        _ => return None,
    };
    Some((number, kind))
}
