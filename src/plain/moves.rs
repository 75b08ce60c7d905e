//! Moves as they are typed: `ac`, `13`, `a c` or `A to C`, and any number to a line.

use super::speech::Speech;
use crate::puzzle::Rod;

const SEPARATORS: [char; 6] = [' ', '\t', ',', ';', '-', '>'];

#[derive(Debug)]
pub struct TypedMoves {
    pub moves: Vec<(Rod, Rod)>,
    /// Why the rest of the line is not moves.
    pub trouble: Option<Speech>,
}

/// `None` unless the line starts with a rod.
pub fn read(line: &str) -> Option<TypedMoves> {
    let mut words = line.split(SEPARATORS).filter(|word| !matches!(*word, "" | "to")).peekable();
    words.peek().and_then(|word| rods_in(word))?;
    let (mut moves, mut from) = (Vec::new(), None);
    let is_whole = words.all(|word| {
        match (from.take(), rods_in(word).as_deref()) {
            (None, Some(&[from, to])) | (Some(from), Some(&[to])) => moves.push((from, to)),
            (None, Some(&[rod])) => from = Some(rod),
            _ => return false,
        }
        true
    });
    let trouble = (!is_whole || from.is_some())
        .then(|| Speech::of("No: a move is two rods, from and to, such as ac."));
    Some(TypedMoves { moves, trouble })
}

pub fn rods_in(word: &str) -> Option<Vec<Rod>> {
    word.chars().map(|letter| Rod::try_from(letter).ok()).collect()
}
