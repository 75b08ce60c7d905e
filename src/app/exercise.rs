//! A task that can be passed or failed: a lesson's step, a drill or a retry.

use std::time::Duration;

use super::scene::Scene;
use super::tabletop::{Note, Tabletop};
use super::{BoardAction, ExerciseAction, KeyHint, Mode};
use crate::coach::{Chain, Demand};
use crate::game::Game;
use crate::puzzle::Puzzle;

#[derive(Debug)]
pub struct Exercise {
    pub game: Game,
    pub tabletop: Tabletop,
    pub demand: Demand,
    /// There has been a slip or a hint, whatever came of it.
    pub stumbled: bool,
    pub time: Duration,
    /// A one-move task has had a wrong answer, and waits to be tried again.
    is_missed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
}

/// Where the player goes from an exercise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Onward,
    Back,
}

impl Exercise {
    pub fn new(puzzle: Puzzle, demand: Demand) -> Self {
        Self {
            game: Game::new(puzzle),
            tabletop: Tabletop::new(demand != Demand::Finish),
            demand,
            stumbled: false,
            time: Duration::ZERO,
            is_missed: false,
        }
    }

    /// `None` while the player is still at it.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_done = match self.demand {
            Demand::BestMove => !self.game.moves().is_empty(),
            Demand::Finish | Demand::Shortest => self.game.is_solved(),
        };
        if self.is_missed { Some(Outcome::Failed) } else { is_done.then_some(Outcome::Passed) }
    }

    /// The reason for the move that passed a one-move task. `None` if it took an equally short way.
    pub fn reason_for_answer(&self) -> Option<Chain> {
        Chain::of(self.game.puzzle()).filter(|chain| self.game.moves() == [chain.next_move()])
    }

    pub fn scene(&self) -> Scene {
        self.tabletop.scene(&self.game)
    }

    pub(super) fn mode(&self) -> Mode {
        if self.outcome().is_some() { Mode::Answered } else { self.tabletop.practice_mode() }
    }

    /// `onward` names what follows a pass.
    pub(super) fn key_hints(&self, onward: &str) -> Vec<KeyHint> {
        let mut hints = match self.outcome() {
            None => self.tabletop.key_hints(&self.game),
            Some(Outcome::Passed) => vec![KeyHint::new(ExerciseAction::GoOn, onward)],
            Some(Outcome::Failed) => vec![KeyHint::new(ExerciseAction::TryAgain, "retry")],
        };
        let is_idle = self.tabletop.held().is_none();
        hints.extend(KeyHint::new(ExerciseAction::Leave, "leave").when(is_idle));
        hints
    }

    /// A slip is taken back at once, so that the reason is read beside the position that it is about.
    pub(super) fn act_on_board(&mut self, action: BoardAction) {
        if action == BoardAction::BeforeSlip {
            return;
        }
        self.tabletop.act(action, &mut self.game);
        self.stumbled |= action == BoardAction::Hint || self.tabletop.has_slipped();
        if self.tabletop.has_slipped() {
            self.tabletop.act(BoardAction::BeforeSlip, &mut self.game);
            self.game.forget_undone();
            self.is_missed = self.demand == Demand::BestMove;
        }
    }

    /// The reason for the right move, after a wrong one.
    pub fn correction(&self) -> Option<&Chain> {
        match &self.tabletop.note {
            Some(Note::TakenBack(chain)) => Some(chain),
            _ => None,
        }
    }

    /// The player goes on after a pass, or without one if `may_skip`.
    pub(super) fn act(&mut self, action: ExerciseAction, may_skip: bool) -> Option<Exit> {
        let may_go_on = may_skip || self.outcome() == Some(Outcome::Passed);
        match action {
            ExerciseAction::Leave => return Some(Exit::Back),
            ExerciseAction::GoOn | ExerciseAction::Next if may_go_on => return Some(Exit::Onward),
            ExerciseAction::Next | ExerciseAction::Pause => {}
            ExerciseAction::GoOn | ExerciseAction::TryAgain => self.is_missed = false,
            ExerciseAction::TryFrom(rod) => {
                if std::mem::take(&mut self.is_missed) {
                    self.act_on_board(BoardAction::Rod(rod));
                }
            }
            ExerciseAction::Restart => {
                let fresh = Self::new(self.game.puzzle(), self.demand);
                *self = Self { stumbled: self.stumbled, time: self.time, ..fresh };
            }
        }
        None
    }
}
