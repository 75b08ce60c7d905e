//! Remembers what lines meant. A long list is a few hundred lines over and over, but for a step
//! number, so most lines need not be parsed at all.

use std::ops::Range;

use super::RodNames;
use super::clause::Clause;

const SLOTS: usize = 1 << 12;
const LONGEST_LINE: usize = 160;

pub struct Memo {
    slots: Vec<Option<Box<Entry>>>,
    /// A long number could be part of a rod's name, so none may be ignored.
    keeps_numbers: bool,
}

#[derive(Clone)]
struct Entry {
    line: Box<[u8]>,
    counter: Range<usize>,
    clause: Clause,
}

/// A line, split around its step number.
pub struct Key<'a> {
    line: &'a [u8],
    /// The one number of three or more digits. No disk or rod is that large, so the parser treats
    /// all such numbers of one length alike.
    counter: Range<usize>,
    slot: usize,
}

impl Memo {
    pub fn new(names: Option<&RodNames>) -> Self {
        let has_long_number =
            |names: &RodNames| long_number(names.to_string().as_bytes()).is_some();
        Self { slots: vec![None; SLOTS], keeps_numbers: names.is_some_and(has_long_number) }
    }

    pub fn key<'a>(&self, line: &'a [u8]) -> Key<'a> {
        let line = if line.len() <= LONGEST_LINE { line } else { &[] };
        let counter = long_number(line).filter(|_| !self.keeps_numbers).unwrap_or(0..0);
        let hash = mix(mix(0, &line[..counter.start]), &line[counter.end..]);
        Key { line, counter, slot: (hash >> (64 - SLOTS.ilog2())) as usize }
    }

    pub fn get(&self, key: &Key) -> Option<Clause> {
        let Entry { line, counter, clause } = self.slots[key.slot].as_deref()?;
        let matches = *counter == key.counter
            && line[counter.end..] == key.line[counter.end..]
            && line[..counter.start] == key.line[..counter.start];
        let mut clause = matches.then_some(*clause)?;
        if let Some(extra) = &mut clause.extra
            && extra.number >= 100
            && !counter.is_empty()
        {
            let digits = key.line[counter.clone()].iter();
            extra.number = digits.fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
        }
        Some(clause)
    }

    /// Notes that the line of `key` held this one move and nothing else.
    pub fn put(&mut self, key: Key, clause: Clause) {
        // A large extra is replaced on the way out, so it has to be the counter and no other number.
        let extra = clause.extra.map_or(0, |extra| extra.number);
        let is_counter = || {
            key.line[key.counter.clone()] == *extra.to_string().as_bytes()
                && long_number(&key.line[key.counter.end..]).is_none()
        };
        let is_clear = key.counter.is_empty() || extra < 100 || is_counter();
        if !key.line.is_empty() && is_clear {
            self.slots[key.slot] =
                Some(Box::new(Entry { line: key.line.into(), counter: key.counter, clause }));
        }
    }
}

/// The first run of 3 to 19 digits that does not start with 0.
fn long_number(text: &[u8]) -> Option<Range<usize>> {
    let mut at = 0;
    loop {
        let start = at + text[at..].iter().position(u8::is_ascii_digit)?;
        at = start + text[start..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        if (3..20).contains(&(at - start)) && text[start] != b'0' {
            return Some(start..at);
        }
    }
}

fn mix(hash: u64, bytes: &[u8]) -> u64 {
    let stir =
        |hash: u64, word: u64| (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let (words, rest) = bytes.as_chunks();
    let last = rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte));
    stir(words.iter().fold(hash, |hash, &word| stir(hash, u64::from_le_bytes(word))), last)
}
