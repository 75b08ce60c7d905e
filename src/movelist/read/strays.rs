//! Lines that could change a list's verdict, depending on whether they are moves.

use itertools::Itertools;

use super::list::List;
use super::mention::{Beside, Join, Kind, Mention};
use super::tokens::Naming;

/// `others` are the mentions that the list has left out.
pub fn first_stray(list: &List, others: &[Mention]) -> Option<u64> {
    let doubtful = others.iter().filter(|it| casts_doubt(it, list)).map(|it| it.line).min();
    doubtful.or_else(|| unread_part(list, others)).or_else(|| odd_one_out(list))
}

/// Whether a mention is too close to the list, and too like a move, to be passed over.
pub fn casts_doubt(Mention { line, wording, .. }: &Mention, list: &List) -> bool {
    let is_inside = list.extent().contains(line);
    let is_named_alike = wording.naming == list.wording.naming;
    let looks_alike = wording.is_like(&list.wording);
    let is_like_a_move = match wording.kind {
        Kind::Broken => true,
        Kind::Aside => is_inside && is_named_alike || looks_alike && !list.trial.is_solved(),
        Kind::Prose if list.trial.is_solved() || !is_named_alike => false,
        Kind::Prose if wording.join == Join::Directed => is_inside || looks_alike,
        // A line such as `A   B   C`, with nothing else on it, only labels a drawing.
        Kind::Prose => {
            looks_alike
                && wording.lead == list.wording.lead
                && !(wording.is_plain() && wording.tail.is_empty())
        }
        // As in `Disks: 3, Moves: 1`.
        Kind::Move if is_named_alike && !wording.is_plain() && wording.join == Join::Worded => {
            is_inside || wording.family() == list.wording.family()
        }
        Kind::Move if is_named_alike => true,
        // A prompt or a header, as in `source, target`.
        Kind::Move if wording.naming == Naming::Roles && !is_inside => false,
        Kind::Move => wording.is_plain() && wording.join > Join::Worded,
    };
    is_like_a_move && list.touches(*line) && !list.fails_before(*line)
}

/// A failing list may be only a part of one, whose other lines could not be read.
fn unread_part(list: &List, others: &[Mention]) -> Option<u64> {
    let could_be_part = |Mention { line, wording, .. }: &&Mention| {
        let is_near = wording.naming == list.wording.naming && list.touches(*line);
        match wording.kind {
            Kind::Broken => true,
            Kind::Move => is_near,
            Kind::Prose => is_near && wording.join == Join::Directed,
            Kind::Aside => false,
        }
    };
    let lines = others.iter().filter(could_be_part).map(|it| it.line).collect_vec();
    let are_many = 3 * lines.len() as u64 > list.length;
    lines.into_iter().min().filter(|_| are_many && !list.trial.is_solved())
}

/// A line in a wording of its own may be prose that only happens to name two rods.
fn odd_one_out(list: &List) -> Option<u64> {
    let counts = list.mentions.iter().map(|it| &it.wording).counts();
    let is_odd = |Mention { line, wording, .. }: &&Mention| {
        let is_prose = wording.has_words() && wording.beside != Some(Beside::Disk);
        let is_at_edge = [list.first_line(), list.last_line].contains(line);
        let could_matter = (is_at_edge || !list.trial.is_solved()) && !list.fails_before(*line);
        let is_rare =
            counts[wording] <= 2 && (is_at_edge || 3 * counts[wording] < list.mentions.len());
        wording.naming != list.wording.naming
            || is_rare && is_prose && could_matter && !wording.is_like(&list.wording)
    };
    list.mentions.iter().find(is_odd).map(|it| it.line)
}
