//! Mentions that follow one another, and where one list of them ends and the next begins.

use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use super::Job;
use super::mention::{Mention, Wording};
use super::reading::{FEW, TELLING, Trial};

pub struct List {
    /// The first ones, of a very long list. The rest only stream through its trial.
    pub mentions: Vec<Mention>,
    /// The commonest.
    pub wording: Rc<Wording>,
    pub trial: Trial,
    pub length: u64,
    pub last_line: u64,
    /// How many lines hold its mentions.
    pub lines: u64,
    /// How far apart those lines usually are.
    stride: u64,
}

impl List {
    pub fn new(mentions: &[Mention], job: &Job) -> Self {
        Self {
            mentions: mentions.to_vec(),
            wording: commonest(mentions),
            trial: Trial::best(mentions, job),
            length: mentions.len() as u64,
            last_line: mentions[mentions.len() - 1].line,
            lines: mentions.iter().map(|it| it.line).dedup().count() as u64,
            stride: stride(mentions),
        }
    }

    /// Divides moves of one family.
    pub fn all_in(mut moves: &[Mention], job: &Job) -> Vec<Self> {
        let mut lists = Vec::new();
        let stride = stride(moves);
        while !moves.is_empty() {
            let whole = Trial::best(moves, job);
            let end = (1..moves.len()).find(|&at| begins_list(moves, at, stride, &whole, job));
            let (list, rest) = moves.split_at(end.unwrap_or(moves.len()));
            lists.push(Self::new(list, job));
            moves = rest;
        }
        lists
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

    /// Whether `line` is inside this, or no further from it than its own lines are from each other.
    pub fn touches(&self, line: u64) -> bool {
        line + self.stride >= self.first_line() && line <= self.last_line + self.stride
    }

    /// Whether a plainly worded move before `line` is illegal, so that the line cannot matter.
    pub fn fails_before(&self, line: u64) -> bool {
        self.wording.is_plain()
            && self.trial.playthrough.illegal.is_some_and(|it| it.place.line < line)
    }
}

pub fn commonest(mentions: &[Mention]) -> Rc<Wording> {
    let counts = mentions.iter().map(|it| &it.wording).counts();
    mentions.iter().map(|it| &it.wording).max_by_key(|it| counts[it]).cloned().unwrap_or_default()
}

fn stride(mentions: &[Mention]) -> u64 {
    let gap = |at: usize| {
        let (first, later) = mentions[at..].split_first()?;
        // Of two wordings that take turns, each comes back after the other.
        let recurs =
            later.iter().take(2).any(|it| it.wording == first.wording && it.line > first.line);
        recurs.then(|| later[0].line - first.line).filter(|&gap| gap > 0)
    };
    (0..mentions.len()).filter_map(gap).min().unwrap_or(1)
}

/// Whether the move `at` is the first of another list. `whole` has played them all as one.
fn begins_list(moves: &[Mention], at: usize, stride: u64, whole: &Trial, job: &Job) -> bool {
    let (before, rest) = moves.split_at(at);
    let gap = rest[0].line - before[at - 1].line;
    let wording = &rest[0].wording;
    // Several moves with words in front, as in `moves = [...]`, are a paragraph of their own.
    let is_paragraph =
        rest.get(1).is_some_and(|it| it.line == rest[0].line) && !wording.lead.is_empty();
    let is_set_apart = gap > stride || gap > 0 && is_paragraph;
    let is_reworded = before.iter().rev().take(TELLING).all(|it| it.wording != *wording);
    let was_solved = whole.playthrough.solved_after == Some(at as u64);
    let fails_here = whole.playthrough.made == at as u64;
    let onward = whole.playthrough.made.saturating_sub(at as u64);
    let starts_over = || {
        let afresh = Trial::best(&rest[..rest.len().min(TELLING)], job).playthrough;
        let is_substantial =
            afresh.made > FEW && (was_solved || 2 * afresh.made > at.min(TELLING) as u64);
        afresh.made > onward && (is_substantial || afresh.verdict().reaches_goal())
    };
    let completes_solution = whole.playthrough.solved_after.is_some_and(|after| after > at as u64);
    let follows_text = gap > 2;
    match (is_set_apart, is_reworded) {
        (false, false) => false,
        (_, true) if was_solved => true,
        (true, true) if !completes_solution => true,
        (true, false) if fails_here && (is_paragraph || was_solved && follows_text) => true,
        _ => starts_over(),
    }
}
