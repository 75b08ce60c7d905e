//! Detects an ellipsis that stands for moves left out of a list.

use itertools::Itertools;

use super::list::List;
use super::mention::{Dots, Kind, Mention};

/// If every two moves have an ellipsis between them, more ellipses than this are taken for drawings.
/// Fewer may mark omitted moves, as in "first ... middle ... last".
const MOST_GAPS: u64 = 3;
const ELLIPSES: [&str; 5] = ["...", ". . .", "…", "⋮", "⋯"];

/// Classifies the line's ellipsis, if any. The line has `moves` moves, starting at byte `first`.
pub fn dots_in(line: &str, moves: usize, first: usize) -> Option<Dots> {
    let (start, ellipsis) =
        ELLIPSES.iter().filter_map(|dots| Some((line.find(dots)?, dots))).min()?;
    // Dots among moves mark a gap, unless every move has its own, as in `Moving A to C... Moving A
    // to B...`.
    let is_amid_moves = line.matches(ellipsis).count() < moves && line[first..].contains(ellipsis);
    let has_words_before = line[..start].contains(char::is_alphabetic);
    Some(if is_amid_moves || !has_words_before { Dots::ForMoves } else { Dots::AfterWords })
}

/// The first line where an ellipsis stands for omitted moves. `others` are mentions not in `list`.
pub fn first_gap<'a>(list: &'a List, others: impl Iterator<Item = &'a Mention>) -> Option<u64> {
    let mut dotted = others.filter(|mention| mention.wording.dots.is_some()).collect_vec();
    // Dots between every two moves may be drawings, such as `...|...`. If so, ignore them.
    let inside = dotted.iter().filter(|it| list.extent().contains(&it.line)).count() as u64;
    let is_regular = inside + 1 >= list.lines && inside > 1;
    if is_regular && (inside > MOST_GAPS || list.trial.is_solved()) {
        dotted.clear();
    }
    dotted.into_iter().chain(&list.mentions).filter(|it| is_gap(it, list)).map(|it| it.line).min()
}

pub fn is_gap(Mention { line, wording, .. }: &Mention, list: &List) -> bool {
    let Some(dots) = wording.dots else { return false };
    // Dots on every move, as in `Moving A to C...` or `1 3 ...`, are only decoration.
    let is_usual = [&list.wording, &list.mentions[0].wording].map(|it| it.dots) == [Some(dots); 2];
    let is_on_every_move = wording.kind == Kind::Move
        && is_usual
        && (dots == Dots::AfterWords || list.length > 1 && list.lines == list.length);
    let is_inside = list.extent().contains(line);
    // Dots count as near the list even with one blank line in between.
    let is_near = (line.saturating_sub(1)..=line + 1).any(|near| list.touches(near));

    match dots {
        _ if is_on_every_move || !is_near => false,
        Dots::ForMoves if is_inside => true,
        // Dots are no gap once the verdict is settled.
        _ if list.trial.is_solved() || list.fails_before(*line) => false,
        Dots::ForMoves => true,
        // `and so on...` is a gap, but `Solving...` before the moves is none.
        Dots::AfterWords => *line >= list.first_line(),
    }
}
