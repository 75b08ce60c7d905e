//! A screen for retrying each position where the player went wrong.

use crate::coach::Requirement;
use crate::context::Context;
use crate::humanize::nth;
use crate::keys::{Action, KeyHint, Mode};
use crate::live::LiveGame;
use crate::puzzle::Puzzle;
use crate::screen::{Route, Screen};
use crate::screens::exercise::{Exercise, Exercising, Exit, Task};
use crate::text::strong;

pub struct Retry {
    count: usize,
    current: usize,
    /// Builds a position on demand from its index, as a long game has too many to build up front.
    position: Box<dyn Fn(usize) -> Position>,
    pub exercise: Exercise,
}

/// The puzzle just before a wrong move, and that move's number if it came from a full game.
type Position = (Puzzle, Option<usize>);

impl Retry {
    /// Opens a screen to retry the positions `first..count`. Does nothing if that range is empty.
    pub fn push(
        first: usize,
        count: usize,
        position: impl Fn(usize) -> Position + 'static,
    ) -> Route {
        if first >= count {
            return Route::Stay;
        }
        let exercise = Exercise::new(position(first).0, Requirement::BestMove);
        Route::push(Self { count, current: first, position: Box::new(position), exercise })
    }

    fn is_last(&self) -> bool {
        self.current + 1 == self.count
    }
}

impl Screen for Retry {
    fn mode(&self) -> Mode {
        self.exercise.mode()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        self.exercise.key_hints()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match self.exercise.act(action, false, context) {
            None => {}
            Some(Exit::Onward) if !self.is_last() => {
                self.current += 1;
                self.exercise =
                    Exercise::new((self.position)(self.current).0, Requirement::BestMove);
            }
            Some(_) => return Route::Back,
        }
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.exercise.live)
    }
}

impl Exercising for Retry {
    fn task(&self, _: &Context) -> Task<'_> {
        let (_, number) = (self.position)(self.current);
        let setting =
            number.map_or(String::new(), |number| format!("You stood here before move {number}. "));
        let title = nth("Mistake", self.current, self.count);
        Task::new(&self.exercise, title, strong(setting + "Find the best move."))
    }
}
