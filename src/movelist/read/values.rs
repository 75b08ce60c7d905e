//! Extracts a line's values: its rod names and numbers, each with any keyword before it, such as
//! `from`. Printed positions, such as `A: [3, 2]`, are left out.

use std::ops::Range;

use itertools::Itertools;

use super::tokens::Naming::{Numbers, Roles, Sides};
use super::tokens::Token::{
    Back, Close, Colon, Disk, From, Label, Mark, Open, Ordinal, RodNoun, Setup, To, Word,
};
use super::tokens::{Name, Token, tokens};
use crate::movelist::RodNames;

/// The most tokens in a printed position, like `[3, 2] [] [1]`: enough for 64 disks and commas.
const LONGEST_PICTURE: usize = 200;

pub struct Scan<'a> {
    pub text: &'a str,
    pub tokens: Vec<Token>,
    pub spans: Vec<Range<usize>>,
    pub values: Vec<Value>,
    /// The text behind the first comment sign, which has no part in the tokens.
    pub comment: Option<&'a str>,
}

#[derive(Clone, Copy, Debug)]
pub struct Value {
    pub name: Name,
    /// The keyword before the value, if any: `From`, `To`, `Back`, `Disk` or `Label`.
    pub cue: Option<Token>,
    /// The value's index among the line's tokens.
    pub at: usize,
}

impl<'a> Scan<'a> {
    pub fn new(text: &'a str, given: Option<&RodNames>) -> Self {
        let (tokens, comment) = tokens(text, given);
        let (mut tokens, spans): (Vec<_>, _) = tokens.into_iter().unzip();
        let is_short = |at: &usize| tokens.len() - at < LONGEST_PICTURE;
        let picture = (0..tokens.len()).filter(is_short).find(|&at| is_position(&tokens[at..]));
        tokens.truncate(picture.unwrap_or(usize::MAX));
        Self { text, values: values(&mut tokens), tokens, spans, comment }
    }

    pub fn written(&self, at: usize) -> &str {
        &self.text[self.spans[at].clone()]
    }

    pub fn between(&self, first: Value, second: Value) -> &[Token] {
        &self.tokens[first.at + 1..second.at]
    }

    /// The words among the tokens at `places`, in lower case, leaving out names and numbers.
    pub fn words(&self, places: Range<usize>) -> impl Iterator<Item = String> {
        let fixed = places.filter(|&at| !matches!(self.tokens[at], Token::Name(_) | Ordinal(_)));
        fixed
            .map(|at| self.written(at).to_lowercase())
            .filter(|word| word.starts_with(char::is_alphabetic))
    }

    /// Whether the line has words, other than those of a picture such as `Rod A: [3, 2]`.
    pub fn is_prose(&self) -> bool {
        let is_drawn =
            |token| matches!(token, Token::Name(_) | RodNoun | Setup | Open | Close | Colon | Mark);
        let is_picture = !self.tokens.is_empty() && self.tokens.iter().copied().all(is_drawn);
        !is_picture && self.text.contains(char::is_alphabetic)
    }

    /// How many disks the line names, as `disk 2` or `d2`, and how many rods after a `from` or `to`.
    pub fn disks_and_rods(&self) -> (usize, usize) {
        let follows_d = |it: &Value| self.text[..self.spans[it.at].start].ends_with(['d', 'D']);
        let is_disk = |it: &&Value| it.cue == Some(Disk) || follows_d(it);
        let is_rod = |it: &&Value| it.has_direction() && !matches!(self.written(it.at), "d" | "D");
        let rods = self.values.iter().filter(|it| is_rod(it) && !is_disk(it));
        (self.values.iter().filter(is_disk).count(), rods.count())
    }

    /// Whether the value is an `a` that may be the English article, as in `a small disk`.
    pub fn could_be_article(&self, Value { at, .. }: Value) -> bool {
        self.written(at) == "a" && matches!(self.tokens.get(at + 1), Some(Word | Disk | RodNoun))
    }
}

