//! Gathers a text's records into runs.

use super::Job;
use super::record::{Found, Link, Record, Standing, Wording};
use super::run::{Run, SAMPLE};
use super::tokens::Naming;

/// Beyond this many, the slightest is forgotten.
const MOST_RUNS: usize = 256;
/// A list that has failed is read this much further, in case a better one follows.
const PATIENCE: u64 = 1 << 21;

pub struct Runs<'a> {
    job: &'a Job<'a>,
    /// The one with the latest record is last.
    runs: Vec<Run>,
    /// It is decided whether the last one goes on with an earlier list.
    is_placed: bool,
}

impl<'a> Runs<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self { job, runs: Vec::new(), is_placed: true }
    }

    /// A line of several records with words in front may well begin a list of its own.
    pub fn add(&mut self, Found { records, wording, standing, .. }: Found) {
        let goes_on = |run: &&mut Run| match records[0].line - run.last_line {
            _ if (run.standing == Standing::Broken) != (standing == Standing::Broken) => false,
            0 => true,
            1 => *run.last_wording() == wording && (records.len() == 1 || wording.lead.is_empty()),
            _ => false,
        };
        let mut rest = &records[..];
        match self.runs.last_mut().filter(goes_on) {
            Some(run) => run.standing = run.standing.max(standing),
            None => {
                self.place();
                self.runs.push(Run::new(records[0], wording, standing, self.job));
                self.is_placed = false;
                rest = &records[1..];
            }
        }
        rest.iter().for_each(|&record| self.push(record));
    }

    /// Adds a record to the one list that `--format` picks out.
    pub fn add_for_certain(&mut self, naming: Naming, record: Record) {
        match self.runs.first().map(|run| run.wording().naming) {
            None => self.add(Found::plain(record, naming, Standing::Firm)),
            Some(first) if first == naming => self.push(record),
            Some(_) => self.push(Record::without_rods(record.line)),
        }
    }

    /// Adds a record if it plainly goes on with the last run, in one of that run's wordings.
    pub fn resume(&mut self, record: Record, wording: &Wording) -> bool {
        let is_next = |run: &Run| record.line == run.last_line + 1 && run.last_wording() == wording;
        if !self.runs.last().is_some_and(is_next) {
            self.place();
        }
        let goes_on = self.runs.last_mut().is_some_and(|run| {
            run.standing == Standing::Firm && run.reaches(record.line) && run.return_to(wording)
        });
        if goes_on {
            self.push(record);
        }
        goes_on
    }

    fn push(&mut self, record: Record) {
        let Some(run) = self.runs.last_mut() else { return };
        run.push(record, self.job);
        if run.length == SAMPLE as u64 {
            self.place();
        }
    }

    pub fn wants_more(&self) -> bool {
        self.runs.last().is_none_or(|Run { attempt, length, .. }| {
            let is_full = self.job.keep > 0 && attempt.replay.kept.len() == self.job.keep;
            !is_full && length - attempt.replay.made < PATIENCE
        })
    }

    /// In the order of their first lines.
    pub fn finish(mut self) -> Vec<Run> {
        self.place();
        self.runs.iter_mut().for_each(|run| run.settle(self.job));
        self.runs.sort_by_key(Run::first_line);
        self.runs
    }

    /// Joins the last run to the list that it goes on with, if there is one.
    fn place(&mut self) {
        let was_placed = std::mem::replace(&mut self.is_placed, true);
        let Some(mut next) = self.runs.pop_if(|_| !was_placed) else { return };
        next.settle(self.job);
        if let Some(at) = self.forerunner(&next).filter(|&at| self.runs[at].is_continued_by(&next))
        {
            let mut list = self.runs.remove(at);
            list.append(next, self.job);
            next = list;
        } else if self.runs.len() == MOST_RUNS {
            let slightest =
                (0..MOST_RUNS).min_by_key(|&at| (self.runs[at].length, self.runs[at].standing));
            self.runs.remove(slightest.unwrap_or(0));
        }
        self.runs.push(next);
    }

    /// The latest run in the wording of `next`, unless a far longer one has come since. Or else the
    /// latest that names its rods the same way.
    fn forerunner(&self, next: &Run) -> Option<usize> {
        let is_list = |run: &Run| {
            let is_chatty_move =
                run.standing == Standing::Chatter && run.wording().link == Link::Directed;
            (run.standing == Standing::Firm || is_chatty_move && run.touches(next))
                && run.wording().naming == next.wording().naming
        };
        let outdoes = |run: &Run, earlier: &Run| {
            run.length > 2 * earlier.length
                && (is_list(run)
                    || run.standing == Standing::Firm && earlier.standing != Standing::Firm)
        };
        let is_open = |&at: &usize| !self.runs[at..].iter().any(|run| outdoes(run, &self.runs[at]));
        let same = self.runs.iter().rposition(|run| run.has(next.wording()));
        same.filter(is_open).or_else(|| self.runs.iter().rposition(is_list))
    }
}
