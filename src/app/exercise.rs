//! A task at the table that can be passed or failed: a lesson's step, a drill or a retry.

use std::time::Duration;

use super::table::{Event, Note, Table};
use super::{Action, Offer, Scope};
use crate::coach::{Demand, Goals, Judgement};
use crate::game::Game;
use crate::puzzle::{Move, Puzzle};

#[derive(Debug)]
pub struct Exercise {
    pub table: Table,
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

impl Exercise {
    pub fn new(puzzle: Puzzle, demand: Demand) -> Self {
        let table = Table::new(Game::new(puzzle), true);
        Self { table, demand, stumbled: false, time: Duration::ZERO }
    }

    /// `None` while the player is still at it.
    pub fn outcome(&self) -> Option<Outcome> {
        let game = &self.table.game;
        let is_over = match self.demand {
            Demand::BestMove => !game.moves().is_empty(),
            Demand::Finish | Demand::Shortest => game.is_solved(),
        };
        let is_good = self.demand == Demand::Finish || game.wasted() == 0;
        is_over.then_some(if is_good { Outcome::Passed } else { Outcome::Failed })
    }

    /// A right first move.
    pub fn answer(&self) -> Option<Move> {
        Goals::of(self.table.game.puzzle()).map(|goals| goals.next_move())
    }

    pub(super) fn scopes(&self) -> &'static [Scope] {
        match self.outcome() {
            None => &[Scope::Board, Scope::Practice, Scope::Everywhere],
            Some(_) => &[Scope::Answered, Scope::Practice, Scope::Everywhere],
        }
    }

    /// `onward` names what follows a pass.
    pub(super) fn offers(&self, onward: &str) -> Vec<Offer> {
        let mut offers = match self.outcome() {
            None => self.table.offers(),
            Some(Outcome::Passed) => vec![Offer::new(Action::Confirm, onward)],
            Some(Outcome::Failed) => vec![Offer::new(Action::BeforeSlip, "try again")],
        };
        if self.table.held().is_none() {
            offers.push(Offer::new(Action::Cancel, "leave"));
        }
        offers
    }

    pub(super) fn wants_to_leave(&self, action: Action) -> bool {
        action == Action::Cancel && self.table.held().is_none()
    }

    pub(super) fn wants_to_go_on(&self, action: Action) -> bool {
        matches!(action, Action::Confirm | Action::Next) && self.outcome() == Some(Outcome::Passed)
    }

    pub(super) fn act(&mut self, action: Action) {
        let event = match (self.outcome(), action) {
            (_, Action::Restart) => {
                self.table = Table::new(Game::new(self.table.game.puzzle()), true);
                None
            }
            (None, _) => self.table.act(action),
            (Some(Outcome::Failed), Action::BeforeSlip | Action::Confirm) => {
                self.table.act(Action::BeforeSlip)
            }
            (Some(_), _) => None,
        };
        let slipped = matches!(self.table.note, Some(Note::Judgement(Judgement::Slip { .. })));
        self.stumbled |= slipped || event == Some(Event::Hinted) && action == Action::Hint;
    }
}
