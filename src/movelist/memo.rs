//! Remembers what lines meant. A long list is a few hundred lines over and over, but for a running
//! number, so most lines need not be parsed at all.

use std::ops::Range;

use super::RodNames;
use super::reading::Meaning;

const SLOTS: usize = 1 << 12;
const LONGEST_LINE: usize = 160;

pub struct Memo {
    slots: Vec<Option<Box<Entry>>>,
    /// Where the running number began in the last line noted.
    counter_at: Option<usize>,
    /// A long number could be part of a rod's name, so none may be ignored.
    keeps_numbers: bool,
}

struct Entry {
    line: Vec<u8>,
    /// The line's first number of three or more digits. No disk or rod is that large, so the parser
    /// treats all such numbers of one length alike.
    counter: Range<usize>,
    meaning: Meaning,
}

impl Memo {
    pub fn new(names: Option<&RodNames>) -> Self {
        let keeps_numbers =
            names.is_some_and(|names| long_numbers(names.to_string().as_bytes()).next().is_some());
        Self { slots: (0..SLOTS).map(|_| None).collect(), counter_at: None, keeps_numbers }
    }

    pub fn get(&self, line: &[u8]) -> Option<Meaning> {
        let (counter, number) =
            self.counter_at.map_or(Some((0..0, 0)), |at| long_number(line, at))?;
        let (before, after) = (&line[..counter.start], &line[counter.end..]);
        let entry = self.slots[slot(before, after)].as_deref()?;
        let matches = entry.counter == counter
            && entry.line[counter.end..] == *after
            && entry.line.starts_with(before);
        matches.then(|| Meaning { step: entry.meaning.step.map(|_| number), ..entry.meaning })
    }

    /// Notes that `line` held this one move and nothing else.
    pub fn put(&mut self, line: &[u8], meaning: Meaning) {
        if line.len() > LONGEST_LINE {
            return;
        }
        let mut numbers = long_numbers(line).filter(|_| !self.keeps_numbers);
        // A twin would leave it open which of the two is the step number.
        let found = numbers.next().filter(|first| numbers.all(|other| other.1 != first.1));
        if meaning.step.is_none() || meaning.step == found.as_ref().map(|(_, number)| *number) {
            self.counter_at = found.as_ref().map(|(counter, _)| counter.start);
            let counter = found.map_or(0..0, |(counter, _)| counter);
            let slot = slot(&line[..counter.start], &line[counter.end..]);
            self.slots[slot] = Some(Box::new(Entry { line: line.into(), counter, meaning }));
        }
    }
}

fn long_numbers(text: &[u8]) -> impl Iterator<Item = (Range<usize>, u64)> {
    let starts = (0..text.len()).filter(|&at| at == 0 || !text[at - 1].is_ascii_digit());
    starts.filter_map(|at| long_number(text, at))
}

/// The place and value of the digits from `start` on, if they come to 100 or more.
fn long_number(text: &[u8], start: usize) -> Option<(Range<usize>, u64)> {
    let (mut end, mut number) = (start, 0_u64);
    while let Some(digit @ b'0'..=b'9') = text.get(end) {
        (end, number) = (end + 1, number.wrapping_mul(10).wrapping_add((digit - b'0').into()));
    }
    (number >= 100 && end - start < 20).then_some((start..end, number))
}

fn slot(before: &[u8], after: &[u8]) -> usize {
    let stir =
        |hash: u64, word: u64| (hash.rotate_left(26) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let mix = |hash, bytes: &[u8]| {
        let last = match bytes.last_chunk() {
            Some(&word) => u64::from_le_bytes(word),
            None => bytes.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)),
        };
        bytes
            .as_chunks()
            .0
            .iter()
            .fold(stir(hash, last), |hash, &word| stir(hash, u64::from_le_bytes(word)))
    };
    (mix(mix(0, before), after) >> (64 - SLOTS.ilog2())) as usize
}
