//! Reads moves from a table with a header. Columns may be in any order, and extras are ignored.

use itertools::Itertools;

use super::template::usual_name;
use super::tokens::{Name, Naming, Token, tokens};
use crate::movelist::RodNames;

#[derive(Clone, Copy, Debug)]
pub struct Columns {
    delimiter: u8,
    /// The indices of the source, target and disk columns.
    places: [Option<usize>; 3],
    count: usize,
    /// Whether the header says `source` or similar, and not `from`. If so, a row like `source,spare` is
    /// not read as a table row, as the "header" may be a move between rods with those names.
    is_by_role: bool,
}

impl Columns {
    pub fn headed_by(line: &str, given: Option<&RodNames>) -> Option<Self> {
        let line = line.trim_start_matches("# ");
        let delimiter = ",;\t|".bytes().find(|byte| line.as_bytes().contains(byte)).unwrap_or(b' ');
        let words = |field| {
            tokens(&String::from_utf8_lossy(field), given).into_iter().map(|spanned| spanned.0)
        };
        let headings = fields(line.as_bytes(), delimiter)
            .map(|field| words(field).collect_vec())
            .collect_vec();
        let column = |names: &[Token]| {
            headings
                .iter()
                .position(|words| words.len() <= 3 && words.iter().any(|word| names.contains(word)))
        };
        let role = |number| Token::Name(Name(Naming::Roles, number));
        let [from, to] = [column(&[Token::From, role(0)])?, column(&[Token::To, role(2)])?];
        // In a header parted by spaces, the source and target columns must be next to each other.
        // Otherwise prose such as "from here to there" would be taken for a header.
        let are_well_placed = from != to && (delimiter != b' ' || from.abs_diff(to) == 1);
        let is_value = |token: &Token| matches!(token, Token::Name(Name(naming, _)) if *naming != Naming::Roles);
        let has_values = headings[from]
            .iter()
            .chain(&headings[to])
            .chain(headings.iter().filter_map(|heading| heading.first()))
            .any(is_value);
        let places = [Some(from), Some(to), column(&[Token::Disk])];
        (are_well_placed && !has_values && !line.contains(['(', '['])).then_some(Self {
            delimiter,
            places,
            count: headings.len(),
            is_by_role: !headings[from].contains(&Token::From),
        })
    }

    /// Writes `row` to `sentence` in the form `from A to C disk 1`. Returns whether it is a table row.
    pub fn reword(self, row: &[u8], sentence: &mut Vec<u8>) -> bool {
        let (mut cells, mut count) = ([&b""[..]; 3], 0);
        for field in fields(row, self.delimiter) {
            if let Some(at) = self.places.iter().position(|&place| place == Some(count)) {
                cells[at] = field.trim_ascii();
            }
            count += 1;
        }
        sentence.clear();
        for (word, cell) in ["from ", " to ", " disk "].into_iter().zip(cells) {
            sentence.extend_from_slice(word.as_bytes());
            sentence.extend_from_slice(cell);
        }
        // In a space-separated table, a missing or extra cell would shift the columns, so reject the
        // row.
        let fits = if self.delimiter == b' ' { count == self.count } else { count > 1 };
        let is_role = matches!(usual_name(cells[0]), Some((Name(Naming::Roles, _), _)));
        // A position (`[1, 0, 2]`) or a setting (`Poles: A C`) under the header is not a table row.
        let is_picture_or_setting = sentence.iter().any(|byte| b"()[]:=".contains(byte));
        let is_other =
            is_picture_or_setting || row.starts_with(b"# ") || self.is_by_role && is_role;
        fits && !is_other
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
