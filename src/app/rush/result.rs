//! The end of a run, with its misses to go over and to retry.

use crate::app::exercise::Exit;
use crate::app::{AgainAction, Exercise, ExerciseAction, KeyHint, ListAction};
use crate::coach::{Demand, RushAnswer};
use crate::game::RushRecord;

#[derive(Debug)]
pub struct RushResult {
    pub record: RushRecord,
    /// The best score before this run.
    pub rival: Option<u32>,
    pub misses: Vec<RushAnswer>,
    pub selected: usize,
    pub retry: Option<Exercise>,
}

impl RushResult {
    pub fn is_new_best(&self) -> bool {
        self.record.score > self.rival.unwrap_or(0)
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        if let Some(retry) = &self.retry {
            return retry.key_hints(if self.has_more_misses() { "next miss" } else { "done" });
        }
        let hints = [
            Some(KeyHint::new(AgainAction::PlayAgain, "again")),
            KeyHint::new(ListAction::Open, "retry").when(!self.misses.is_empty()),
            KeyHint::new(ListAction::Down, "miss").when(self.misses.len() > 1),
            Some(KeyHint::new(ListAction::Close, "menu")),
        ];
        hints.into_iter().flatten().collect()
    }

    pub(super) fn act_on_list(&mut self, action: ListAction) {
        match action {
            ListAction::Up => self.select(self.selected.saturating_sub(1)),
            ListAction::Down => self.select(self.selected + 1),
            ListAction::Choose(index) => self.select(index),
            ListAction::Open => self.start_retry(),
            ListAction::Close => {}
        }
    }

    pub(super) fn act_on_retry(&mut self, action: ExerciseAction) {
        match self.retry.as_mut().and_then(|retry| retry.act(action, false)) {
            Some(Exit::Onward) if self.has_more_misses() => {
                self.selected += 1;
                self.start_retry();
            }
            Some(_) => self.retry = None,
            None => {}
        }
    }

    fn select(&mut self, index: usize) {
        self.selected = index.min(self.misses.len().saturating_sub(1));
    }

    fn start_retry(&mut self) {
        self.retry =
            self.misses.get(self.selected).map(|miss| Exercise::new(miss.puzzle, Demand::BestMove));
    }

    fn has_more_misses(&self) -> bool {
        self.selected + 1 < self.misses.len()
    }
}
