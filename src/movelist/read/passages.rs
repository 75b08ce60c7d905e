//! Gathers a text's mentions into passages.

use super::Job;
use super::mention::{Bond, Found, Mention, Trust, Wording};
use super::passage::{Passage, SAMPLE};
use super::tokens::Naming;

/// Beyond this many, the slightest is forgotten.
const MOST_PASSAGES: usize = 256;
/// A list that has failed is read this much further, in case a better one follows.
const PATIENCE: u64 = 1 << 21;

pub struct Passages<'a> {
    job: &'a Job<'a>,
    /// The one with the latest mention is last.
    passages: Vec<Passage>,
    /// It is decided whether the last one goes on with an earlier list.
    is_placed: bool,
}

impl<'a> Passages<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self { job, passages: Vec::new(), is_placed: true }
    }

    /// A line of several mentions with words in front may well begin a list of its own.
    pub fn add(&mut self, Found { mentions, wording, trust, .. }: Found) {
        let goes_on = |passage: &&mut Passage| match mentions[0].line - passage.last_line {
            _ if (passage.trust == Trust::Broken) != (trust == Trust::Broken) => false,
            0 => true,
            1 => {
                *passage.last_wording() == wording
                    && (mentions.len() == 1 || wording.lead.is_empty())
            }
            _ => false,
        };
        let mut rest = &mentions[..];
        match self.passages.last_mut().filter(goes_on) {
            Some(passage) => passage.trust = passage.trust.max(trust),
            None => {
                self.place();
                self.passages.push(Passage::new(mentions[0], wording, trust, self.job));
                self.is_placed = false;
                rest = &mentions[1..];
            }
        }
        rest.iter().for_each(|&mention| self.push(mention));
    }

    /// Adds a mention to the one list that `--format` picks out.
    pub fn add_for_certain(&mut self, naming: Naming, mention: Mention) {
        match self.passages.first().map(|passage| passage.wording().naming) {
            None => self.add(Found::plain(mention, naming, Trust::Firm)),
            Some(first) if first == naming => self.push(mention),
            Some(_) => self.push(Mention::without_rods(mention.line)),
        }
    }

    /// Adds a mention if it plainly goes on with the last passage, in one of its wordings.
    pub fn resume(&mut self, mention: Mention, wording: &Wording) -> bool {
        let is_next = |passage: &Passage| {
            mention.line == passage.last_line + 1 && passage.last_wording() == wording
        };
        if !self.passages.last().is_some_and(is_next) {
            self.place();
        }
        let goes_on = self.passages.last_mut().is_some_and(|passage| {
            passage.trust == Trust::Firm
                && passage.reaches(mention.line)
                && passage.return_to(wording)
        });
        if goes_on {
            self.push(mention);
        }
        goes_on
    }

    fn push(&mut self, mention: Mention) {
        let Some(passage) = self.passages.last_mut() else { return };
        passage.push(mention, self.job);
        if passage.length == SAMPLE as u64 {
            self.place();
        }
    }

    pub fn wants_more(&self) -> bool {
        self.passages.last().is_none_or(|Passage { trial, length, .. }| {
            let is_full = self.job.keep > 0 && trial.replay.kept.len() == self.job.keep;
            !is_full && length - trial.replay.made < PATIENCE
        })
    }

    /// In the order of their first lines.
    pub fn finish(mut self) -> Vec<Passage> {
        self.place();
        self.passages.iter_mut().for_each(|passage| passage.settle(self.job));
        self.passages.sort_by_key(Passage::first_line);
        self.passages
    }

    /// Joins the last passage to the list that it goes on with, if there is one.
    fn place(&mut self) {
        let was_placed = std::mem::replace(&mut self.is_placed, true);
        let Some(mut next) = self.passages.pop_if(|_| !was_placed) else { return };
        next.settle(self.job);
        if let Some(at) =
            self.forerunner(&next).filter(|&at| self.passages[at].is_continued_by(&next))
        {
            let mut list = self.passages.remove(at);
            list.append(next, self.job);
            next = list;
        } else if self.passages.len() == MOST_PASSAGES {
            let slightest = (0..MOST_PASSAGES)
                .min_by_key(|&at| (self.passages[at].length, self.passages[at].trust));
            self.passages.remove(slightest.unwrap_or(0));
        }
        self.passages.push(next);
    }

    /// The latest passage in the wording of `next`, unless a far longer one has come since. Or
    /// else the latest that names its rods the same way.
    fn forerunner(&self, next: &Passage) -> Option<usize> {
        let is_list = |passage: &Passage| {
            let is_chatty_move =
                passage.trust == Trust::Chatter && passage.wording().bond == Bond::Directed;
            (passage.trust == Trust::Firm || is_chatty_move && passage.touches(next))
                && passage.wording().naming == next.wording().naming
        };
        let outdoes = |passage: &Passage, earlier: &Passage| {
            passage.length > 2 * earlier.length
                && (is_list(passage)
                    || passage.trust == Trust::Firm && earlier.trust != Trust::Firm)
        };
        let is_open = |&at: &usize| {
            !self.passages[at..].iter().any(|passage| outdoes(passage, &self.passages[at]))
        };
        let same = self.passages.iter().rposition(|passage| passage.has(next.wording()));
        same.filter(is_open).or_else(|| self.passages.iter().rposition(is_list))
    }
}
