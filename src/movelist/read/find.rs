//! The records in one line.

use super::Job;
use super::pairs::{Pair, kin, likeliest_pairs};
use super::record::{Beside, Found, Link, Record, Standing, Wording};
use super::tokens::Naming::Numbers;
use super::tokens::{Name, Token};
use super::values::{Cue, Scan, Value};

/// A number this high is no rod, not even a fourth.
const NO_ROD: u32 = 10;

/// A line that is not whole loses its last record, which may be cut short.
pub fn find(text: &str, line: u64, is_whole: bool, job: &Job) -> Option<Found> {
    let scan = Scan::new(text, job.names);
    let mut pairs = likeliest_pairs(&scan);
    pairs.truncate(pairs.len().saturating_sub((!is_whole).into()));
    let Some(pair) = pairs.first() else { return half_move(&scan, line, job).filter(|_| is_whole) };

    let (mut records, mut spans, mut unread) = (Vec::new(), Default::default(), 0);
    for pair @ &Pair { first, second, .. } in &pairs {
        let [from, to] = if pair.is_backwards() { [second, first] } else { [first, second] };
        let (value, kind) = beside(&scan, pair, unread).unzip();
        records.push(Record {
            line,
            rods: [from.name.1, to.name.1],
            beside: value.map(|it| it.name.1).zip(kind),
        });
        spans =
            [Some(from), Some(to), value].map(|it| it.map_or(0..0, |it| scan.spans[it.at].clone()));
        unread = value.map_or(0, |it| it.at).max(second.at) + 1;
    }
    let (lead, tail) = (scan.words(0..pair.first.at), scan.words(unread..scan.tokens.len()));
    let wording = Wording {
        naming: pair.first.name.0,
        link: pair.link,
        lead,
        joint: pair.joint.clone(),
        tail,
    };
    let is_evident = pair.link == Link::Directed && records[0].names_disk();
    let standing = match if is_evident { Standing::Firm } else { standing(&scan, pair, job) } {
        Standing::Firm if is_garbled(&scan, &pairs, is_whole) => Standing::Broken,
        Standing::Firm if pairs.len() == 1 && !is_evident && names_third_rod(&scan, pair) => {
            Standing::Chatter
        }
        standing => standing,
    };
    if standing == Standing::Broken {
        return Some(Found::plain(Record::without_rods(line), wording.naming, standing));
    }
    // `A B C` only labels a drawing.
    let is_label = standing == Standing::Chatter
        && pair.link == Link::Adjacent
        && wording.naming != Numbers
        && wording.tail.is_empty();
    (!is_label).then_some(Found { records, wording, standing, spans })
}

/// The disk that is named with a pair, or else the nearest number that has no other job. The tokens
/// before `unread` belong to earlier records.
fn beside(
    scan: &Scan,
    &Pair { first, second, .. }: &Pair,
    unread: usize,
) -> Option<(Value, Beside)> {
    use Token::{Close, Colon, Disk, Mark, Open, Stop};
    let is_number = |it: &Value| it.name.0 == Numbers;
    let [own, next] =
        [unread, second.at + 1].map(|at| scan.values.partition_point(|it| it.at < at));
    let before = scan.values[own..next].iter().rev().copied().filter(is_number);
    let named = before.clone().find(|it| it.cue == Some(Cue::Disk));
    let is_free = |it: &Value| it.at < first.at && matches!(it.cue, None | Some(Cue::SetOff));
    let is_near =
        |&it: &Value| !scan.between(it, first).iter().any(|it| matches!(it, Close | Stop));
    let bare: Vec<Value> = before.filter(is_free).take(2).filter(is_near).collect();
    let after =
        scan.values.get(next).copied().filter(is_number).map(|it| (it, scan.between(second, it)));
    let is_numbering =
        |it: &Value| scan.tokens.get(it.at + 1) == Some(&Stop) && next + 1 < scan.values.len();
    let is_last = !scan.values.get(next + 1).is_some_and(is_number)
        && !scan.values.get(next).is_some_and(is_numbering);

    match (named, &bare[..], after) {
        (Some(disk), ..)
        | (.., Some((disk, [Disk] | [_, Disk] | [_, Disk, Colon])))
        | (_, &[disk, _], _) => Some((disk, Beside::Disk)),
        (_, &[it], _) => Some((it, if it.cue.is_some() { Beside::SetOff } else { Beside::Bare })),
        (.., Some((it, [Open]))) if is_last && scan.written(it.at - 1) == "(" => {
            Some((it, Beside::Bare))
        }
        (.., Some((it, [] | [Mark]))) if is_last && !is_number(&first) => Some((it, Beside::Bare)),
        _ => None,
    }
}

