//! Another go at each position where a game or a run went wrong.

use super::{Route, Screen};
use crate::app::{Action, Context, Exercise, Exit, KeyHint, LiveGame, Mode};
use crate::coach::{Mistake, Requirement, RushAnswer};
use crate::game::Recording;

#[derive(Debug)]
pub struct Retry {
    pub slips: Slips,
    pub current: usize,
    pub exercise: Exercise,
}

#[derive(Debug)]
pub enum Slips {
    Mistakes(Recording, Vec<Mistake>),
    Misses(Vec<RushAnswer>),
}

impl Retry {
    /// `None` if there is no such slip.
    pub(super) fn of(slips: Slips, current: usize) -> Option<Self> {
        Some(Self { exercise: slips.exercise(current)?, slips, current })
    }
}

impl Slips {
    fn exercise(&self, index: usize) -> Option<Exercise> {
        let puzzle = match self {
            Self::Mistakes(game, mistakes) => mistakes.get(index)?.puzzle(game),
            Self::Misses(misses) => misses.get(index)?.puzzle,
        };
        Some(Exercise::new(puzzle, Requirement::BestMove))
    }
}

impl Screen for Retry {
    fn mode(&self) -> Mode {
        self.exercise.mode()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        self.exercise.key_hints(match self.slips {
            _ if self.slips.exercise(self.current + 1).is_none() => "done",
            Slips::Mistakes(..) => "next mistake",
            Slips::Misses(_) => "next miss",
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let Some(exit) = self.exercise.act(action, false, context) else { return Route::Stay };
        self.current += 1;
        let next = self.slips.exercise(self.current).filter(|_| exit == Exit::Onward);
        let Some(next) = next else { return Route::Back };
        self.exercise = next;
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.exercise.live)
    }
}
