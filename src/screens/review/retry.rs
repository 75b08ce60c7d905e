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
    /// What one of the positions is called, such as `Mistake`.
    noun: &'static str,
    count: usize,
    current: usize,
    /// Gives a position by its index. A long game has too many to work out in advance.
    position: Box<dyn Fn(usize) -> Position>,
    pub exercise: Exercise,
}

/// The puzzle as it stood before a slip, and the number of that move if it was made in a game.
type Position = (Puzzle, Option<usize>);

impl Retry {
    /// Pushes a retry of `count` positions, starting at index `first`. Does nothing if that is out of
    /// range.
    pub fn push(
        noun: &'static str,
        first: usize,
        count: usize,
        position: impl Fn(usize) -> Position + 'static,
    ) -> Route {
        if first >= count {
            return Route::Stay;
        }
        let exercise = Exercise::new(position(first).0, Requirement::BestMove);
        Route::push(Self { noun, count, current: first, position: Box::new(position), exercise })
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
        let next = format!("next {}", self.noun.to_lowercase());
        self.exercise.key_hints(if self.is_last() { "done" } else { &next })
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
        let title = nth(self.noun, self.current, self.count);
        Task::new(&self.exercise, title, strong(setting + "Find the best move."))
    }
}