/// Going by the pair itself and the words before it.
fn standing(scan: &Scan, pair @ &Pair { first, second, link, .. }: &Pair, job: &Job) -> Standing {
    let is_article =
        |it: Value| scan.written(it.at) == "a" && scan.tokens.get(it.at + 1) == Some(&Token::Word);
    let are_rods = match [first, second].map(|it| could_be_rod(it.name, job)) {
        [true, true] => !(is_article(first) && is_article(second)),
        [false, false] => false,
        // One is a fourth rod, unless this is prose with numbers in it.
        _ => first.name.1.max(second.name.1) < NO_ROD && link > Link::Worded,
    };
    let ends_clause = |it: &Token| matches!(it, Token::Colon | Token::Stop | Token::Mark);
    let clause = scan.tokens[..first.at].rsplit(ends_clause).next().unwrap_or_default();
    let is_part = |it: &Token| matches!(*it, Token::Disks(count) if count != u32::from(job.puzzle.disk_count().get()));
    let is_title = |pair: &[Token]| {
        matches!(pair, [Token::Title | Token::Disks(_), _] | [Token::RodNoun, Token::From])
    };
    match first.cue {
        // More numbers in a row than a move has.
        _ if pair.joint.ends_with("+++") => Standing::Aside,
        _ if !are_rods => Standing::Chatter,
        Some(Cue::From) if clause.iter().any(is_part) => Standing::Broken,
        Some(Cue::From) if clause.windows(2).any(is_title) => Standing::Aside,
        _ => Standing::Firm,
    }
}

/// Whether the pairs leave something over that was meant as part of a move.
fn is_garbled(scan: &Scan, pairs: &[Pair], is_whole: bool) -> bool {
    let (Pair { first, link, .. }, last) = (&pairs[0], pairs[pairs.len() - 1].second);
    let rods: Vec<Value> =
        kin(scan, *first).filter(|it| it.depth <= last.depth.max(first.depth)).collect();
    let place = |value: Value| rods.partition_point(|it| it.at < value.at);
    let beats: Vec<usize> =
        pairs.windows(2).map(|it| place(it[1].first) - place(it[0].first)).collect();
    let next = rods.get(place(last) + 1).filter(|_| is_whole);
    let links = scan
        .between(*first, last)
        .iter()
        .filter(|it| matches!(it, Token::To | Token::Back))
        .count();
    match (&beats[..], first.name.0, link) {
        // `A -> B -> C`.
        ([], _, Link::Directed) => {
            next.is_some_and(|&it| it.is_linked() && scan.between(last, it).len() <= 3)
        }
        ([], ..) => false,
        (_, Numbers, Link::Directed) => links > pairs.len() || next.is_some_and(Value::is_linked),
        ([beat, others @ ..], Numbers, _) => {
            others.iter().any(|it| it != beat) || next.is_some_and(|it| it.depth > 0)
        }
        _ => beats.iter().any(|&beat| beat != 2) || next.is_some(),
    }
}

/// As in `from A to C using B`.
fn names_third_rod(scan: &Scan, &Pair { first, second, link, .. }: &Pair) -> bool {
    let is_outside = |it: &Value| {
        it.depth <= second.depth && (it.at > second.at || it.at < first.at && link < Link::Directed)
    };
    match first.name.0 {
        Numbers => {
            link == Link::Directed
                && scan
                    .values
                    .iter()
                    .filter(|it| is_outside(it))
                    .any(|it| it.cue == Some(Cue::Label))
        }
        _ => kin(scan, first)
            .filter(is_outside)
            .any(|it| scan.written(it.at) != "a" || it.at > second.at),
    }
}

/// One rod with a direction, or with nothing at all.
fn half_move(scan: &Scan, line: u64, job: &Job) -> Option<Found> {
    let tokens = &scan.tokens[..];
    let is_broken = |it: &&Value| {
        let is_key = tokens[..it.at].ends_with(&[Token::Colon]);
        let is_article = scan.written(it.at) == "a" && it.at + 1 < tokens.len();
        let leads_on = match tokens[it.at + 1..] {
            [Token::To] => true,
            [Token::To, Token::Word] => it.name.0 != Numbers,
            _ => false,
        };
        (it.is_linked() || leads_on) && could_be_rod(it.name, job) && !is_key && !is_article
    };
    let is_title = tokens.iter().any(|it| matches!(it, Token::Title | Token::Disks(_)));
    let (name, standing) = match (scan.values.iter().find(is_broken), tokens) {
        (Some(rod), _) if !is_title => (rod.name, Standing::Broken),
        (_, [Token::Name(name)] | [Token::Name(name), Token::Name(_)]) => (*name, Standing::Aside),
        _ => return None,
    };
    Some(Found::plain(Record::without_rods(line), name.0, standing))
}

fn could_be_rod(Name(naming, number): Name, job: &Job) -> bool {
    match (naming, job.names.and_then(|names| names.numbers())) {
        (Numbers, Some(given)) => given.contains(&number),
        (Numbers, None) => number <= 3,
        _ => number < 3,
    }
}
