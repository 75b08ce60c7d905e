//! A won game, to step through and to retry where it went wrong.

use super::exercise::{Exercise, Exit};
use super::{Animation, ExerciseAction, Jump, KeyHint, Mode, ReviewAction, Scene};
use crate::coach::{Demand, Mistake, mistakes};
use crate::game::{Game, Merit, Placing, Record, Recording, Split};
use crate::puzzle::Move;

#[derive(Debug)]
pub struct Review {
    pub record: Record,
    pub placing: Placing,
    pub splits: Vec<Split>,
    pub recording: Recording,
    pub mistakes: Vec<Mistake>,
    pub selected: usize,
    /// The board shows the game after this many moves.
    pub shown: usize,
    pub retry: Option<Exercise>,
    animation: Animation,
}

/// Where the player goes from a review.
pub(super) enum ReviewExit {
    Replay(Recording),
    Back,
}

impl Review {
    pub(super) fn new(game: &Game, record: Record, placing: Placing) -> Self {
        let recording = Recording::of(game);
        Self {
            record,
            placing,
            splits: game.splits(),
            mistakes: mistakes(&recording),
            recording,
            selected: 0,
            shown: game.moves().len(),
            retry: None,
            animation: Animation::default(),
        }
    }

    /// Lets the winning move land, and then celebrates.
    pub(super) fn celebrate_after(&mut self, last_move: Animation) {
        self.animation = last_move;
        self.animation.celebrate(self.placing.merit == Merit::NewBest || self.record.is_perfect());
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

    /// That of the retry, while there is one.
    pub(super) fn retry_mode(&self) -> Option<Mode> {
        self.retry.as_ref().map(Exercise::mode)
    }

    /// The review's own keys, between those of the screen that it is on.
    pub(super) fn key_hints(&self, first: Vec<KeyHint>, last: Vec<KeyHint>) -> Vec<KeyHint> {
        if let Some(retry) = &self.retry {
            return retry.key_hints(if self.has_more_mistakes() { "next mistake" } else { "done" });
        }
        let own = [
            KeyHint::new(ReviewAction::NextMistake, "why").when(!self.mistakes.is_empty()),
            KeyHint::new(ReviewAction::Retry, "retry").when(!self.mistakes.is_empty()),
            Some(KeyHint::new(ReviewAction::Replay, "replay")),
            Some(KeyHint::new(ReviewAction::Seek(Jump::Back), "step")),
        ];
        first.into_iter().chain(own.into_iter().flatten()).chain(last).collect()
    }

    pub(super) fn animation(&mut self) -> &mut Animation {
        match &mut self.retry {
            Some(retry) => &mut retry.tabletop.animation,
            None => &mut self.animation,
        }
    }

    pub(super) fn act(&mut self, action: ReviewAction) -> Option<ReviewExit> {
        match action {
            ReviewAction::Seek(jump) => self.seek(jump),
            ReviewAction::PreviousMistake => self.select(self.selected.saturating_sub(1)),
            // From the result, the chosen mistake has yet to be looked at.
            ReviewAction::NextMistake if !self.is_at_or_past_chosen() => self.select(self.selected),
            ReviewAction::NextMistake => self.select(self.selected + 1),
            ReviewAction::ChooseMistake(index) => self.select(index),
            ReviewAction::Retry => self.start_retry(),
            ReviewAction::Replay => return Some(ReviewExit::Replay(self.recording.clone())),
            ReviewAction::Close => {
                self.seek(Jump::End);
                return Some(ReviewExit::Back);
            }
        }
        None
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

    fn seek(&mut self, jump: Jump) {
        self.show(jump.target(self.shown as u64, self.recording.moves().len() as u64) as usize);
    }

    fn select(&mut self, index: usize) {
        if let Some(mistake) = self.mistakes.get(index) {
            self.show(mistake.moves.start);
        }
    }

    fn start_retry(&mut self) {
        let puzzle = self.mistakes.get(self.selected).map(|it| it.puzzle(&self.recording));
        self.retry = puzzle.map(|puzzle| Exercise::new(puzzle, Demand::BestMove));
    }

    fn is_at_or_past_chosen(&self) -> bool {
        let is_reached = |mistake: &Mistake| mistake.moves.start <= self.shown;
        self.next_move().is_some() && self.mistakes.get(self.selected).is_some_and(is_reached)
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
        self.selected = if self.next_move().is_some() { begun.saturating_sub(1) } else { 0 };
    }
}
