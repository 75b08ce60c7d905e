//! The summary of one attempt that is kept in the history.

use jiff::Timestamp;
use strum::{Display, EnumString};

use crate::game::{Figures, GameId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    /// When the attempt was last played, won or abandoned.
    pub date: Timestamp,
    pub state: GameState,
    pub figures: Figures,
    /// Whether the moves were saved too. The first release saved only the figures.
    pub has_replay: bool,
}

/// The variants' names are stored in the database, so do not rename them.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub enum GameState {
    /// The game that is resumed when its puzzle is opened.
    Unfinished,
    /// Left unfinished, and replaced by another game of the same puzzle.
    #[strum(serialize = "left")]
    Abandoned,
    /// The player restarted, and then made a move in the new game. Unlike `Abandoned`, this ends a
    /// streak of perfect games.
    GivenUp,
    Won,
}

impl Record {
    pub fn is_won(&self) -> bool {
        self.state == GameState::Won
    }
}

impl GameState {
    pub fn is_abandoned(self) -> bool {
        matches!(self, Self::Abandoned | Self::GivenUp)
    }
}
