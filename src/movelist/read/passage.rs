//! Mentions that follow one another, and may be the list.

use std::ops::RangeInclusive;

use super::mention::{Beside, Bond, Mention, Trust, Wording};
use super::reading::{FEW, Trial};
use super::{Job, Refusal};

/// A reading is chosen by this many of the first mentions. The rest only stream through it.
pub const SAMPLE: usize = 1 << 16;
const MOST_WORDINGS: usize = 16;

pub struct Passage {
    pub trust: Trust,
    pub sample: Vec<Mention>,
    pub trial: Trial,
    pub length: u64,
    pub last_line: u64,
    /// How many lines hold its mentions.
    pub lines: u64,
    /// The one with the latest mention is last.
    usages: Vec<Usage>,
    /// The least distance from one of its lines to the next.
    stride: Option<u64>,
}

struct Usage {
    wording: Wording,
    first: Mention,
    count: u64,
}

impl Passage {
    pub fn new(first: Mention, wording: Wording, trust: Trust, job: &Job) -> Self {
        let trial = Trial::best(&[first], &wording, job);
        let usages = vec![Usage { wording, first, count: 1 }];
        Self {
            trust,
            sample: vec![first],
            trial,
            length: 1,
            last_line: first.line,
            lines: 1,
            usages,
            stride: None,
        }
    }

    pub fn first_line(&self) -> u64 {
        self.sample[0].line
    }

    pub fn extent(&self) -> RangeInclusive<u64> {
        self.first_line()..=self.last_line
    }

    /// The commonest.
    pub fn wording(&self) -> &Wording {
        self.usages.iter().max_by_key(|it| it.count).map_or(self.last_wording(), |it| &it.wording)
    }

    pub fn last_wording(&self) -> &Wording {
        &self.usages[self.usages.len() - 1].wording
    }

    pub fn has(&self, wording: &Wording) -> bool {
        self.usages.iter().any(|it| it.wording == *wording)
    }

    pub fn is_solved(&self) -> bool {
        self.trial.refusal.is_none() && self.trial.replay.verdict().reaches_goal()
    }

    /// Whether a plainly worded move before `line` is illegal, so that the line cannot matter.
    pub fn fails_before(&self, line: u64) -> bool {
        let illegal = self.trial.replay.illegal;
        self.wording().is_plain() && illegal.is_some_and(|it| it.place.line < line)
    }

    /// Whether `line` is no further past this than its own lines are from each other.
    pub fn reaches(&self, line: u64) -> bool {
        line <= self.last_line + self.stride.unwrap_or(1)
    }

    /// Whether `other` is inside this, or within its reach at either end.
    pub fn touches(&self, other: &Self) -> bool {
        self.reaches(other.first_line())
            && self.first_line() <= other.last_line + self.stride.unwrap_or(1)
    }

    pub fn push(&mut self, mention: Mention, job: &Job) {
        if mention.line > self.last_line {
            self.stride = Some(self.stride.unwrap_or(u64::MAX).min(mention.line - self.last_line));
            self.lines += 1;
        }
        self.last_line = mention.line;
        self.length += 1;
        if let Some(latest) = self.usages.last_mut() {
            latest.count += 1;
        }
        self.trial.play(&mention);
        if self.sample.len() < SAMPLE {
            self.sample.push(mention);
            // Now and then is enough, until the end.
            if self.length.is_power_of_two() {
                self.settle(job);
            }
        }
    }

    /// Brings the reading and its verdict up to date.
    pub fn settle(&mut self, job: &Job) {
        self.trial.replay.audit();
        if self.length == self.sample.len() as u64 {
            self.trial = Trial::best(&self.sample, self.wording(), job);
        }
        // A list may name the spare rod on every line.
        if self.trust == Trust::Chatter
            && self.trial.refusal.is_none()
            && self.length > 1
            && self.wording().bond == Bond::Directed
        {
            self.trust = Trust::Firm;
        }
    }