impl Value {
    pub fn is_number(&self) -> bool {
        self.name.0 == Numbers
    }

    pub fn has_direction(&self) -> bool {
        matches!(self.cue, Some(From | To | Back))
    }
}

fn values(tokens: &mut [Token]) -> Vec<Value> {
    let mut values = Vec::new();
    let mut is_in_picture = false;
    for at in 0..tokens.len() {
        let (before, rest) = tokens.split_at(at);
        is_in_picture &= is_number(rest[0]) || matches!(rest[0], Colon | Open | Close | Mark);
        let (name, cue) = match (rest, cue(before, rest)) {
            // A word like `source` before a colon is a field name, as in `source: A`, and acts like
            // `from`, `via` or `to`.
            (
                &[Token::Name(Name(Roles, role)), Colon, ..]
                | &[Token::Name(Name(Roles, role)), RodNoun, Colon, ..],
                None,
            ) => {
                tokens[at] = [From, Label, To][role as usize];
                continue;
            }
            (&[Token::Name(name), ..], cue) => (name, cue),
            (&[Ordinal(number), Disk, ..], _) => (Name(Numbers, number), Some(Disk)),
            (&[Ordinal(number), ..], cue) if cue.is_some() || rest.get(1) == Some(&RodNoun) => {
                (Name(Sides, number.wrapping_sub(1)), cue)
            }
            _ => continue,
        };
        let value = Value { name, cue, at };
        is_in_picture |= heads_picture(value, tokens, &values);
        values.extend((!is_in_picture).then_some(value));
    }
    values
}

/// The keyword in front of a value, such as `from` or `disk`, that says what the value is.
fn cue(before: &[Token], rest: &[Token]) -> Option<Token> {
    // Skip the word `rod` and its synonyms, and a bracket round a single value, as in `from(A)`.
    let is_padding =
        |token: Token| token == RodNoun || token == Open && rest.get(1) == Some(&Close);
    let mut backwards = before.iter().rev().copied().filter(|&token| !is_padding(token));
    match (backwards.next()?, backwards.next()) {
        (Colon, Some(cue @ (From | To | Disk | Label)))
        | (Label, Some(cue @ (From | To | Disk))) => Some(cue),
        (cue @ (From | To | Back | Disk | Label), _) => Some(cue),
        // Any one word may stand for `rod`, as in `from spindle A`.
        (Word | Setup | Token::Name(Name(Roles, _)), Some(cue @ (From | To))) => Some(cue),
        _ => None,
    }
}

/// Whether `rod` is followed by a list of the disks on it, as in `A: [3, 2]` or `Peg 0: 3 2`.
fn heads_picture(rod: Value, tokens: &[Token], earlier: &[Value]) -> bool {
    let is_named = !rod.is_number() || tokens[..rod.at].ends_with(&[RodNoun]);
    // In `A C: done`, the rod before the colon is the target of a move.
    let ends_move =
        || earlier.iter().rev().take_while(|value| value.name.0 == rod.name.0).count() % 2 == 1;
    is_named && rod.cue.is_none() && tokens.get(rod.at + 1) == Some(&Colon) && !ends_move()
}

/// Whether `tokens` show a position: three bracketed groups with no repeated number, as in `[3, 2] []
/// [1]`. Three bracketed moves would have to repeat a rod's number.
fn is_position(tokens: &[Token]) -> bool {
    let is_punctuation = |token: &&Token| matches!(token, Open | Close | Mark);
    let mut disks = tokens.iter().filter(|token| !is_punctuation(token));
    tokens[0] == Open
        && tokens.iter().dedup().filter(|&&token| token == Close).count() == 3
        && disks.clone().all(|&token| is_number(token))
        && disks.all_unique()
}

fn is_number(token: Token) -> bool {
    matches!(token, Token::Name(Name(Numbers, _)))
}
