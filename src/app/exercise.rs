//! A task that can be passed or failed: a lesson's step, a drill or a retry.

use std::time::Duration;

use super::scene::Scene;
use super::tabletop::Tabletop;
use super::{BoardAction, ExerciseAction, KeyHint, Mode};
use crate::coach::{Demand, Goals};
use crate::game::Game;
use crate::puzzle::{Move, Puzzle};

#[derive(Debug)]
pub struct Exercise {
    pub game: Game,
    pub tabletop: Tabletop,
    pub demand: Demand,
    /// There has been a slip or a hint, whatever came of it.
    pub stumbled: bool,
    pub time: Duration,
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
            tabletop: Tabletop::new(true),
            demand,
            stumbled: false,
            time: Duration::ZERO,
        }
    }

    /// `None` while the player is still at it.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_over = match self.demand {
            Demand::BestMove => !self.game.moves().is_empty(),
            Demand::Finish | Demand::Shortest => self.game.is_solved(),
        };
        let is_good = self.demand == Demand::Finish || self.game.wasted() == 0;
        is_over.then_some(if is_good { Outcome::Passed } else { Outcome::Failed })
    }

    /// A right first move.
    pub fn answer(&self) -> Option<Move> {
        Goals::of(self.game.puzzle()).map(|goals| goals.next_move())
    }

    pub fn scene(&self) -> Scene {
        self.tabletop.scene(&self.game)
    }

    pub(super) fn mode(&self) -> Mode {
        match (self.outcome(), self.tabletop.held()) {
            (Some(_), _) => Mode::Answered,
            (None, Some(_)) => Mode::Holding,
            (None, None) => Mode::Exercising,
        }
    }

    /// `onward` names what follows a pass.
    pub(super) fn key_hints(&self, onward: &str) -> Vec<KeyHint> {
        let mut hints = match self.outcome() {
            None => self.tabletop.key_hints(&self.game),
            Some(Outcome::Passed) => vec![KeyHint::new(ExerciseAction::GoOn, onward)],
            Some(Outcome::Failed) => vec![KeyHint::new(ExerciseAction::TryAgain, "try again")],
        };
        let is_idle = self.tabletop.held().is_none();
        hints.extend(KeyHint::new(ExerciseAction::Leave, "leave").when(is_idle));
        hints
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction) {
        self.tabletop.act(action, &mut self.game);
        self.stumbled |= action == BoardAction::Hint || self.tabletop.has_slipped();
    }

    /// The player goes on after a pass, or without one if `may_skip`.
    pub(super) fn act(&mut self, action: ExerciseAction, may_skip: bool) -> Option<Exit> {
        let may_go_on = may_skip || self.outcome() == Some(Outcome::Passed);
        match action {
            ExerciseAction::Leave => return Some(Exit::Back),
            ExerciseAction::GoOn | ExerciseAction::Next if may_go_on => return Some(Exit::Onward),
            ExerciseAction::Next => {}
            ExerciseAction::GoOn | ExerciseAction::TryAgain => {
                if self.outcome() == Some(Outcome::Failed) {
                    self.act_on_board(BoardAction::BeforeSlip);
                }
            }
            ExerciseAction::Restart => {
                self.game = Game::new(self.game.puzzle());
                self.tabletop = Tabletop::new(true);
            }
        }
        None
    }
}
