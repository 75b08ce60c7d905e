//! Games as they are kept: unfinished under their puzzle, or left behind in the history.

use jiff::Timestamp;

use super::{AttemptId, Category, Game, GameId};
use crate::puzzle::Puzzle;

/// Where an unfinished game is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SaveKey {
    pub puzzle: Puzzle,
    /// Games taken over from autoplay are kept apart, so they never displace the player's own.
    pub taken_over: bool,
}

/// Everything kept under one [`SaveKey`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    pub game: Game,
    /// The game that a restart replaced, until the new attempt is played.
    pub before_restart: Option<Game>,
}

/// An attempt that the player restarted, or that another window's game displaced.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeftGame {
    pub game: Game,
    pub date: Timestamp,
}

impl SaveKey {
    /// What was taken over from autoplay only looks like one.
    pub fn is_scramble(self) -> bool {
        Category::of(self.puzzle).scrambled && !self.taken_over
    }

    /// Each place where a game of `puzzle` can be.
    pub fn both(puzzle: Puzzle) -> [Self; 2] {
        [false, true].map(|taken_over| Self { puzzle, taken_over })
    }
}

impl From<Puzzle> for SaveKey {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, taken_over: false }
    }
}

impl SavedGame {
    pub fn fresh(puzzle: Puzzle, attempt: AttemptId) -> Self {
        Self { game: Game::begin(puzzle, attempt), before_restart: None }
    }

    pub fn games(&self) -> impl Iterator<Item = &Game> {
        std::iter::once(&self.game).chain(&self.before_restart)
    }

    pub fn games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        std::iter::once(&mut self.game).chain(&mut self.before_restart)
    }

    /// Takes out the game that has this id, if it is here. A fresh board may take its place.
    pub fn delete(&mut self, id: GameId) -> bool {
        let is_open = self.game.is_under_way() && self.game.unsolved_id() == id;
        if is_open {
            // Every window has to give the fresh board the same id.
            self.game = Game::begin(self.game.puzzle(), AttemptId(id.0));
        }
        self.before_restart.take_if(|game| game.unsolved_id() == id).is_some() || is_open
    }

    /// Whether opening this differs from opening a fresh board.
    pub fn is_worth_keeping(&self) -> bool {
        let has_help = self.game.tally().assisted && !self.game.is_solved();
        has_help || self.games().any(Game::is_under_way)
    }
}
