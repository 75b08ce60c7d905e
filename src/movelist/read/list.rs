//! A list of moves found in the text, with its extent and the result of playing it.

use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use super::Job;
use super::guess::likeliest_trial;
use super::mention::{Mention, Wording, commonest};
use super::trial::Trial;

pub struct List {
    /// The list's mentions. Of a very long list only the opening ones are kept, and the rest are
    /// played in `trial` and dropped.
    pub mentions: Vec<Mention>,
    /// The commonest wording among the mentions.
    pub wording: Rc<Wording>,
    pub trial: Trial,
    pub length: u64,
    pub last_line: u64,
    /// How many lines of the text contain the list's moves.
    pub lines: u64,
    /// Whether the list has more moves than are kept in `mentions`.
    pub is_cut_short: bool,
    /// The least distance, in lines, from one move to the next. See [`stride`].
    stride: u64,
}

impl List {
    pub fn new(mentions: Vec<Mention>, job: &Job) -> Self {
        Self {
            wording: commonest(&mentions),
            trial: likeliest_trial(&mentions, job),
            length: mentions.len() as u64,
            last_line: mentions[mentions.len() - 1].line,
            lines: mentions.iter().map(|mention| mention.line).dedup().count() as u64,
            is_cut_short: false,
            stride: stride(&mentions),
            mentions,
        }
    }

    pub fn cut_short(self) -> Self {
        Self { is_cut_short: true, ..self }
    }

    pub fn push(&mut self, mention: &Mention) {
        self.lines += u64::from(mention.line > self.last_line);
        self.last_line = mention.line;
        self.length += 1;
        self.trial.play(mention);
    }

    pub fn first_line(&self) -> u64 {
        self.mentions[0].line
    }

    pub fn extent(&self) -> RangeInclusive<u64> {
        self.first_line()..=self.last_line
    }

    /// Whether `line` is inside the list, or no more than `stride` lines before or after it.
    pub fn touches(&self, line: u64) -> bool {
        line + self.stride >= self.first_line() && line <= self.last_line + self.stride
    }

    /// Whether a move before `line` is illegal, so that the line cannot matter.
    pub fn fails_before(&self, line: u64) -> bool {
        self.trial.playthrough.illegal.is_some_and(|illegal| illegal.place.line < line)
    }
}

/// The least distance in lines from one move to the next: 2 for a double-spaced list. Only moves whose
/// wording recurs are measured. If there are none, it is 1.
pub fn stride(mentions: &[Mention]) -> u64 {
    let gap = |at: usize| {
        let (first, later) = mentions[at..].split_first()?;
        // Look two moves ahead, so that alternating wordings both count as recurring.
        let recurs = later
            .iter()
            .take(2)
            .any(|other| other.wording == first.wording && other.line > first.line);
        recurs.then(|| later[0].line - first.line).filter(|&gap| gap > 0)
    };
    (0..mentions.len()).filter_map(gap).min().unwrap_or(1)
}
