//! Which passage is the list.

use super::Refusal;
use super::mention::{Bond, Trust};
use super::passage::Passage;
use super::tokens::Naming;

/// The longest. Those of up to half its length are surroundings, and the rest have to agree.
pub fn choose(mut passages: Vec<Passage>) -> Result<Passage, Refusal> {
    let is_named = |passage: &Passage| {
        passage.trust == Trust::Firm
            && passage.wording().naming != Naming::Numbers
            && passage.length > 1
    };
    let is_drawing = |passage: &Passage| {
        let is_loose =
            passage.wording().naming == Naming::Numbers && passage.wording().bond < Bond::Directed;
        is_loose
            && !passage.is_solved()
            && passages.iter().any(|list| is_named(list) && list.touches(passage))
    };
    let is_list = |passage: &Passage| match passage.trust {
        Trust::Firm | Trust::Broken => !is_drawing(passage),
        // With nothing better, a move that names the spare too is still a move.
        Trust::Chatter => {
            passages.len() == 1
                && passage.wording().bond == Bond::Directed
                && passage.refusal().is_none()
        }
        Trust::Aside => false,
    };
    let mut lists: Vec<usize> = (0..passages.len()).filter(|&at| is_list(&passages[at])).collect();
    let longest =
        lists.iter().max_by_key(|&&at| (passages[at].length, passages[at].wording().bond));
    let chosen = *longest.ok_or(Refusal::NoMoves)?;
    let list = &passages[chosen];
    lists.retain(|&at| at == chosen || is_rival(&passages[at], list));

    let is_stray = |&at: &usize| {
        at != chosen
            && !(lists.contains(&at) && passages[at].length > 1)
            && mars(&passages[at], list)
    };
    if let Some(stray) = (0..passages.len()).find(is_stray).map(|at| &passages[at]) {
        let fourth_rod = stray
            .refusal()
            .filter(|it| matches!(it, Refusal::FourthRod(_)) && stray.trust == Trust::Firm);
        return Err(fourth_rod.unwrap_or(Refusal::Stray(stray.first_line())));
    }
    let rivals = lists.iter().map(|&at| &passages[at]);
    let agrees = |passage: &Passage| {
        passage.refusal().is_none() && passage.trial.replay.outcome() == list.trial.replay.outcome()
    };
    if lists.len() > 1 && !rivals.clone().all(agrees) {
        return Err(Refusal::Rivals(
            rivals
                .map(|passage| (passage.first_line()..=passage.last_line, passage.length))
                .collect(),
        ));
    }
    list.refusal().map_or_else(|| Ok(passages.swap_remove(chosen)), Err)
}

/// A list that fails cannot brush aside a solution, or what may be a piece of itself.
fn is_rival(passage: &Passage, list: &Passage) -> bool {
    let is_prose = passage.length == 1 && passage.wording().bond == Bond::Worded;
    2 * passage.length > list.length && !is_prose
        || !list.is_solved() && (passage.is_solved() || list.has(passage.wording()))
}

/// Whether `passage` is too close to the list, and too like a move, to be passed over.
fn mars(passage: &Passage, list: &Passage) -> bool {
    let (its, own) = (passage.wording(), list.wording());
    let is_inside = passage.last_line > list.first_line() && passage.first_line() < list.last_line;
    let could_be_missed = own.is_like(its) && !is_inside && !list.is_solved();
    let is_like_a_move = match (passage.trust, its.naming) {
        (Trust::Chatter, _) => could_be_missed,
        (Trust::Aside, naming) => could_be_missed || is_inside && naming == own.naming,
        (Trust::Broken, _) => true,
        (Trust::Firm, naming) if naming == own.naming => true,
        (Trust::Firm, Naming::Numbers) => its.bond == Bond::Directed,
        (Trust::Firm, naming) => (is_inside || naming != Naming::Roles) && its.bond > Bond::Worded,
    };
    is_like_a_move && list.touches(passage)
}