    /// Whether `next`, which is settled and has one wording, goes on with this list. Across a gap it
    /// has to have a wording of this one's, or else be legal from where this stops.
    pub fn is_continued_by(&self, next: &Self) -> bool {
        let (own, its) = (self.last_wording(), next.wording());
        // How many of its moves are legal from where this stops, and from the start.
        let (onward, afresh) = (self.trial.would_take(&next.sample), next.trial.replay.made);
        let fits_on = onward > afresh || onward == next.length && onward <= FEW;
        match [self.trust, next.trust] {
            [Trust::Firm, Trust::Firm]
                if self.length == 1 && own.has_prompt() && own.is_like(its) =>
            {
                true
            }
            [Trust::Firm, Trust::Firm] => {
                let starts_over = afresh > onward && self.could_give_way_to(next);
                let is_one_line_off = next.first_line() == self.last_line + 2;
                let bridges_gap = if self.is_solved() {
                    self.has(its) && (fits_on || is_one_line_off)
                } else {
                    self.has(its) || fits_on
                };
                !starts_over && own.is_kin(its) && (self.touches(next) || bridges_gap)
            }
            [Trust::Aside, _] | [_, Trust::Aside] => false,
            _ => self.has(its) || own.is_like(its) && self.touches(next) && fits_on,
        }
    }

    /// Whether `next` is enough of a list to be a new one, and is somehow set off from this.
    fn could_give_way_to(&self, next: &Self) -> bool {
        let (own, its) = (self.last_wording(), next.wording());
        let legal = next.trial.replay.made;
        let is_whole = next.is_solved() || legal == SAMPLE as u64;
        let begins_well =
            legal > FEW || legal > self.length || next.lines == 1 && next.length > FEW;
        let is_substantial = begins_well && (self.is_solved() || 2 * next.length > self.length);
        // A prompt or a comment does not part a list, but `Goal: A -> C` may be a title.
        let is_next_line = self.touches(next)
            && own.is_like(its)
            && next.lines == next.length
            && (own.lead == its.lead || !its.lead.is_empty());
        (is_whole || is_substantial) && !is_next_line
    }

    /// Makes `wording` that of the mentions to come, if it is one of this passage's.
    pub fn return_to(&mut self, wording: &Wording) -> bool {
        let known = self.usages.iter().rposition(|it| it.wording == *wording);
        known.inspect(|&at| self.usages[at..].rotate_left(1)).is_some()
    }

    pub fn append(&mut self, mut next: Self, job: &Job) {
        if !self.return_to(next.wording()) {
            self.usages.truncate(MOST_WORDINGS);
            self.usages.push(Usage { count: 0, ..next.usages.remove(0) });
        }
        self.trust = self.trust.max(next.trust);
        next.sample.into_iter().for_each(|mention| self.push(mention, job));
    }

    pub fn refusal(&self) -> Option<Refusal> {
        let broken = (self.trust == Trust::Broken).then_some(self.first_line());
        let doubtful = self.usages.iter().find(|it| self.is_doubtful(it)).map(|it| it.first.line);
        broken.or(doubtful).map(Refusal::Stray).or_else(|| self.trial.refusal.clone())
    }

    /// A line in a wording of its own may be prose that only happens to name two rods.
    fn is_doubtful(&self, Usage { wording, first, count }: &Usage) -> bool {
        let is_at_edge = [self.first_line(), self.last_line].contains(&first.line);
        let has_words = !(wording.lead.is_empty() && wording.tail.is_empty());
        let has_disk =
            first.names_disk() || matches!(first.beside, Some((_, Beside::Bare))) && !is_at_edge;
        let is_odd = has_words && !wording.is_like(self.wording()) && !has_disk;
        let is_illegal =
            self.trial.replay.illegal.is_some_and(|it| it.place.line.abs_diff(first.line) <= FEW);
        let runs_on = wording.tail.split(' ').count() > self.wording().tail.split(' ').count() + 2;
        let is_rare = *count <= FEW && self.usages.iter().any(|it| 2 * it.count >= self.length);
        is_rare
            && !self.fails_before(first.line)
            && (is_odd && (is_at_edge || !self.is_solved()) || runs_on && is_at_edge && is_illegal)
    }
}
