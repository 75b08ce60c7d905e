//! The names and numbers in a line, with what the words beside each say of it. Pictures of the rods
//! are left out.

use std::ops::Range;

use super::tokens::Naming::{Numbers, Roles, Sides};
use super::tokens::{Name, Token, tokens};
use crate::movelist::RodNames;

pub struct Scan<'a> {
    text: &'a str,
    pub tokens: Vec<Token>,
    pub spans: Vec<Range<usize>>,
    pub values: Vec<Value>,
}

#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub name: Name,
    pub cue: Option<Cue>,
    /// Its place among the line's tokens.
    pub at: usize,
    /// How many brackets are open.
    pub depth: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    From,
    To,
    /// An arrow from it points back at the value before.
    Back,
    Disk,
    /// It opens the line and has a colon, so it is a step or a disk.
    SetOff,
    Label,
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a str, given: Option<&RodNames>) -> Self {
        let (tokens, spans): (Vec<_>, _) = tokens(text, given).into_iter().unzip();
        Self { text, values: values(&tokens), tokens, spans }
    }

    pub fn written(&self, at: usize) -> &str {
        &self.text[self.spans[at].clone()]
    }

    pub fn between(&self, first: Value, second: Value) -> &[Token] {
        &self.tokens[first.at + 1..second.at]
    }

    /// The text of those tokens that are neither names nor numbers.
    pub fn fixed_text(&self, places: Range<usize>) -> impl Iterator<Item = String> {
        let is_number = |at: usize| matches!(self.tokens[at], Token::Name(Name(Numbers, _)));
        let varies = move |at: usize| {
            is_number(at) || self.values.binary_search_by_key(&at, |it| it.at).is_ok()
        };
        places.filter(move |&at| !varies(at)).map(|at| self.written(at).to_lowercase() + " ")
    }

    pub fn words(&self, places: Range<usize>) -> String {
        self.fixed_text(places).filter(|text| text.starts_with(char::is_alphabetic)).collect()
    }
}

impl Value {
    pub fn is_linked(&self) -> bool {
        matches!(self.cue, Some(Cue::From | Cue::To | Cue::Back))
    }
}

fn values(tokens: &[Token]) -> Vec<Value> {
    let (mut values, mut depth, mut picture_end) = (Vec::<Value>::new(), 0_usize, 0);
    for (at, &token) in tokens.iter().enumerate() {
        let (before, after) = (&tokens[..at], &tokens[at + 1..]);
        if at >= picture_end {
            picture_end = at
                + position_length(&tokens[at..])
                    .or_else(|| rod_length(before, &tokens[at..], &values))
                    .unwrap_or(0);
        }
        let is_first = || values.iter().all(|it| it.cue == Some(Cue::Label));
        let cue = cue(before, after);
        let (name, cue) = match (token, after) {
            _ if at < picture_end => continue,
            (Token::Open | Token::Close, _) => {
                depth = if token == Token::Open { depth + 1 } else { depth.saturating_sub(1) };
                continue;
            }
            // A key, and `Move 1 disk from`.
            (
                Token::Name(Name(Roles, _)),
                [Token::Colon, ..] | [Token::RodNoun, Token::Colon, ..],
            ) if cue.is_none() => continue,
            (Token::Name(Name(Numbers, 1)), [Token::Disk, Token::From | Token::Colon, ..]) => {
                continue;
            }
            (Token::Name(name @ Name(Numbers, _)), [Token::Colon, ..]) if is_first() => {
                (name, cue.or(Some(Cue::SetOff)))
            }
            (Token::Name(name @ Name(Roles, _)), _) if matches!(before, [.., Token::Name(_)]) => {
                (name, None)
            }
            (Token::Name(name), _) => (name, cue),
            (Token::Numbered(number), _) => (Name(Numbers, number), cue.or(Some(Cue::Label))),
            (Token::Ordinal(number), [Token::Disk, ..]) => (Name(Numbers, number), Some(Cue::Disk)),
            (Token::Ordinal(number), _)
                if cue.is_some() || after.starts_with(&[Token::RodNoun]) =>
            {
                (Name(Sides, number.wrapping_sub(1)), cue)
            }
            _ => continue,
        };
        values.push(Value { name, cue, at, depth });
    }
    values
}

fn cue(before: &[Token], after: &[Token]) -> Option<Cue> {
    use Token::{Back, Close, Colon, Disk, From, Label, Open, RodNoun, To, Word};
    let is_padding =
        |token: Token| token == RodNoun || token == Open && after.starts_with(&[Close]);
    let mut telling = before.iter().rev().copied().filter(|&token| !is_padding(token));
    match (telling.next()?, telling.next()) {
        // Any one word may stand for `rod`, as in `from spindle A`.
        (From, _) | (Colon | Word | Token::Name(Name(Roles, _)), Some(From)) => Some(Cue::From),
        (To, _) | (Colon | Word | Token::Name(Name(Roles, _)), Some(To)) => Some(Cue::To),
        (Colon, Some(Token::Name(Name(Roles, role)))) => {
            Some([Cue::From, Cue::Label, Cue::To][role as usize])
        }
        (Back, _) => Some(Cue::Back),
        (Disk, _) | (Colon, Some(Disk)) => Some(Cue::Disk),
        (Label, _) | (Colon, Some(Label)) => Some(Cue::Label),
        _ => None,
    }
}

/// Of a picture such as `A: [3, 2]` `Peg 0: 3 2` or `B has []`, unless its name ends a move.
fn rod_length(before: &[Token], tokens: &[Token], values: &[Value]) -> Option<usize> {
    let (naming, disks) = match tokens {
        [Token::Name(Name(naming, _)), Token::Colon, disks @ ..] => (naming, disks),
        [
            Token::Name(Name(naming, _)),
            Token::Word,
            Token::Open,
            Token::Close | Token::Name(Name(Numbers, _)),
            ..,
        ] => (naming, &tokens[2..]),
        _ => return None,
    };
    let is_picture = match (values.last().and_then(|last| last.cue), cue(before, &[]), naming) {
        (.., Roles) | (Some(Cue::From), ..) | (_, Some(Cue::From | Cue::Back | Cue::Label), _) => {
            false
        }
        (last, Some(Cue::To), _) if last != Some(Cue::To) => false,
        (.., Numbers) => before.ends_with(&[Token::RodNoun]),
        _ => values.iter().filter(|it| it.name.0 == *naming).count() % 2 == 0,
    };
    let is_drawn = |it: &&Token| {
        matches!(it, Token::Name(Name(Numbers, _)) | Token::Open | Token::Close | Token::Mark)
    };
    is_picture.then(|| 2 + disks.iter().take_while(is_drawn).count())
}

/// Of three brackets with no number twice, as in `[3, 2] [] [1]`. Three moves would repeat a rod.
fn position_length(tokens: &[Token]) -> Option<usize> {
    let (mut disks, mut rods) = (0_u128, 0);
    tokens.first().filter(|&&first| first == Token::Open)?;
    for (length, pair) in (2..).zip(tokens.windows(2).take(200)) {
        match *pair {
            [Token::Close, Token::Close | Token::Name(_)] => return None,
            [_, Token::Close] if rods == 2 => return Some(length),
            [_, Token::Close] => rods += 1,
            [_, Token::Name(Name(Numbers, disk @ ..=64))] if disks >> disk & 1 == 0 => {
                disks |= 1 << disk
            }
            [_, Token::Open | Token::Mark] => {}
            _ => return None,
        }
    }
    None
}
