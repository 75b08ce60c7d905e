//! What one attempt leaves in the history.

use jiff::Timestamp;
use strum::{Display, EnumString};

use crate::game::{Figures, GameId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    /// When it was last played, won or abandoned.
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
    /// Another game of the same puzzle has replaced it.
    #[strum(serialize = "left")]
    Abandoned,
    /// Abandoned by a restart, and the new game has since had a move. This ends a perfect streak.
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
