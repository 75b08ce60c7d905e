//! Moves as they are typed: `ac`, `13`, `a c` or `A to C`, and any number to a line.

use itertools::Itertools;

use crate::puzzle::Rod;

const SEPARATORS: [char; 6] = [' ', '\t', ',', ';', '-', '>'];

#[derive(Debug)]
pub struct TypedMoves {
    pub moves: Vec<(Rod, Rod)>,
    /// The whole line was read as moves, with nothing unreadable after them.
    pub is_whole_line: bool,
}

/// `None` unless the line starts with a rod.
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
    // The game says `2 to C` of disk 2, so to take that for rod B would move the wrong disk.
    let may_name_a_disk = from.is_ascii_digit() && !to.is_ascii_digit();
    from.try_into().ok().zip(to.try_into().ok()).filter(|_| !may_name_a_disk)
}
