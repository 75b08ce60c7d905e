//! Parses typed moves, such as `ac`, `13`, `a c` or `A to C`. A line may hold several.

use itertools::Itertools;

use crate::puzzle::Rod;

const SEPARATORS: [char; 6] = [' ', '\t', ',', ';', '-', '>'];

#[derive(Debug)]
pub struct TypedMoves {
    pub moves: Vec<(Rod, Rod)>,
    /// Whether the whole line was read as moves, with nothing unreadable after them.
    pub is_whole_line: bool,
}

/// Reads moves up to the first unreadable one. `None` unless the first word is all rod names.
pub fn read(line: &str) -> Option<TypedMoves> {
    let mut words = line.split(SEPARATORS).filter(|word| !matches!(*word, "" | "to")).peekable();
    words.peek().filter(|word| word.chars().all(|letter| Rod::try_from(letter).is_ok()))?;
    let mut moves = Vec::new();
    while let Some(word) = words.next() {
        let rest = if word.len() == 1 { words.next().unwrap_or_default() } else { "" };
        let Some(step) = one_move(word.chars().chain(rest.chars())) else {
            return Some(TypedMoves { moves, is_whole_line: false });
        };
        moves.push(step);
    }
    Some(TypedMoves { moves, is_whole_line: true })
}

fn one_move(letters: impl Iterator<Item = char>) -> Option<(Rod, Rod)> {
    let (from, to) = letters.collect_tuple()?;
    // Reject a digit and then a letter. In the game's replies `2 to C` means disk 2, so reading the 2
    // as rod B would move the wrong disk.
    let may_name_a_disk = from.is_ascii_digit() && !to.is_ascii_digit();
    from.try_into().ok().zip(to.try_into().ok()).filter(|_| !may_name_a_disk)
}
