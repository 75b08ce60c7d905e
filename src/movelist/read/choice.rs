//! Chooses which of a text's mentions of rods make up its list of moves.

use itertools::Itertools;

use super::gaps::first_gap;
use super::list::List;
use super::lookalikes::{take_lookalikes, with_missing_moves};
use super::mention::{Join, Kind, Mention, wording_counts};
use super::repeats::{corrected, retold, voices};
use super::rivals::{disagreement, is_rival};
use super::split::split;
use super::strays::first_stray;
use super::tokens::Naming;
use super::{Choice, Job, Refusal};

/// The text's list. Moves that are given twice are left out only if what remains is a solution.
pub fn choose(mut moves: Vec<Mention>, job: &Job) -> Choice {
    let lookalikes = take_lookalikes(&mut moves);
    let others = take_others(&mut moves);
    let are_in_turn = |moves: &[Mention]| moves.is_sorted_by(|last, next| next.follows(last));
    let best_of = |lists| best(lists, &others, &lookalikes, job);
    let solution = |lists| best_of(lists).ok().filter(|list| list.trial.is_solved());

    if let Some((line, voices)) = voices(&moves) {
        // Under step numbers of their own, the repeats may be real.
        let voices = voices.into_iter().filter(|_| !are_in_turn(&moves));
        let list = solution(voices.flat_map(|moves| lists(moves, job)).collect());
        return Ok(List { mend: "; each move said twice", ..list.ok_or(Refusal::Echo(line))? });
    }
    if let Some(list) = corrected(&moves).and_then(|moves| solution(lists(moves, job)))
        && are_in_turn(&list.mentions)
    {
        return Ok(List { mend: "; a repeated step as a correction", ..list });
    }
    best_of(lists(moves, job))
}

/// The longest solution or else the longest list, unless the rest of the text leaves it in doubt.
fn best(mut lists: Vec<List>, others: &[Mention], lookalikes: &[Mention], job: &Job) -> Choice {
    lists.sort_by_key(|list| (list.trial.is_solved(), list.length, list.first_line()));
    let Some(list) = lists.pop() else {
        let broken = others.iter().find(|mention| mention.wording.kind == Kind::Broken);
        return Err(broken.map_or(Refusal::NoMoves, |mention| Refusal::Stray(mention.line)));
    };
    let list = with_missing_moves(list, lookalikes, job)?;
    let (rivals, short): (Vec<_>, _) = lists.into_iter().partition(|other| is_rival(other, &list));
    let others = others.iter().chain(short.iter().flat_map(|list| &list.mentions)).collect_vec();
    // Only a failure needs its rivals to be whole.
    for list in rivals.iter().filter(|_| !list.trial.is_solved()).chain([&list]) {
        let gap = first_gap(list, others.iter().copied().chain(lookalikes)).map(Refusal::Gap);
        gap.or_else(|| first_stray(list, &others).map(Refusal::Stray)).map_or(Ok(()), Err)?;
    }
    let doubt = disagreement(&list, &rivals).or_else(|| retold(&list).map(Refusal::Echo));
    doubt.or(list.trial.refusal.clone()).map_or(Ok(list), Err)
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

/// Splits the moves into lists, and drops those that only show a trace, a position or a header.
fn lists(moves: Vec<Mention>, job: &Job) -> Vec<List> {
    let all = split(moves, job);
    let plain = all.iter().filter(|list| list.length > 1 && list.wording.is_plain()).collect_vec();
    let has_rows = all.iter().any(|list| list.wording.naming != Naming::Roles);
    let is_header = |list: &List| has_rows && list.mentions.iter().all(Mention::is_header);
    let is_commentary = |other: &List| {
        // Lines like `hanoi(2, 1, 3, 2)` between moves are a trace, and `3 2 1` shows a rod's disks.
        let is_trace = other.wording.is_lookalike && other.wording.join == Join::Adjacent;
        let shows = |list: &List| is_trace || list.wording.naming != Naming::Numbers;
        let is_among = || plain.iter().any(|list| list.touches(other.last_line) && shows(list));
        !other.wording.is_plain() && !other.trial.is_solved() && is_among()
    };
    let drop = all.iter().map(|it| is_header(it) || is_commentary(it)).collect_vec();
    all.into_iter().zip(drop).filter_map(|(list, drop)| (!drop).then_some(list)).collect()
}
