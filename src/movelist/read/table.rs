//! Rows under a header that names the columns, in any order and among any others.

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
    pub is_by_role: bool,
}

impl Columns {
    pub fn headed_by(line: &str, given: Option<&RodNames>) -> Option<Self> {
        let delimiter =
            b",;\t|".iter().copied().find(|it| line.as_bytes().contains(it)).unwrap_or(b' ');
        let words = |field| {
            tokens(&String::from_utf8_lossy(field), given)
                .into_iter()
                .map(|(token, _)| token)
                .collect()
        };
        let fields: Vec<Vec<Token>> = fields(line.as_bytes(), delimiter).map(words).collect();
        let is_value =
            |it: &Token| matches!(it, Token::Name(Name(naming, _)) if *naming != Naming::Roles);
        let column = |names: &[Token]| {
            let is_named = |field: &Vec<Token>| {
                field.len() <= 3
                    && field.iter().any(|it| names.contains(it))
                    && !field.iter().any(is_value)
            };
            fields
                .iter()
                .position(is_named)
                .filter(|&at| delimiter != b' ' || fields.iter().rposition(is_named) == Some(at))
        };
        let role = |number| Token::Name(Name(Naming::Roles, number));
        let (from, to) = (column(&[Token::From, role(0)])?, column(&[Token::To, role(2)])?);
        // With only spaces to go by, `from here to there` must not pass for a header.
        let are_apart = from != to && (delimiter != b' ' || from.abs_diff(to) == 1);
        let has_values = fields.iter().any(|field| field.first().is_some_and(is_value));
        (are_apart && !has_values && !line.contains(['(', '['])).then_some(Self {
            delimiter,
            disk: column(&[Token::Disk]),
            from,
            to,
            count: fields.len(),
            is_by_role: !fields[from].contains(&Token::From),
        })
    }

    /// Writes a row as a sentence, which is then read like any other. Returns whether it is a row.
    pub fn reword(self, row: &[u8], sentence: &mut Vec<u8>) -> bool {
        let mut cells = [&b""[..]; 3];
        let mut count = 0;
        for field in fields(row, self.delimiter) {
            if let Some(cell) =
                [self.disk, Some(self.from), Some(self.to)].iter().position(|&it| it == Some(count))
            {
                cells[cell] = field.trim_ascii();
            }
            count += 1;
        }
        let [disk, from, to] = cells;
        sentence.clear();
        for part in [b"from ", from, b" to ", to, b" disk ", disk] {
            sentence.extend_from_slice(part);
        }
        count == self.count && !sentence.iter().any(|byte| b"([])".contains(byte))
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
