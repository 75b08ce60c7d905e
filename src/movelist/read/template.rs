//! A line's shape as a template: the one that `--format` gives, or that of a line just read. Nearly
//! every line of a long list is read by matching it.

use super::mention::{Beside, Found, Mention};
use super::tokens::{Name, Naming, Token, tokens};
use crate::movelist::format::Piece;
use crate::movelist::{Format, RodNames};

pub struct Template {
    pub pieces: Vec<Piece>,
    /// What the number in [`Piece::Disk`] is.
    beside: Beside,
}

impl Template {
    pub fn given(format: &Format) -> Self {
        Self { pieces: format.trimmed_pieces(), beside: Beside::Disk }
    }

    /// Of a line that holds one mention. Any other number in it is free to vary.
    pub fn of(line: &str, found: &Found) -> Self {
        let field_at = |at: usize| {
            let mut fields = found.spans.iter().zip([Piece::From, Piece::To, Piece::Disk]);
            fields.find_map(|(span, field)| span.contains(&at).then_some(field))
        };
        let mut pieces = Vec::new();
        for (at, symbol) in line.char_indices() {
            match (
                field_at(at).or(symbol.is_ascii_digit().then_some(Piece::Number)),
                pieces.last_mut(),
            ) {
                (Some(field), Some(last)) if field == *last => {}
                (Some(field), _) => pieces.push(field),
                (None, Some(Piece::Text(text))) => text.push(symbol),
                (None, _) => pieces.push(Piece::Text(symbol.into())),
            }
        }
        Self { pieces, beside: found.mentions[0].beside.map_or(Beside::Disk, |(_, kind)| kind) }
    }

    pub fn read(
        &self,
        mut text: &[u8],
        line: u64,
        given: Option<&RodNames>,
    ) -> Option<(Naming, Mention)> {
        let (mut rods, mut beside) = ([Name(Naming::Abc, 0); 2], None);
        for piece in &self.pieces {
            let length = match piece {
                Piece::Text(literal) => {
                    text.starts_with(literal.as_bytes()).then_some(literal.len())?
                }
                Piece::Number => leading_number(text)?.1,
                Piece::Disk => {
                    let (number, length) = leading_number(text)?;
                    beside = Some((number, self.beside));
                    length
                }
                Piece::From | Piece::To => {
                    let (name, length) =
                        given.map_or_else(|| usual_name(text), |given| Name::given(text, given))?;
                    rods[usize::from(*piece == Piece::To)] = name;
                    length
                }
            };
            text = &text[length..];
        }
        let [from, to] = rods;
        (text.is_empty() && from.0 == to.0)
            .then_some((from.0, Mention { line, rods: [from.1, to.1], beside }))
    }
}

/// The number that `text` starts with, and its length.
fn leading_number(text: &[u8]) -> Option<(u32, usize)> {
    let length = text.iter().take_while(|it| it.is_ascii_digit()).count();
    let append =
        |sum: u32, digit: &u8| sum.saturating_mul(10).saturating_add((digit - b'0').into());
    (length > 0).then(|| (text[..length].iter().fold(0, append), length))
}

/// The name that `text` starts with, and its length.
fn usual_name(text: &[u8]) -> Option<(Name, usize)> {
    let word = || {
        let word = text.split(|it| !it.is_ascii_alphabetic()).next().filter(|it| it.len() > 2)?;
        match tokens(str::from_utf8(word).ok()?, None)[..] {
            [(Token::Name(name), _)] => Some((name, word.len())),
            _ => None,
        }
    };
    match *text.first()? {
        digit @ b'0'..=b'9' => Some((Name(Naming::Numbers, (digit - b'0').into()), 1)),
        letter => word().or_else(|| {
            let is_rod = b"ABCDLMRWXYZ".contains(&letter.to_ascii_uppercase());
            is_rod.then(|| (Name::of_letter(letter), 1))
        }),
    }
}
