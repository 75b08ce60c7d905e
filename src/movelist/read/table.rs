//! Reads moves from a table with a header. Columns may be in any order, and extras are ignored.

use itertools::{Itertools, chain};

use super::template::usual_name;
use super::tokens::{Name, Naming, Token, tokens};
use crate::movelist::RodNames;

#[derive(Clone, Copy, Debug)]
pub struct Columns {
    delimiter: u8,
    /// The indices of the source, target and disk columns.
    places: [Option<usize>; 3],
    count: usize,
    /// Whether the header could be a move between rods named by role, as `source, target` could. If so,
    /// a line like `source, spare` is no row.
    pub could_be_a_move: bool,
}

impl Columns {
    pub fn headed_by(line: &str, given: Option<&RodNames>) -> Option<Self> {
        let line = line.trim_start_matches("# ");
        let delimiter = ",;\t|".bytes().find(|byte| line.as_bytes().contains(byte)).unwrap_or(b' ');
        let words =
            |field| tokens(&String::from_utf8_lossy(field), given).0.into_iter().map(|it| it.0);
        let cells = fields(line.as_bytes(), delimiter);
        let headings = cells.map(|field| words(field).collect_vec()).collect_vec();
        let is_headed = |words: &[Token], names: &[Token]| {
            words.len() <= 3 && words.iter().any(|word| names.contains(word))
        };
        let column = |names: &[Token]| headings.iter().position(|words| is_headed(words, names));
        let role = |number| Token::Name(Name(Naming::Roles, number));
        let [from, to] = [column(&[Token::From, role(0)])?, column(&[Token::To, role(2)])?];
        // In a header parted by spaces, the source and target columns must be next to each other.
        // Otherwise prose such as "from here to there" would be taken for a header.
        let are_well_placed = from != to && (delimiter != b' ' || from.abs_diff(to) == 1);
        let is_value = |token: &Token| matches!(token, Token::Name(Name(naming, _)) if *naming != Naming::Roles);
        let first_words = headings.iter().filter_map(|heading| heading.first());
        let has_values = chain!(&headings[from], &headings[to], first_words).any(is_value);
        let places = [Some(from), Some(to), column(&[Token::Disk])];
        (are_well_placed && !has_values && !line.contains(['(', '['])).then_some(Self {
            delimiter,
            places,
            count: headings.len(),
            could_be_a_move: !headings[from].contains(&Token::From)
                && (delimiter == b' ' || places[2].is_none()),
        })
    }

    /// Writes `row` to `sentence` in the form `4. from A to C disk 1`. Returns whether it is a table row.
    pub fn reword(self, row: &[u8], sentence: &mut Vec<u8>) -> bool {
        let (mut cells, mut step, mut count) = ([&b""[..]; 3], &b""[..], 0);
        for field in fields(row, self.delimiter) {
            if let Some(at) = self.places.iter().position(|&place| place == Some(count)) {
                cells[at] = field.trim_ascii();
            } else if step.is_empty() {
                step = field
                    .split(|byte| !byte.is_ascii_digit())
                    .find(|it| !it.is_empty())
                    .unwrap_or(step);
            }
            count += 1;
        }
        sentence.clear();
        sentence.extend_from_slice(step);
        for (word, cell) in [". from ", " to ", " disk "].into_iter().zip(cells) {
            sentence.extend_from_slice(word.as_bytes());
            sentence.extend_from_slice(cell);
        }
        // In a space-separated table, a missing or extra cell would shift the columns, so reject the
        // row.
        let fits = if self.delimiter == b' ' { count == self.count } else { count > 1 };
        let is_role = || matches!(usual_name(cells[0]), Some((Name(Naming::Roles, _), _)));
        // A position (`[1, 0, 2]`) or a setting (`Poles: A C`) under the header is not a table row.
        let is_picture_or_setting =
            cells.iter().copied().flatten().any(|byte| b"()[]:=".contains(byte));
        let may_be_header =
            self.could_be_a_move || cells[2].first().is_some_and(u8::is_ascii_alphabetic);
        let is_remark = row.starts_with(b"# ") || row.ends_with(b":");
        fits && !(is_picture_or_setting || is_remark || may_be_header && is_role())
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
