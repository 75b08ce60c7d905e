//! Builds the list of moves from mentions as they arrive, in bounded memory.

use super::choice::choose;
use super::gaps::is_gap;
use super::list::List;
use super::mention::{Kind, Mention};
use super::strays::casts_doubt;
use super::{Choice, Job, Refusal};

/// How many mentions are collected before the list is chosen. Later ones can only extend it.
const MOST_COMPARED: usize = 1 << 16;

pub struct Stream<'a> {
    job: &'a Job<'a>,
    opening: Vec<Mention>,
    chosen: Option<Choice>,
    prose: u32,
    /// The lines that have another move behind a comment sign.
    pub commented: Vec<u64>,
}

impl<'a> Stream<'a> {
    pub fn new(job: &'a Job) -> Self {
        Self { job, opening: Vec::new(), chosen: None, prose: 0, commented: Vec::new() }
    }

    pub fn add_prose(&mut self) {
        self.prose = self.prose.saturating_add(1);
    }

    pub fn add(&mut self, mut mention: Mention) {
        mention.prose = self.prose;
        match &mut self.chosen {
            _ if !self.job.lines.contains(&mention.line) => {}
            None if self.opening.len() < MOST_COMPARED => self.opening.push(mention),
            None => {
                let list = choose(std::mem::take(&mut self.opening), self.job);
                self.chosen = Some(list.map(|list| List { is_cut_short: true, ..list }));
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
        let wants_more = |list: &List| list.trial.wants_more(self.job);
        self.chosen.as_ref().is_none_or(|list| list.as_ref().is_ok_and(wants_more))
    }

    pub fn finish(self) -> Choice {
        let mut list = self.chosen.unwrap_or_else(|| choose(self.opening, self.job))?;
        list.trial.playthrough.audit();
        let could_matter = |&line: &u64| list.extent().contains(&line) && !list.fails_before(line);
        let commented = self.commented.into_iter().find(could_matter).map(Refusal::Commented);
        let doubt = commented.or(list.jump.map(Refusal::Steps));
        doubt.filter(|_| !list.trial.is_solved()).map_or(Ok(list), Err)
    }
}

/// Adds `mention` to the list if it is a move. Refuses the whole input if the mention could be either a
/// move or prose, such as an illegal move that is far from the list or worded differently.
fn extend(list: &mut List, mention: &Mention) -> Result<(), Refusal> {
    if is_gap(mention, list) {
        return Err(Refusal::Gap(mention.line));
    }
    let (line, wording, usual) = (mention.line, &mention.wording, &list.wording);
    let is_stray = if wording.is_lookalike && !usual.is_lookalike && list.trial.is_solved() {
        false
    } else if wording == usual || (wording.kind, wording.family()) == (usual.kind, usual.family()) {
        let touches = list.touches(line);
        list.push(mention);
        !(list.trial.is_legal() || touches && wording.is_like(&list.wording))
    } else {
        casts_doubt(mention, list) || wording.kind == Kind::Move && !list.touches(line)
    };
    list.trial.refusal.clone().or(is_stray.then_some(Refusal::Stray(line))).map_or(Ok(()), Err)
}
