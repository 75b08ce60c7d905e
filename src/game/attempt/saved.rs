//! Unfinished games, as they wait under their puzzle.

use super::{Category, Game, GameId};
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

impl SaveKey {
    /// Whether this is a dealt scramble. A game taken over from autoplay also starts with scattered
    /// disks, but is none.
    pub fn is_scramble(self) -> bool {
        Category::of(self.puzzle).scrambled && !self.taken_over
    }
}

impl From<Puzzle> for SaveKey {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, taken_over: false }
    }
}

impl From<Game> for SavedGame {
    fn from(game: Game) -> Self {
        Self { game, before_restart: None }
    }
}

impl SavedGame {
    pub fn games(&self) -> impl Iterator<Item = &Game> {
        std::iter::once(&self.game).chain(&self.before_restart)
    }

    pub fn games_mut(&mut self) -> impl Iterator<Item = &mut Game> {
        std::iter::once(&mut self.game).chain(&mut self.before_restart)
    }

    pub fn find(&self, id: GameId) -> Option<&Game> {
        self.games().find(|game| game.id() == id)
    }

    /// What is left without the attempt `id`.
    pub fn without(self, id: GameId) -> Option<Self> {
        let before_restart = self.before_restart.filter(|game| game.id() != id);
        match self.game {
            game if game.id() == id => before_restart.map(Self::from),
            game => Some(Self { game, before_restart }),
        }
    }

    pub fn has_moves(&self) -> bool {
        self.games().any(Game::is_under_way)
    }

    /// Whether opening this differs from opening a fresh board.
    pub fn is_worth_keeping(&self) -> bool {
        self.has_moves() || !self.game.is_fresh() && !self.game.is_solved()
    }
}
