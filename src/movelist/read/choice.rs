//! Which mentions are the list.

use itertools::Itertools;

use super::list::List;
use super::mention::{Join, Kind, Mention};
use super::strays::first_stray;
use super::tokens::Naming;
use super::{Job, Refusal};

/// The longest. Lists of up to half its length are surroundings, and the rest have to agree.
pub fn choose(mentions: Vec<Mention>, job: &Job) -> Result<List, Refusal> {
    let (moves, mut others) = moves_and_others(mentions);
    let mut lists = match job.format {
        Some(_) if !moves.is_empty() => vec![List::new(&moves, job)],
        _ => lists(moves, job),
    };
    let Some(list) = lists.pop() else {
        let broken = others.iter().find(|it| it.wording.kind == Kind::Broken);
        return Err(broken.map_or(Refusal::NoMoves, |it| Refusal::Stray(it.line)));
    };
    let (rivals, short): (Vec<_>, _) = lists.into_iter().partition(|it| is_rival(it, &list));
    others.extend(short.into_iter().flat_map(|it| it.mentions));
    if let Some(line) = first_stray(&list, &others) {
        return Err(Refusal::Stray(line));
    }

    let outcome = |it: &List| it.trial.refusal.is_none().then(|| it.trial.playthrough.outcome());
    if rivals.iter().any(|it| outcome(it) != outcome(&list)) {
        let all = rivals.iter().chain([&list]).sorted_by_key(|it| it.first_line());
        return Err(Refusal::Rivals(all.map(|it| (it.extent(), it.length)).collect()));
    }
    list.trial.refusal.clone().map_or(Ok(list), Err)
}

/// Lines that name the spare rod too are moves if they recur. With a number beside them they may be
/// a trace of calls, so they have to outweigh the plain moves.
fn moves_and_others(mentions: Vec<Mention>) -> (Vec<Mention>, Vec<Mention>) {
    let counts = mentions.iter().map(|it| it.wording.clone()).counts();
    let moves = mentions.iter().filter(|it| it.wording.kind == Kind::Move).count();
    mentions.into_iter().partition(|Mention { wording, .. }| match (wording.kind, wording.join) {
        (Kind::Prose, Join::Directed) if wording.beside.is_some() => counts[wording] > 2 * moves,
        (Kind::Prose, Join::Directed) => counts[wording] > 2 || moves == 0,
        (kind, _) => kind == Kind::Move,
    })
}

/// Shortest first.
fn lists(moves: Vec<Mention>, job: &Job) -> Vec<List> {
    let families = moves.into_iter().into_group_map_by(|it| it.wording.family());
    let (named, mut numbered): (Vec<_>, Vec<_>) = families
        .values()
        .flat_map(|moves| List::all_in(moves, job))
        .partition(|it| it.wording.naming != Naming::Numbers);
    // Loose numbers amid a list of named rods are drawings of the disks.
    let is_amid_names = |line| named.iter().any(|list| list.length > 1 && list.touches(line));
    numbered
        .retain(|it| it.wording.is_plain() || it.trial.is_solved() || !is_amid_names(it.last_line));
    let rank = |it: &List| (it.length, it.wording.join, it.first_line());
    named.into_iter().chain(numbered).sorted_by_key(rank).collect()
}

fn is_rival(other: &List, list: &List) -> bool {
    let is_long = 2 * other.length > list.length;
    let could_be_piece = other.wording == list.wording;
    let is_stray = list.touches(other.last_line) && other.wording.naming == list.wording.naming;
    match (other.length, list.trial.is_solved()) {
        (1, _) if is_stray => false,
        // A list that fails cannot brush aside a solution, or what may be a piece of itself.
        (_, false) => is_long || could_be_piece || other.trial.is_solved(),
        (1, true) if could_be_piece && other.last_line > list.last_line => true,
        // Two rods in a row are no match for a sentence.
        (1, true) if other.wording.join != Join::Directed && list.wording.beside.is_some() => false,
        (_, true) => is_long,
    }
}
