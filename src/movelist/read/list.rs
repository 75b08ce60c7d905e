//! A list of moves found in the text, with its extent and the result of playing it.

use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::rc::Rc;

use itertools::Itertools;

use super::Job;
use super::guess::likeliest_trial;
use super::mention::{Kind, Mention, Wording, commonest};
use super::reading::{Reading, Third};
use super::trial::{FEW, TELLING, Trial};

pub struct List {
    /// Of a very long list only the opening ones are kept. The rest are played in `trial` and dropped.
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
    /// The step number that is due next, if the moves have them.
    pub next_step: Option<NonZeroU32>,
    /// The first line beyond `mentions` that is out of step.
    pub jump: Option<u64>,
    /// What to add to the report's `Read as`, if not every move was taken as written.
    pub mend: &'static str,
    /// The least distance, in lines, from one move to the next. See [`stride`].
    pub stride: u64,
}

impl List {
    pub fn new(mentions: Vec<Mention>, job: &Job) -> Self {
        let (last, trial) = (&mentions[mentions.len() - 1], likeliest_trial(&mentions, job));
        Self {
            wording: commonest(&mentions),
            next_step: last.next_step().filter(|_| is_numbered(&mentions, trial.reading)),
            jump: None,
            trial,
            mend: "",
            length: mentions.len() as u64,
            last_line: last.line,
            lines: mentions.iter().map(|mention| mention.line).dedup().count() as u64,
            is_cut_short: false,
            stride: stride(&mentions),
            mentions,
        }
    }

    pub fn push(&mut self, mention: &Mention) {
        self.lines += u64::from(mention.line > self.last_line);
        self.last_line = mention.line;
        self.length += 1;
        if self.next_step.is_some() && mention.step != self.next_step {
            self.jump.get_or_insert(mention.line);
        }
        self.next_step = self.next_step.and(mention.next_step());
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

    /// Whether `mention` stands apart before the list. Legal moves show where a list starts, so only a
    /// move that keeps the list's own spacing can still belong to it.
    pub fn starts_after(&self, Mention { line, prose, wording, .. }: &Mention) -> bool {
        let first = &self.mentions[0];
        let is_in_step = line + self.stride == first.line && *prose == first.prose;
        let is_a_move = wording.kind == Kind::Move && (wording.is_labelled || !wording.has_words());
        let is_sure = self.trial.made() > FEW || self.trial.is_solved();
        is_sure && line + 1 < first.line && !(is_in_step && is_a_move)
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
        let is_again = |it: &Mention| it.wording == first.wording && it.line > first.line;
        let recurs = later.iter().take(2).any(is_again);
        recurs.then(|| later[0].line - first.line).filter(|&gap| gap > 0)
    };
    (0..mentions.len()).filter_map(gap).min().unwrap_or(1)
}

/// Whether the first moves have step numbers: most count on from the one before, or they start at 1
/// and never fall or never repeat.
pub fn is_numbered(moves: &[Mention], reading: Reading) -> bool {
    let is_alike = |mention: &&Mention| mention.wording.is_like(&moves[0].wording);
    let moves = moves.iter().take(TELLING).filter(is_alike).collect_vec();
    let steps = || moves.iter().map(|mention| mention.step.map(NonZeroU32::get));
    let disks = moves.iter().map(|mention| mention.beside.map(u32::from));
    let may_be_disks = reading.order.third == Third::Disk && !moves[0].wording.has_disk();
    let are_disks = may_be_disks && steps().zip(disks).take(4).all(|(step, disk)| step == disk);
    let in_turn = moves.windows(2).filter(|two| two[1].follows(two[0])).count();
    let rise = steps().next() == Some(Some(1)) && (steps().is_sorted() || steps().all_unique());
    !are_disks && (2 * in_turn >= moves.len() || rise && !steps().all_equal())
}
