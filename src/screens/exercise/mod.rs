//! A task that can be passed or failed. The screens for a lesson step, a drill and a retry each wrap an
//! `Exercise`, and share its drawing and speech.

mod view;
mod words;

use crate::coach::{Chain, Requirement};
use crate::context::{Context, Event};
use crate::game::Game;
use crate::keys::{Action, ENTER, KeyHint, Mode, Scope, hint, row, scope};
use crate::live::{Assistance, EXERCISE, EXERCISING, LiveGame};
use crate::puzzle::Puzzle;
pub use words::Task;

const ANSWER: Scope = scope(
    "After an answer",
    &[
        row(&[Action::Confirm], "go on", &[ENTER]),
        row(&[Action::TryAgain], "retry a mistake", &[]),
        row(&Action::RODS, "lift, to retry", &[]),
    ],
);

pub const ANSWERED: Mode = Mode(&[ANSWER, EXERCISE]);
pub const MODES: &[Mode] = &[EXERCISING, ANSWERED];

/// A screen that implements this gets `View` and `Spoken` from blanket implementations.
pub trait Exercising {
    fn task(&self, context: &Context) -> Task<'_>;
}

#[derive(Debug)]
pub struct Exercise {
    pub live: LiveGame,
    pub requirement: Requirement,
    /// Whether the player has made a wrong move or taken a hint, even if they then passed.
    pub stumbled: bool,
    /// Whether a one-move task has had a wrong answer and is waiting to be tried again.
    is_missed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Passed,
    Failed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    Onward,
    Back,
}

impl Exercise {
    pub fn new(puzzle: Puzzle, requirement: Requirement) -> Self {
        let assistance = if requirement == Requirement::Finish {
            Assistance::Hints
        } else {
            Assistance::Corrections
        };
        let mut live = LiveGame::new(Game::new(puzzle), assistance);
        live.clock.has_started = true;
        Self { live, requirement, stumbled: false, is_missed: false }
    }

    /// `None` while the task is in progress.
    pub fn outcome(&self) -> Option<Outcome> {
        let is_done = match self.requirement {
            Requirement::BestMove => !self.live.game.moves().is_empty(),
            Requirement::Finish | Requirement::Shortest => self.live.game.is_solved(),
        };
        if self.is_missed { Some(Outcome::Failed) } else { is_done.then_some(Outcome::Passed) }
    }

    /// The coach's explanation of the player's answer to a one-move task. The coach explains only one
    /// best move, so this is `None` unless the player made that very move.
    pub fn reason_for_answer(&self) -> Option<Chain> {
        let game = &self.live.game;
        Chain::of(game.puzzle()).filter(|chain| game.moves() == [chain.next_move()])
    }

    pub fn mode(&self) -> Mode {
        if self.outcome().is_some() { ANSWERED } else { EXERCISING }
    }

    pub fn key_hints(&self) -> Vec<KeyHint> {
        let mut hints = match self.outcome() {
            None => self.live.key_hints(),
            Some(Outcome::Passed) => vec![hint(Action::Confirm, "go on")],
            Some(Outcome::Failed) => vec![hint(Action::RODS[0], "lift")],
        };
        hints.push(hint(Action::Back, "back").when(self.live.held().is_none()));
        hints
    }

    /// Handles `action`, and returns an `Exit` if the player leaves the exercise. `may_skip` lets the
    /// player go on without passing.
    pub fn act(&mut self, action: Action, may_skip: bool, context: &mut Context) -> Option<Exit> {
        let outcome = self.outcome();
        match action {
            _ if self.live.is_leaving(action) => return Some(Exit::Back),
            Action::Confirm | Action::Next if may_skip || outcome == Some(Outcome::Passed) => {
                return Some(Exit::Onward);
            }
            Action::Confirm | Action::TryAgain => self.is_missed = false,
            Action::Restart => {
                self.live.set_up(self.live.game.puzzle());
                self.is_missed = false;
            }
            Action::Rod(_) if self.is_missed => self.act_on_board(action, context),
            _ if outcome.is_none() => self.act_on_board(action, context),
            _ => {}
        }
        None
    }

    fn act_on_board(&mut self, action: Action, context: &mut Context) {
        let event = self.live.act(action, context);
        let has_slipped = matches!(event, Some(Event::TakenBack(..)));
        self.stumbled |= has_slipped || matches!(event, Some(Event::Hinted(_)));
        // After a wrong answer, the full-screen interface waits while the player reads the reason.
        // Plain mode need not wait, as its output stays readable.
        self.is_missed =
            has_slipped && self.requirement == Requirement::BestMove && !context.is_plain;
    }
}
