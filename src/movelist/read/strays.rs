//! Finds strays: lines that may or may not be moves of the list, and could change its verdict.

use itertools::Itertools;

use super::list::List;
use super::mention::{Join, Kind, Mention, Wording, wording_counts};
use super::tokens::Naming;

/// The line number of a stray, if any. `others` are the possible moves left out of `list`.
pub fn first_stray(list: &List, others: &[Mention]) -> Option<u64> {
    let doubtful = others
        .iter()
        .filter(|mention| casts_doubt(mention, list))
        .map(|mention| mention.line)
        .min();
    doubtful.or_else(|| unread_part(list, others)).or_else(|| odd_one_out(list))
}

/// Whether a mention outside `list` is so near it, and so like a move, that it cannot be ignored.
pub fn casts_doubt(Mention { line, wording, .. }: &Mention, list: &List) -> bool {
    let is_inside = list.extent().contains(line);
    let could_be_move = match wording.kind {
        Kind::Broken => true,
        // A lone `A` or a title (`Move the tower from A to B`) casts doubt only between two moves.
        Kind::Aside => is_inside && wording.naming == list.wording.naming,
        Kind::Prose => prose_could_be_move(wording, is_inside, list),
        Kind::Move => pair_could_be_move(wording, is_inside, list),
        Kind::Dots => false,
    };
    could_be_move && list.touches(*line) && !list.fails_before(*line)
}

/// Whether a line classed as prose, such as `A to C via B`, could still be one of the list's moves.
/// Always false if the list already solves the puzzle.
fn prose_could_be_move(wording: &Wording, is_inside: bool, list: &List) -> bool {
    let is_alike = wording.is_like(&list.wording);
    let is_move_like = if wording.join == Join::Directed {
        // A line like `A to C via B` may be a move if it is inside the list or worded like it.
        is_inside || is_alike
    } else {
        // `A   B   C`, with nothing else on its line, only labels a drawing.
        let is_label = wording.is_plain() && wording.tail.is_empty();
        is_alike && wording.lead == list.wording.lead && !is_label
    };
    is_move_like && wording.naming == list.wording.naming && !list.trial.is_solved()
}

/// Whether a line with two rods, worded otherwise than the list, could still be one of its moves.
fn pair_could_be_move(wording: &Wording, is_inside: bool, list: &List) -> bool {
    // Outside the list, a line like `source, target` is a prompt or a header.
    let is_heading = wording.naming == Naming::Roles && !is_inside;
    // `1 -> 2` or `X Y` looks like a move even in a list whose rods are A, B and C.
    let is_evident = wording.is_plain() && wording.join > Join::Worded;
    wording.naming == list.wording.naming || is_evident && !is_heading
}

/// The first move-like line left out of `list`, if many were left out and `list` does not solve the
/// puzzle. That happens when, for example, every other line is like `Put disk 1 on C`.
fn unread_part(list: &List, others: &[Mention]) -> Option<u64> {
    let could_be_part = |Mention { line, wording, .. }: &&Mention| {
        let is_near = wording.naming == list.wording.naming && list.touches(*line);
        match wording.kind {
            Kind::Broken => true,
            Kind::Move => is_near,
            Kind::Prose => is_near && wording.join == Join::Directed,
            Kind::Aside | Kind::Dots => false,
        }
    };
    let lines = others.iter().filter(could_be_part).map(|mention| mention.line).collect_vec();
    let are_many = 3 * lines.len() as u64 > list.length;
    lines.into_iter().min().filter(|_| are_many && !list.trial.is_solved())
}

/// The first line in the list that is worded so unlike the rest that it may be prose, such as `That
/// gets us from A to C`.
fn odd_one_out(list: &List) -> Option<u64> {
    let counts = wording_counts(&list.mentions);
    let is_odd = |Mention { line, wording, .. }: &&Mention| {
        let is_at_edge = [list.first_line(), list.last_line].contains(line);
        let is_rare =
            counts[wording] <= 2 && (is_at_edge || 3 * counts[wording] < list.mentions.len());
        let opens_alike = wording.beside.is_some() && wording.opening() == list.wording.opening();
        let is_prose = wording.has_words()
            && !wording.has_disk()
            && !wording.is_like(&list.wording)
            && !opens_alike;
        // If the list solves the puzzle, a line in its middle must be a real move.
        let could_matter = (is_at_edge || !list.trial.is_solved()) && !list.fails_before(*line);
        wording.naming != list.wording.naming || is_rare && is_prose && could_matter
    };
    list.mentions
        .iter()
        .filter(|mention| mention.wording != list.wording)
        .find(is_odd)
        .map(|mention| mention.line)
}
