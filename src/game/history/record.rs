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
    /// Its moves were kept, which the first release did not do.
    pub has_replay: bool,
}

/// The names are saved.
#[derive(Clone, Copy, Debug, Display, EnumString, PartialEq, Eq)]
#[strum(serialize_all = "snake_case")]
pub enum GameState {
    /// It is the game that opens in its slot.
    Unfinished,
    /// Another game has taken its slot.
    #[strum(serialize = "left")]
    Abandoned,
    /// Abandoned by a restart that has since been played, which ends a streak.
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
