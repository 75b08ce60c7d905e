//! The names and numbers in a line, with what the words beside each say of it. Pictures of the rods
//! are left out.

use std::ops::Range;

use super::tokens::Naming::{Abc, Numbers, Roles, Sides};
use super::tokens::Token::{
    Back, Close, Colon, Disk, From, Label, Mark, Numbered, Open, Ordinal, RodNoun, To, Word,
};
use super::tokens::{Name, Naming, Token, tokens};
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
    /// It is no part of the move, as in `step 4` or `via 2`.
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
    pub fn naming(&self) -> Naming {
        self.name.0
    }

    pub fn is_number(&self) -> bool {
        self.naming() == Numbers
    }

    pub fn has_direction(&self) -> bool {
        matches!(self.cue, Some(Cue::From | Cue::To | Cue::Back))
    }
}

fn values(tokens: &[Token]) -> Vec<Value> {
    let mut values = Vec::new();
    let (mut at, mut depth) = (0, 0_usize);
    while at < tokens.len() {
        let (before, rest) = tokens.split_at(at);
        if let Some(length) = position_length(rest).or_else(|| rod_length(before, rest, &values)) {
            at += length;
            continue;
        }
        match tokens[at] {
            Open => depth += 1,
            Close => depth = depth.saturating_sub(1),
            _ => {
                let found = meaning(before, rest, &values);
                values.extend(found.map(|(name, cue)| Value { name, cue, at, depth }));
            }
        }
        at += 1;
    }
    values
}

/// Of the first token of `rest`, if that is a value.
fn meaning(before: &[Token], rest: &[Token], earlier: &[Value]) -> Option<(Name, Option<Cue>)> {
    let cue = cue(before, &rest[1..]);
    let opens_line = || earlier.iter().all(|it| it.cue == Some(Cue::Label));
    Some(match *rest {
        // A key, as in `source: A`.
        [Token::Name(Name(Roles, _)), Colon, ..] if cue.is_none() => return None,
        [Token::Name(Name(Roles, _)), RodNoun, Colon, ..] if cue.is_none() => return None,
        // A count, as in `Move 1 disk from A`.
        [Token::Name(Name(Numbers, 1)), Disk, From | Colon, ..] if cue.is_none() => return None,
        // An article, as in `Move a small disk from b`.
        [Token::Name(Name(Abc, 0)), Disk, From, ..]
        | [Token::Name(Name(Abc, 0)), Word, Disk, From, ..]
            if cue.is_none() =>
        {
            return None;
        }
        // The colon of `1: 3, 1: 2` links two rods.
        [Token::Name(name), Colon, _, Mark, _, Colon, ..] => (name, cue),
        [Token::Name(name @ Name(Numbers, _)), Colon, ..] if opens_line() => {
            (name, cue.or(Some(Cue::SetOff)))
        }
        [Token::Name(name @ Name(Roles, _)), ..] if matches!(before, [.., Token::Name(_)]) => {
            (name, None)
        }
        [Token::Name(name), ..] => (name, cue),
        [Numbered(number), ..] => (Name(Numbers, number), cue.or(Some(Cue::Label))),
        [Ordinal(number), Disk, ..] => (Name(Numbers, number), Some(Cue::Disk)),
        [Ordinal(number), ..] if cue.is_some() || rest.get(1) == Some(&RodNoun) => {
            (Name(Sides, number.wrapping_sub(1)), cue)
        }
        _ => return None,
    })
}

/// What the two tokens in front of a value say of it.
fn cue(before: &[Token], after: &[Token]) -> Option<Cue> {
    let is_padding = |it: Token| it == RodNoun || it == Open && after.starts_with(&[Close]);
    let mut backwards = before.iter().rev().copied().filter(|&it| !is_padding(it));
    match (backwards.next()?, backwards.next()) {
        // Any one word may stand for `rod`, as in `from spindle A`.
        (From, _) | (Colon | Word | Token::Name(Name(Roles, _)), Some(From)) => Some(Cue::From),
        (To, _) | (Colon | Word | Token::Name(Name(Roles, _)), Some(To)) => Some(Cue::To),
        (Colon, Some(Token::Name(Name(Roles, 0)))) => Some(Cue::From),
        (Colon, Some(Token::Name(Name(Roles, 2)))) => Some(Cue::To),
        (Back, _) => Some(Cue::Back),
        (Disk, _) | (Colon, Some(Disk)) => Some(Cue::Disk),
        (Label, _) | (Colon, Some(Label | Token::Name(Name(Roles, _)))) => Some(Cue::Label),
        _ => None,
    }
}

/// Of a picture such as `A: [3, 2]`, `Peg 0: 3 2` or `B has []`, unless its name ends a move.
fn rod_length(before: &[Token], rest: &[Token], earlier: &[Value]) -> Option<usize> {
    let [Token::Name(Name(naming, _)), bond, ref disks @ ..] = *rest else { return None };
    if !matches!(
        (bond, disks),
        (Colon, _) | (Word, [Open, Close | Token::Name(Name(Numbers, _)), ..])
    ) {
        return None;
    }
    let last_cue = earlier.last().and_then(|last| last.cue);
    let is_picture = match cue(before, &[]) {
        _ if naming == Roles || last_cue == Some(Cue::From) => false,
        Some(Cue::From | Cue::Back | Cue::Label) => false,
        Some(Cue::To) if last_cue != Some(Cue::To) => false,
        _ if naming == Numbers => before.ends_with(&[RodNoun]),
        // No earlier rod is waiting for its partner.
        _ => earlier.iter().filter(|it| it.naming() == naming).count() % 2 == 0,
    };
    let is_drawn = |it: &&Token| matches!(it, Token::Name(Name(Numbers, _)) | Open | Close | Mark);
    is_picture.then(|| 2 + disks.iter().take_while(is_drawn).count())
}

/// Of three brackets with no number twice, as in `[3, 2] [] [1]`. Three moves would repeat a rod.
fn position_length(rest: &[Token]) -> Option<usize> {
    /// Room for 64 disks and their commas.
    const LONGEST: usize = 200;
    rest.first().filter(|&&first| first == Open)?;
    let (mut disks, mut rods) = (Vec::new(), 0);
    for (length, two) in (2..LONGEST).zip(rest.windows(2)) {
        match *two {
            [Close, Close | Token::Name(_)] => return None,
            [_, Close] if rods == 2 => return Some(length),
            [_, Close] => rods += 1,
            [_, Token::Name(Name(Numbers, disk @ ..=64))] if !disks.contains(&disk) => {
                disks.push(disk)
            }
            [_, Open | Mark] => {}
            _ => return None,
        }
    }
    None
}
