//! Which keys are live when.

use strum::VariantArray;

use crate::app::{Action, Scope};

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
    Puzzles,
    /// After a win on the ladder that earned a star.
    Starred,
    /// After one that did not.
    Unstarred,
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
    pub fn allows(self, action: Action) -> bool {
        self.scopes().contains(&action.into())
    }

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
            Self::Puzzles => &[Scope::Puzzles, Scope::List, Scope::Everywhere],
            Self::Starred => &[Scope::Climbed, Scope::List, Scope::Everywhere],
            Self::Unstarred => &[Scope::Climbed, Scope::Review, Scope::Everywhere],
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
