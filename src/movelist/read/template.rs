//! Templates for matching a line without parsing it, made from `--format` or from a line just read.
//! Nearly every line of a long list is read this way.

use std::num::NonZeroU32;
use std::rc::Rc;

use strum::IntoEnumIterator;

use super::find::Found;
use super::mention::{Beside, Mention, Wording};
use super::tokens::{Name, Naming, Token, leading_number, tokens};
use crate::movelist::format::Piece;
use crate::movelist::{Format, RodNames};

pub struct Template {
    pub pieces: Vec<Piece>,
    /// Which of the pieces is the step number.
    step: Option<usize>,
    wording: Rc<Wording>,
}

impl Template {
    /// The templates for `--format`: one per way of naming rods, since a format allows any of them.
    pub fn given(format: &Format) -> Vec<Self> {
        let wording =
            |naming| Rc::new(Wording { naming, beside: Some(Beside::Disk), ..Wording::default() });
        let pieces = format.trimmed_pieces();
        let step = pieces.iter().position(|piece| *piece == Piece::Number);
        let template = |naming| Self { pieces: pieces.clone(), step, wording: wording(naming) };
        Naming::iter().map(template).collect()
    }

    /// Makes a template from a line with one move. Numbers that are not part of the move match any
    /// number.
    pub fn of(line: &str, found: &Found) -> Self {
        let field_at = |at: usize| {
            let mut fields = found.spans.iter().zip([Piece::From, Piece::To, Piece::Disk]);
            fields.find_map(|(span, field)| span.contains(&at).then_some(field))
        };
        let (mut pieces, mut step) = (Vec::new(), None);
        for (at, symbol) in line.char_indices() {
            step = step.or(found.spans[3].contains(&at).then_some(pieces.len()));
            let field = field_at(at).or(symbol.is_ascii_digit().then_some(Piece::Number));
            match (field, pieces.last_mut()) {
                (Some(field), Some(last)) if field == *last => {}
                (Some(field), _) => pieces.push(field),
                (None, Some(Piece::Text(text))) => text.push(symbol),
                (None, _) => pieces.push(Piece::Text(symbol.into())),
            }
        }
        Self { pieces, step, wording: found.mention.wording.clone() }
    }

    pub fn read(&self, mut text: &[u8], line: u64, given: Option<&RodNames>) -> Option<Mention> {
        let (mut rods, mut beside, mut step) = ([0; 2], None, None);
        for (at, piece) in self.pieces.iter().enumerate() {
            let length = match piece {
                Piece::Text(it) => text.starts_with(it.as_bytes()).then_some(it.len())?,
                Piece::Number | Piece::Disk => {
                    let (number, length) = leading_number(text)?;
                    if *piece == Piece::Disk {
                        beside = Some(number.try_into().unwrap_or(u16::MAX));
                    }
                    if self.step == Some(at) {
                        step = NonZeroU32::new(number);
                    }
                    length
                }
                Piece::From | Piece::To => {
                    let (Name(naming, rod), length) =
                        given.map_or_else(|| usual_name(text), |given| Name::given(text, given))?;
                    rods[usize::from(*piece == Piece::To)] = rod;
                    (naming == self.wording.naming).then_some(length)?
                }
            };
            text = &text[length..];
        }
        let wording = text.is_empty().then(|| self.wording.clone())?;
        Some(Mention { line, prose: 0, rods, beside, step, wording })
    }
}

pub fn usual_name(text: &[u8]) -> Option<(Name, usize)> {
    let word = || {
        let word =
            text.split(|byte| !byte.is_ascii_alphabetic()).next().filter(|it| it.len() > 2)?;
        let (tokens, _) = tokens(str::from_utf8(word).ok()?, None);
        match tokens[..] {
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
