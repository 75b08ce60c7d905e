//! Chooses which of a text's mentions of rods make up its list of moves.

use itertools::Itertools;

use super::gaps::first_gap;
use super::list::List;
use super::lookalikes::{missing_moves, take_lookalikes};
use super::mention::{Join, Kind, Mention, wording_counts};
use super::split::split;
use super::strays::first_stray;
use super::tokens::Naming;
use super::{Job, Refusal};

/// The longest list in a text, and everything else that the text mentions.
struct Choice {
    list: List,
    /// Other lists in the text that the user could equally have meant.
    rivals: Vec<List>,
    /// The mentions that belong neither to the list nor to a rival.
    others: Vec<Mention>,
}

pub fn choose(mut mentions: Vec<Mention>, job: &Job) -> Result<List, Refusal> {
    let lookalikes = take_lookalikes(&mut mentions);
    let mut choice = Choice::among(mentions, job)?;
    let missing = missing_moves(&choice.list, &lookalikes, job)?;
    if !missing.is_empty() {
        choice = Choice::among(choice.into_mentions(missing), job)?;
    }

    let Choice { list, rivals, others } = choice;
    let gaps = rivals
        .iter()
        .chain([&list])
        .filter_map(|list| first_gap(list, others.iter().chain(&lookalikes)));
    if let Some(line) = gaps.min() {
        return Err(Refusal::Gap(line));
    }
    if let Some(line) = first_stray(&list, &others) {
        return Err(Refusal::Stray(line));
    }
    let outcome =
        |list: &List| list.trial.refusal.is_none().then(|| list.trial.playthrough.outcome());
    if rivals.iter().any(|rival| outcome(rival) != outcome(&list)) {
        let all = rivals.iter().chain([&list]).sorted_by_key(|list| list.first_line());
        return Err(Refusal::Rivals(all.map(|list| (list.extent(), list.length)).collect()));
    }
    list.trial.refusal.clone().map_or(Ok(list), Err)
}

impl Choice {
    fn among(mut moves: Vec<Mention>, job: &Job) -> Result<Self, Refusal> {
        let mut others = take_others(&mut moves);
        let mut lists = match job.format {
            Some(_) if !moves.is_empty() => vec![List::new(moves, job)],
            _ => lists(moves, job),
        };
        let Some(list) = lists.pop() else {
            let broken = others.iter().find(|mention| mention.wording.kind == Kind::Broken);
            return Err(broken.map_or(Refusal::NoMoves, |mention| Refusal::Stray(mention.line)));
        };
        let (rivals, short): (Vec<_>, _) =
            lists.into_iter().partition(|other| is_rival(other, &list));
        others.extend(short.into_iter().flat_map(|list| list.mentions));
        Ok(Self { list, rivals, others })
    }

    fn into_mentions(self, more: Vec<Mention>) -> Vec<Mention> {
        let listed = self.rivals.into_iter().chain([self.list]).flat_map(|list| list.mentions);
        listed.chain(self.others).chain(more).sorted_by_key(|mention| mention.line).collect()
    }
}

/// Removes and returns the mentions that are not moves. Lines like `A to C via B` count as moves if
/// they recur. If such lines also have a number, they may be a trace of recursive calls, so they must
/// outnumber ordinary moves by more than two to one.
fn take_others(mentions: &mut Vec<Mention>) -> Vec<Mention> {
    let counts = wording_counts(mentions);
    let moves = mentions.iter().filter(|mention| mention.wording.kind == Kind::Move).count();
    let is_move = |Mention { wording, .. }: &Mention| match (wording.kind, wording.join) {
        (Kind::Prose, Join::Directed) if wording.beside.is_some() => counts[wording] > 2 * moves,
        (Kind::Prose, Join::Directed) => counts[wording] > 2 || moves == 0,
        (kind, _) => kind == Kind::Move,
    };
    mentions.extract_if(.., |mention| !is_move(mention)).collect()
}

/// Groups the moves that name their rods in the same way, such as by letter or by number. They are
/// divided in place, so that a long list is never in memory twice.
fn families(moves: Vec<Mention>) -> impl Iterator<Item = Vec<Mention>> {
    let mut rest = moves;
    std::iter::from_fn(move || {
        let family = rest.get(rest.len() / 2)?.wording.family();
        let others = rest.extract_if(.., |mention| mention.wording.family() != family).collect();
        Some(std::mem::replace(&mut rest, others))
    })
}

/// Splits the moves into lists, shortest first.
fn lists(moves: Vec<Mention>, job: &Job) -> Vec<List> {
    let (plain, mut loose): (Vec<_>, Vec<_>) = families(moves)
        .flat_map(|moves| split(moves, job))
        .partition(|list| list.wording.is_plain());
    let is_commentary = |other: &List| {
        let mut around =
            plain.iter().filter(|list| list.length > 1 && list.touches(other.last_line));
        // Lines like `hanoi(2, 1, 3, 2)` between moves are a trace of calls, so drop them.
        let is_trace = other.wording.is_lookalike && other.wording.join == Join::Adjacent;
        // Also drop lines like `3 2 1` between moves like `A -> C`: they only show a rod's disks.
        !other.trial.is_solved()
            && around.any(|list| is_trace || list.wording.naming != Naming::Numbers)
    };
    loose.retain(|other| !is_commentary(other));
    let rank = |list: &List| (list.length, list.wording.join, list.first_line());
    plain.into_iter().chain(loose).sorted_by_key(rank).collect()
}

/// Whether the user could have meant `other`, and not `list`, which is at least as long.
fn is_rival(other: &List, list: &List) -> bool {
    let is_long = 2 * other.length > list.length;
    let is_written_alike = other.wording == list.wording;
    // A lone later move in the same wording, as after `And then:`, may belong to the list.
    let is_afterthought = other.length == 1 && is_written_alike && other.last_line > list.last_line;
    // A single move with no `to` or arrow is no rival to a list that numbers its disks. Above such a
    // list, `1 1` parses as a move but may mean "1 disk, 1 move".
    let is_outclassed =
        other.length == 1 && other.wording.join != Join::Directed && list.wording.beside.is_some();

    if list.trial.is_solved() {
        is_afterthought || is_long && !is_outclassed
    } else {
        // When `list` fails, even a short list is a rival if it solves the puzzle, or is worded
        // alike and so may be part of `list`.
        is_long || is_written_alike || other.trial.is_solved()
    }
}
