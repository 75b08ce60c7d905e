//! Which passage is the list.

use std::ptr;

use super::Refusal;
use super::mention::{Bond, Trust, Wording};
use super::passage::Passage;
use super::tokens::Naming;

/// The longest. Those of up to half its length are surroundings, and the rest have to agree.
pub fn choose(mut passages: Vec<Passage>) -> Result<Passage, Refusal> {
    let lists = passages.iter().enumerate().filter(|(_, it)| is_list(it, &passages));
    let longest = lists.max_by_key(|(_, it)| (it.length, it.wording().bond));
    let (chosen, list) = longest.ok_or(Refusal::NoMoves)?;
    let competes = |it: &Passage| ptr::eq(it, list) || is_list(it, &passages) && is_rival(it, list);

    let is_own_list = |it: &Passage| ptr::eq(it, list) || competes(it) && it.length > 1;
    if let Some(stray) = passages.iter().find(|it| !is_own_list(it) && mars(it, list)) {
        return Err(match (stray.trust, stray.refusal()) {
            (Trust::Firm, Some(fourth_rod @ Refusal::FourthRod(_))) => fourth_rod,
            _ => Refusal::Stray(stray.first_line()),
        });
    }

    let rivals: Vec<&Passage> = passages.iter().filter(|it| competes(it)).collect();
    let agrees = |it: &&Passage| {
        it.refusal().is_none() && it.trial.replay.outcome() == list.trial.replay.outcome()
    };
    if rivals.len() > 1 && !rivals.iter().all(agrees) {
        // `--lines` would be no cure for a broken one.
        return Err(match rivals.iter().find(|it| it.trust == Trust::Broken) {
            Some(broken) => Refusal::Stray(broken.first_line()),
            None => Refusal::Rivals(rivals.iter().map(|it| (it.extent(), it.length)).collect()),
        });
    }
    list.refusal().map_or_else(|| Ok(passages.swap_remove(chosen)), Err)
}

fn is_list(passage: &Passage, all: &[Passage]) -> bool {
    let Wording { naming, bond, .. } = *passage.wording();
    let is_named = |it: &Passage| {
        it.trust == Trust::Firm && it.wording().naming != Naming::Numbers && it.length > 1
    };
    // Loose numbers amid a list of named rods are drawings of the disks.
    let is_drawing = naming == Naming::Numbers
        && bond < Bond::Directed
        && !passage.is_solved()
        && all.iter().any(|list| is_named(list) && list.touches(passage));
    match passage.trust {
        Trust::Firm | Trust::Broken => !is_drawing,
        // With nothing better, a move that names the spare too is still a move.
        Trust::Chatter => all.len() == 1 && bond == Bond::Directed && passage.refusal().is_none(),
        Trust::Aside => false,
    }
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
    is_like_a_move && list.touches(passage) && !list.fails_before(passage.first_line())
}
