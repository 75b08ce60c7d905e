//! How far a line is to be believed, going by that line alone.

use super::Job;
use super::mention::{Bond, Trust};
use super::pairs::{Pair, kin};
use super::tokens::Token::{
    Back, Colon, Disk, Disks, From, Mark, RodNoun, Rods, Stop, Title, To, Word,
};
use super::tokens::{Name, Naming, Token};
use super::values::{Cue, Scan, Value};

/// A number this high is no rod, not even a fourth.
const NO_ROD: u32 = 10;

pub fn trust(scan: &Scan, pairs: &[Pair], names_disk: bool, is_whole: bool, job: &Job) -> Trust {
    let pair = &pairs[0];
    let is_evident = pair.bond == Bond::Directed && names_disk && scan.tokens.contains(&Disk);
    match if is_evident { Trust::Firm } else { by_its_words(scan, pair, job) } {
        Trust::Firm if is_garbled(scan, pairs, is_whole) => Trust::Broken,
        Trust::Firm if pairs.len() == 1 && !is_evident && names_third_rod(scan, pair) => {
            Trust::Chatter
        }
        trust => trust,
    }
}

/// Of a line with no pair: one rod with a direction, or with nothing at all.
pub fn lone_rod(scan: &Scan, job: &Job) -> Option<(Naming, Trust)> {
    let tokens = &scan.tokens[..];
    let is_half_a_move = |it: &&Value| {
        let is_setting = tokens[..it.at].ends_with(&[Colon]);
        let is_article = scan.written(it.at) == "a" && it.at + 1 < tokens.len();
        let leads_on = match tokens[it.at + 1..] {
            [To] => true,
            [To, Word] => !it.is_number(),
            _ => false,
        };
        let is_placed = it.has_direction() || leads_on || takes_disk(scan, it);
        is_placed && could_be_rod(it.name, job) && !is_setting && !is_article
    };
    let is_title = tokens.iter().any(|it| matches!(it, Title | Disks(_)));
    match (scan.values.iter().find(is_half_a_move), tokens) {
        (Some(rod), _) if !is_title => Some((rod.naming(), Trust::Broken)),
        (_, [Token::Name(name)] | [Token::Name(name), Token::Name(_)]) => {
            Some((name.0, Trust::Aside))
        }
        _ => None,
    }
}

/// As in `Put disk 2 on A`. With more words, as in `Disk 2 is on A`, only a step number tells.
fn takes_disk(scan: &Scan, rod: &Value) -> bool {
    let is_numbered =
        matches!(scan.tokens[..], [Token::Name(_), ..] | [_, Token::Name(_), Colon, ..]);
    let is_near =
        |&disk: &Value| scan.between(disk, *rod).iter().filter(|&&it| it != RodNoun).eq(&[Word]);
    let mut disks = scan.values.iter().filter(|it| it.cue == Some(Cue::Disk) && it.at < rod.at);
    rod.cue.is_none() && disks.any(|disk| is_near(disk) || is_numbered && !rod.is_number())
}

/// Going by the pair itself and the clause that leads up to it.
fn by_its_words(scan: &Scan, pair: &Pair, job: &Job) -> Trust {
    let Pair { first, second, bond, .. } = *pair;
    let is_article =
        |it: Value| scan.written(it.at) == "a" && scan.tokens.get(it.at + 1) == Some(&Word);
    let are_rods = match [first, second].map(|it| could_be_rod(it.name, job)) {
        [true, true] => !(is_article(first) && is_article(second)),
        [false, false] => false,
        // One is a fourth rod, unless this is prose with numbers in it.
        _ => first.name.1.max(second.name.1) < NO_ROD && bond > Bond::Worded,
    };
    let before = &scan.tokens[..first.at];
    let clause = before.rsplit(|it| matches!(it, Colon | Stop | Mark)).next().unwrap_or_default();
    let all_disks = u32::from(job.puzzle.disk_count().get());
    let moves_some_disks =
        clause.iter().any(|&it| matches!(it, Disks(count) if count != all_disks));
    let moves_the_tower =
        clause.windows(2).any(|it| matches!(it, [Title | Disks(_), _] | [RodNoun, From]));
    // `Move disks 1-2 from A`, and `Enter the rods: 1 2 3`.
    let moves_a_range =
        before.windows(5).any(|it| matches!(it, [Title, Token::Name(_), _, Token::Name(_), From]));
    let lists_the_rods = before.contains(&Rods) && pair.joint.ends_with('+');
    match first.cue {
        _ if pair.is_too_long() || lists_the_rods || moves_a_range => Trust::Aside,
        _ if !are_rods => Trust::Chatter,
        Some(Cue::From) if moves_some_disks => Trust::Broken,
        Some(Cue::From) if moves_the_tower => Trust::Aside,
        _ => Trust::Firm,
    }
}

/// Whether the pairs leave something over that was meant as part of a move.
fn is_garbled(scan: &Scan, pairs: &[Pair], is_whole: bool) -> bool {
    let Pair { first, bond, .. } = pairs[0];
    let last = pairs[pairs.len() - 1].second;
    let rods: Vec<Value> =
        kin(scan, first).filter(|it| it.depth <= last.depth.max(first.depth)).collect();
    let place = |value: Value| rods.partition_point(|it| it.at < value.at);
    // How many of those there are from the start of each pair to that of the next.
    let periods: Vec<usize> =
        pairs.windows(2).map(|it| place(it[1].first) - place(it[0].first)).collect();
    let left_over = rods.get(place(last) + 1).filter(|_| is_whole);
    let arrows = scan.between(first, last).iter().filter(|it| matches!(it, To | Back)).count();
    match (&periods[..], bond) {
        // Moves that have run together, as in `from A to BMove from A to CMove from B to C`.
        ([], _) if rods.iter().filter(|it| it.cue == Some(Cue::From)).count() > 2 => true,
        // `A -> B -> C`.
        ([], Bond::Directed) => {
            left_over.is_some_and(|&it| it.has_direction() && scan.between(last, it).len() <= 3)
        }
        ([], _) => false,
        _ if !first.is_number() => periods.iter().any(|&it| it != 2) || left_over.is_some(),
        (_, Bond::Directed) => arrows > pairs.len() || left_over.is_some_and(Value::has_direction),
        ([period, others @ ..], _) => {
            // A total may follow the moves, and has words with it.
            let is_wordless = || scan.words(last.at..scan.tokens.len()).is_empty();
            others.iter().any(|it| it != period)
                || left_over.is_some_and(|it| it.depth > 0 || last.depth == 0 && is_wordless())
        }
    }
}

/// As in `from A to C using B`.
fn names_third_rod(scan: &Scan, &Pair { first, second, bond, .. }: &Pair) -> bool {
    let is_outside = |it: &Value| {
        it.depth <= second.depth && (it.at > second.at || it.at < first.at && bond < Bond::Directed)
    };
    if first.is_number() {
        let is_via = |it: &Value| is_outside(it) && it.cue == Some(Cue::Label);
        bond == Bond::Directed && scan.values.iter().any(is_via)
    } else {
        let is_article = |it: &Value| scan.written(it.at) == "a" && it.at < first.at;
        kin(scan, first).any(|it| is_outside(&it) && !is_article(&it))
    }
}

fn could_be_rod(Name(naming, number): Name, job: &Job) -> bool {
    match (naming, job.numbered_rods()) {
        (Naming::Numbers, Some(given)) => given.contains(&number),
        (Naming::Numbers, None) => number <= 3,
        _ => number < 3,
    }
}
