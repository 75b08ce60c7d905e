//! A won game, to step through and to retry where it went wrong.

use super::exercise::{Exercise, Exit};
use super::{Animation, ExerciseAction, Jump, KeyHint, PlayAction, ReviewAction, Scene};
use crate::coach::{Demand, Mistake, mistakes};
use crate::game::{Game, Record, Recording};
use crate::puzzle::Move;

#[derive(Debug)]
pub struct Review {
    pub record: Record,
    pub recording: Recording,
    pub mistakes: Vec<Mistake>,
    pub selected: usize,
    /// The board shows the game after this many moves.
    pub shown: usize,
    pub retry: Option<Exercise>,
    pub(super) animation: Animation,
}

impl Review {
    pub(super) fn new(game: &Game, record: Record, animation: Animation) -> Self {
        let recording = Recording::new(game.puzzle(), game.moves().to_vec());
        Self {
            record,
            mistakes: mistakes(&recording),
            recording,
            selected: 0,
            shown: game.moves().len(),
            retry: None,
            animation,
        }
    }

    pub fn scene(&self) -> Scene {
        let position = self.recording.position_after(self.shown);
        Scene { animation: self.animation, ..Scene::still(position, self.record.puzzle.goal()) }
    }

    pub fn is_celebrating(&self) -> bool {
        self.animation.celebration().is_some()
    }

    /// The move that the board is about to show, unless it stands at the end.
    pub fn next_move(&self) -> Option<Move> {
        self.recording.moves().get(self.shown).copied()
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        if let Some(retry) = &self.retry {
            return retry.key_hints(if self.has_more_mistakes() { "next mistake" } else { "done" });
        }
        let next_size = self.record.puzzle.disk_count().more();
        let hints = [
            next_size.map(|it| KeyHint::new(ReviewAction::NextSize, format!("next: {it} disks"))),
            KeyHint::new(ReviewAction::Retry, "retry").when(!self.mistakes.is_empty()),
            Some(KeyHint::new(ReviewAction::Seek(Jump::Back), "step")),
            KeyHint::new(ReviewAction::NextMistake, "mistakes").when(self.mistakes.len() > 1),
            Some(KeyHint::new(PlayAction::Restart, "again")),
            Some(KeyHint::new(PlayAction::Autoplay, "autoplay")),
        ];
        hints.into_iter().flatten().collect()
    }

    pub(super) fn seek(&mut self, jump: Jump) {
        self.show(jump.target(self.shown as u64, self.recording.moves().len() as u64) as usize);
    }

    pub(super) fn select(&mut self, index: usize) {
        if let Some(mistake) = self.mistakes.get(index) {
            self.show(mistake.moves.start);
        }
    }

    pub(super) fn start_retry(&mut self) {
        let puzzle = self.mistakes.get(self.selected).map(|it| it.puzzle(&self.recording));
        self.retry = puzzle.map(|puzzle| Exercise::new(puzzle, Demand::BestMove));
    }

    pub(super) fn act_on_retry(&mut self, action: ExerciseAction) {
        match self.retry.as_mut().and_then(|retry| retry.act(action, false)) {
            Some(Exit::Onward) if self.has_more_mistakes() => {
                self.select(self.selected + 1);
                self.start_retry();
            }
            Some(_) => self.retry = None,
            None => {}
        }
    }

    fn has_more_mistakes(&self) -> bool {
        self.selected + 1 < self.mistakes.len()
    }

    fn show(&mut self, made: usize) {
        let moves = self.recording.moves();
        self.animation.carry(match made {
            _ if made == self.shown + 1 => Some(moves[self.shown]),
            _ if made + 1 == self.shown => Some(moves[made].reversed()),
            _ => None,
        });
        self.shown = made;
        let begun = self.mistakes.partition_point(|mistake| mistake.moves.start <= made);
        self.selected = begun.saturating_sub(1);
    }
}
