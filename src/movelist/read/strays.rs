//! Finds strays: lines that may or may not be moves of the list, and could change its verdict.

use itertools::Itertools;

use super::list::List;
use super::mention::{Join, Kind, Mention, wording_counts};
use super::trial::FEW;

/// The line number of a stray, if any. `others` are the possible moves left out of `list`.
pub fn first_stray(list: &List, others: &[&Mention]) -> Option<u64> {
    let touching = others.iter().filter(|mention| casts_doubt(mention, list)).map(|it| it.line);
    // Many lines like `Put disk 1 on C` may be the rest of a failing list, however far off.
    let is_unread = |it: &&&Mention| it.wording.kind == Kind::Broken && !list.starts_after(it);
    let unread = others.iter().filter(is_unread).map(|it| it.line).collect_vec();
    let are_many = 3 * unread.len() as u64 > list.length && !list.trial.is_solved();
    touching.chain(unread.into_iter().filter(|_| are_many)).min().or_else(|| odd_one_out(list))
}

/// Whether a mention outside `list` is so near it, and so like a move, that it cannot be ignored.
pub fn casts_doubt(mention @ Mention { line, wording, .. }: &Mention, list: &List) -> bool {
    let is_inside = list.extent().contains(line);
    let is_named_alike = wording.naming == list.wording.naming;
    let is_alike = wording.is_like(&list.wording);
    let could_be_move = match wording.kind {
        Kind::Broken => true,
        // `1 -> 2` or `X Y` looks like a move even in a list whose rods are A, B and C.
        Kind::Move => is_named_alike || wording.is_plain() && wording.join > Join::Worded,
        // A lone `A` or a title (`Move the tower from A to B`) casts doubt only between two moves.
        Kind::Aside => is_named_alike && is_inside,
        Kind::Prose if list.trial.is_solved() => false,
        // `A to C via B` may be a move that a failing list lacks.
        Kind::Prose if wording.join == Join::Directed => is_named_alike && (is_inside || is_alike),
        // `A   B   C`, with nothing else on its line, only labels a drawing.
        Kind::Prose if wording.is_plain() && wording.tail.is_empty() => false,
        Kind::Prose => is_alike && wording.lead == list.wording.lead,
        Kind::Dots => false,
    };
    could_be_move && list.touches(*line) && !list.starts_after(mention) && !list.fails_before(*line)
}

/// The first line in the list that is worded so unlike the rest that it may be prose, such as `That
/// gets us from A to C`.
fn odd_one_out(list: &List) -> Option<u64> {
    // Above rods that are named by role, `source, target` may be a header or the first move.
    let first = &list.mentions[0];
    if first.is_header() && !list.trial.is_legal() && list.trial.made() <= FEW {
        return Some(first.line);
    }
    let counts = wording_counts(&list.mentions);
    let is_odd = |Mention { line, wording, .. }: &&Mention| {
        let is_at_edge = [list.first_line(), list.last_line].contains(line);
        let count = counts[wording];
        let is_rare = count <= 2 && (is_at_edge || 3 * count < list.mentions.len());
        let opens_alike = wording.beside.is_some() && wording.opening() == list.wording.opening();
        let is_prose =
            wording.has_words() && !wording.has_disk() && !wording.is_like(&list.wording);
        // If the list solves the puzzle, a line in its middle must be a real move.
        let could_matter = (is_at_edge || !list.trial.is_solved()) && !list.fails_before(*line);
        is_rare && is_prose && !opens_alike && could_matter
    };
    list.mentions.iter().filter(|it| it.wording != list.wording).find(is_odd).map(|it| it.line)
}
