//! Rows under a header that names the columns, in any order and among any others.

use super::RodNames;
use super::clause::{Clause, End};
use super::tokens::{Token, Tokens, Word};

#[derive(Clone, Copy, Debug)]
pub struct Columns {
    delimiter: u8,
    from: usize,
    to: usize,
    disk: Option<usize>,
}

impl Columns {
    /// The table that `line` is the header of, if it is one.
    pub fn headed_by(line: &[u8], names: Option<&RodNames>) -> Option<Self> {
        let delimiter = b",;\t|".iter().copied().find(|mark| line.contains(mark)).unwrap_or(b' ');
        let (mut from, mut to, mut disk) = (None, None, None);
        for (column, field) in fields(line, delimiter).enumerate() {
            let mut role = None;
            // `solve` heads its first column `n`, whatever the rods are called.
            for token in Tokens::new(field, names.filter(|_| field != b"n")) {
                match token {
                    Token::Word(
                        word @ (Word::From | Word::Source | Word::To | Word::Target | Word::Disk),
                    ) => {
                        role = role.or(Some(word));
                    }
                    Token::Rod(_) | Token::Number(_) => return None,
                    _ => {}
                }
            }
            match role {
                Some(Word::From | Word::Source) => from = from.or(Some(column)),
                Some(Word::To | Word::Target) => to = to.or(Some(column)),
                Some(_) => disk = disk.or(Some(column)),
                None => {}
            }
        }
        // With only spaces to go by, `from here to there` must not pass for a header.
        let (from, to) =
            from.zip(to).filter(|(from, to)| delimiter != b' ' || from.abs_diff(*to) == 1)?;
        Some(Self { delimiter, from, to, disk })
    }

    /// `None` unless each column that matters holds exactly one value.
    pub fn row(self, line: &[u8], names: Option<&RodNames>) -> Option<Clause> {
        let value = |field| {
            let mut values = Tokens::new(field, names).filter_map(|token| match token {
                Token::Number(number) => Some(End::Number(number)),
                Token::Rod(rod) => Some(End::Rod(rod)),
                Token::Mark(_) | Token::Word(Word::RodNoun | Word::Disk) => None,
                _ => Some(End::Unknown),
            });
            values.next().filter(|_| values.next().is_none())
        };
        let (mut from, mut to, mut disk) = (None, None, None);
        for (column, field) in fields(line, self.delimiter).enumerate() {
            match column {
                _ if column == self.from => from = value(field),
                _ if column == self.to => to = value(field),
                _ if Some(column) == self.disk => disk = value(field),
                _ => {}
            }
        }
        let disk = match disk {
            Some(End::Number(number)) => Some(number),
            None if self.disk.is_none() => None,
            _ => return None,
        };
        let (from, to) = from.zip(to).filter(|&ends| ends != (End::Unknown, End::Unknown))?;
        Some(Clause { from, to, disk, extra: None, bare: false })
    }
}

fn fields(line: &[u8], delimiter: u8) -> impl Iterator<Item = &[u8]> {
    let mut quoted = false;
    let ends_field = move |&byte: &u8| {
        quoted ^= byte == b'"';
        byte == delimiter && !quoted
    };
    line.split(ends_field).filter(move |field| delimiter != b' ' || !field.is_empty())
}
