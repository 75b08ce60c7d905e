//! Which keys are live when.

use strum::{Display, VariantArray};

/// A group of keys that come and go together. It is displayed as its heading in the help.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq, VariantArray)]
pub enum Scope {
    #[strum(to_string = "On the board")]
    Board,
    Play,
    Paused,
    #[strum(to_string = "After a win")]
    Win,
    #[strum(to_string = "In a review")]
    Review,
    Watch,
    #[strum(to_string = "Going to a move")]
    Prompt,
    #[strum(to_string = "The Practice menu")]
    Menu,
    #[strum(to_string = "The daily calendar")]
    Calendar,
    #[strum(to_string = "After the daily or Rush")]
    Again,
    #[strum(to_string = "While practising")]
    Exercise,
    #[strum(to_string = "After an answer")]
    Answered,
    Stats,
    #[strum(to_string = "Deleting a game")]
    Deleting,
    #[strum(to_string = "Lists")]
    List,
    Everywhere,
}

/// What the player is doing, as far as keys are concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Mode {
    Playing,
    Paused,
    Won,
    /// Looking at a game from the history.
    Reviewing,
    Watching,
    Typing,
    Menu,
    Calendar,
    DailyResult,
    RushResult,
    Exercising,
    /// In an exercise, with a disk in the hand.
    Holding,
    Answered,
    Stats,
    Deleting,
    Browsing,
    TooSmall,
}

impl Mode {
    /// The live scopes. Where two have one key, the first gets it.
    pub fn scopes(self) -> &'static [Scope] {
        match self {
            Self::Playing => &[Scope::Board, Scope::Play, Scope::Everywhere],
            Self::Paused => &[Scope::Paused, Scope::Everywhere],
            Self::Won => &[Scope::Win, Scope::Review, Scope::Play, Scope::Everywhere],
            Self::Reviewing => &[Scope::Review, Scope::Everywhere],
            Self::Watching => &[Scope::Watch, Scope::Everywhere],
            Self::Typing => &[Scope::Prompt, Scope::Everywhere],
            Self::Menu => &[Scope::Menu, Scope::List, Scope::Everywhere],
            Self::Calendar => &[Scope::Calendar, Scope::List, Scope::Everywhere],
            Self::DailyResult => &[Scope::Again, Scope::Review, Scope::Everywhere],
            Self::RushResult => &[Scope::Again, Scope::List, Scope::Everywhere],
            Self::Exercising => &[Scope::Exercise, Scope::Board, Scope::Everywhere],
            Self::Holding => &[Scope::Board, Scope::Exercise, Scope::Everywhere],
            Self::Answered => &[Scope::Answered, Scope::Exercise, Scope::Everywhere],
            Self::Stats => &[Scope::Stats, Scope::List, Scope::Everywhere],
            Self::Deleting => &[Scope::Deleting, Scope::Everywhere],
            Self::Browsing => &[Scope::List, Scope::Everywhere],
            Self::TooSmall => &[Scope::Everywhere],
        }
    }
}

impl Scope {
    /// Whether the two are ever live together, and so cannot share a key.
    pub(super) fn meets(self, other: Self) -> bool {
        let has_both = |mode: &Mode| [self, other].iter().all(|it| mode.scopes().contains(it));
        Mode::VARIANTS.iter().any(has_both)
    }
}
