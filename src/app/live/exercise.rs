//! A task that can be passed or failed: a lesson's step, a drill or a retry.

use super::{Aids, Event, LiveGame};
use crate::app::{Action, AnsweredAction, BoardAction, Context, ExerciseAction, KeyHint, Mode};
use crate::coach::{Chain, Requirement};
use crate::game::Game;
use crate::puzzle::Puzzle;

#[derive(Debug)]
pub struct Exercise {
    pub live: LiveGame,
    pub requirement: Requirement,
    /// There has been a slip or a hint, whatever came of it.
    pub stumbled: bool,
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
    pub(in crate::app) fn new(puzzle: Puzzle, requirement: Requirement) -> Self {
        let aids = if requirement == Requirement::Finish { Aids::Hints } else { Aids::Corrections };
        let mut live = LiveGame::new(Game::new(puzzle), aids);
        live.clock.has_started = true;
        Self { live, requirement, stumbled: false, is_missed: false }
    }

    /// `None` while the player is still at it.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_done = match self.requirement {
            Requirement::BestMove => !self.live.game.moves().is_empty(),
            Requirement::Finish | Requirement::Shortest => self.live.game.is_solved(),
        };
        if self.is_missed { Some(Outcome::Failed) } else { is_done.then_some(Outcome::Passed) }
    }

    /// The reason for the move that passed a one-move task. `None` if it took an equally short way.
    pub fn reason_for_answer(&self) -> Option<Chain> {
        let game = &self.live.game;
        Chain::of(game.puzzle()).filter(|chain| game.moves() == [chain.next_move()])
    }

    pub(in crate::app) fn mode(&self) -> Mode {
        if self.outcome().is_some() { Mode::Answered } else { self.live.practice_mode() }
    }

    /// `onward` names what follows a pass.
    pub(in crate::app) fn key_hints(&self, onward: &str) -> Vec<KeyHint> {
        let mut hints = match self.outcome() {
            None => self.live.key_hints(),
            Some(Outcome::Passed) => vec![KeyHint::new(AnsweredAction::GoOn, onward)],
            Some(Outcome::Failed) => vec![KeyHint::new(AnsweredAction::TryAgain, "retry")],
        };
        hints.extend(KeyHint::new(ExerciseAction::Leave, "leave").when(self.live.held().is_none()));
        hints
    }

    /// The player goes on after a pass, or without one if `may_skip`.
    pub(in crate::app) fn act(
        &mut self,
        action: Action,
        may_skip: bool,
        context: &mut Context,
    ) -> Option<Exit> {
        use {AnsweredAction::*, ExerciseAction::*};
        let may_go_on = may_skip || self.outcome() == Some(Outcome::Passed);
        match action {
            Action::Board(action) => self.act_on_board(action, context),
            Action::Exercise(Leave) => return Some(Exit::Back),
            Action::Answered(GoOn) | Action::Exercise(Next) if may_go_on => {
                return Some(Exit::Onward);
            }
            Action::Answered(GoOn | TryAgain) => self.is_missed = false,
            Action::Answered(TryFrom(rod)) if self.is_missed => {
                self.act_on_board(BoardAction::Rod(rod), context);
            }
            Action::Exercise(Restart) => {
                self.live.set_up(self.live.game.puzzle());
                self.is_missed = false;
            }
            _ => {}
        }
        None
    }

    fn act_on_board(&mut self, action: BoardAction, context: &mut Context) {
        let event = self.live.act_on_board(action, context);
        let has_slipped = matches!(event, Some(Event::TakenBack(..)));
        self.stumbled |= has_slipped || matches!(event, Some(Event::Hinted(_)));
        // The full screen waits for the player to read the reason. In plain mode the lines stay, so
        // the task goes straight on.
        self.is_missed =
            has_slipped && self.requirement == Requirement::BestMove && !context.is_plain;
    }
}
