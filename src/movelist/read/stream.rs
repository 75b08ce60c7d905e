//! Builds the list of moves from mentions as they arrive, in bounded memory.

use super::choice::choose;
use super::gaps::is_gap;
use super::list::List;
use super::mention::{Kind, Mention};
use super::strays::casts_doubt;
use super::{Job, Refusal};

/// How many mentions are collected before the list is chosen. Later ones can only extend it.
const MOST_COMPARED: usize = 1 << 16;

pub struct Stream<'a> {
    job: &'a Job<'a>,
    opening: Vec<Mention>,
    chosen: Option<Result<List, Refusal>>,
}

impl<'a> Stream<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self { job, opening: Vec::new(), chosen: None }
    }

    pub fn add(&mut self, mention: Mention) {
        match &mut self.chosen {
            _ if !self.job.lines.contains(&mention.line) => {}
            None if self.opening.len() < MOST_COMPARED => self.opening.push(mention),
            None => {
                let list = choose(std::mem::take(&mut self.opening), self.job);
                self.chosen = Some(list.map(List::cut_short));
                self.add(mention);
            }
            Some(Ok(list)) if list.trial.wants_more(self.job) => {
                if let Err(refusal) = extend(list, &mention) {
                    self.chosen = Some(Err(refusal));
                }
            }
            Some(_) => {}
        }
    }

    pub fn wants_more(&self) -> bool {
        match &self.chosen {
            None => true,
            Some(list) => list.as_ref().is_ok_and(|list| list.trial.wants_more(self.job)),
        }
    }

    pub fn finish(self) -> Result<List, Refusal> {
        let mut list = self.chosen.unwrap_or_else(|| choose(self.opening, self.job))?;
        list.trial.playthrough.audit();
        Ok(list)
    }
}

/// Adds `mention` to the list if it is a move. Refuses the whole input if the mention could be either a
/// move or prose, such as an illegal move that is far from the list or worded differently.
fn extend(list: &mut List, mention: &Mention) -> Result<(), Refusal> {
    let wording = &mention.wording;
    if is_gap(mention, list) {
        return Err(Refusal::Gap(mention.line));
    }
    let touches = list.touches(mention.line);
    let is_closing_lookalike =
        wording.is_lookalike && !list.wording.is_lookalike && list.trial.is_solved();
    let is_stray = if is_closing_lookalike {
        false
    } else if (wording.kind, wording.family()) == (list.wording.kind, list.wording.family()) {
        list.push(mention);
        list.trial.playthrough.illegal.is_some() && !(touches && wording.is_like(&list.wording))
    } else {
        casts_doubt(mention, list) || wording.kind == Kind::Move && !touches
    };
    let stray = is_stray.then_some(Refusal::Stray(mention.line));
    list.trial.refusal.clone().or(stray).map_or(Ok(()), Err)
}
