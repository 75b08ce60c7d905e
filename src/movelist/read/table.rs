//! Rows under a header that names the columns, in any order and among any others.

use super::mention::{Found, Trust};
use super::tokens::{Name, Naming, Token, tokens};
use crate::movelist::RodNames;

#[derive(Clone, Copy, Debug)]
pub struct Columns {
    delimiter: u8,
    disk: Option<usize>,
    from: usize,
    to: usize,
    count: usize,
    /// Such a header may be only a move, in a list that names its rods by role.
    is_by_role: bool,
}

impl Columns {
    pub fn headed_by(line: &str, given: Option<&RodNames>) -> Option<Self> {
        let delimiter = ",;\t|".bytes().find(|it| line.as_bytes().contains(it)).unwrap_or(b' ');
        let words =
            |field| tokens(&String::from_utf8_lossy(field), given).into_iter().map(|it| it.0);
        let headings: Vec<Vec<Token>> =
            fields(line.as_bytes(), delimiter).map(|field| words(field).collect()).collect();
        let is_value =
            |it: &Token| matches!(it, Token::Name(Name(naming, _)) if *naming != Naming::Roles);
        let column = |names: &[Token]| {
            let is_named = |heading: &Vec<Token>| {
                heading.len() <= 3
                    && heading.iter().any(|it| names.contains(it))
                    && !heading.iter().any(is_value)
            };
            let first = headings.iter().position(is_named);
            first.filter(|_| delimiter != b' ' || headings.iter().rposition(is_named) == first)
        };
        let role = |number| Token::Name(Name(Naming::Roles, number));
        let from = column(&[Token::From, role(0)])?;
        let to = column(&[Token::To, role(2)])?;
        // With only spaces to go by, `from here to there` must not pass for a header.
        let are_apart = from != to && (delimiter != b' ' || from.abs_diff(to) == 1);
        let has_values = headings.iter().any(|it| it.first().is_some_and(is_value));
        (are_apart && !has_values && !line.contains(['(', '['])).then_some(Self {
            delimiter,
            disk: column(&[Token::Disk]),
            from,
            to,
            count: headings.len(),
            is_by_role: !headings[from].contains(&Token::From),
        })
    }

    /// Writes a row as a sentence, which is then read like any other. Returns whether it is a row.
    pub fn reword(self, row: &[u8], sentence: &mut Vec<u8>) -> bool {
        let [mut disk, mut from, mut to] = [&b""[..]; 3];
        let mut count = 0;
        for field in fields(row, self.delimiter) {
            match count {
                _ if count == self.from => from = field,
                _ if count == self.to => to = field,
                _ if Some(count) == self.disk => disk = field,
                _ => {}
            }
            count += 1;
        }
        sentence.clear();
        for (word, cell) in [("from ", from), (" to ", to), (" disk ", disk)] {
            sentence.extend_from_slice(word.as_bytes());
            sentence.extend_from_slice(cell.trim_ascii());
        }
        let lacks_only_last_cells =
            self.delimiter != b' ' && (self.from.max(self.to) + 1..self.count).contains(&count);
        let is_picture_or_setting =
            sentence.iter().any(|it| matches!(it, b'(' | b')' | b'[' | b']' | b':' | b'='));
        (count == self.count || lacks_only_last_cells)
            && !is_picture_or_setting
            && !row.starts_with(b"# ")
    }

    /// Whether what a reworded row holds was meant as a move of this table.
    pub fn admits(self, found: &Found) -> bool {
        found.trust >= Trust::Broken && !(self.is_by_role && found.wording.naming == Naming::Roles)
    }
}

fn fields(line: &[u8], delimiter: u8) -> impl Iterator<Item = &[u8]> {
    let mut is_quoted = false;
    let ends_field = move |&byte: &u8| {
        is_quoted ^= byte == b'"';
        byte == delimiter && !is_quoted
    };
    line.split(ends_field).filter(move |field| delimiter != b' ' || !field.is_empty())
}
