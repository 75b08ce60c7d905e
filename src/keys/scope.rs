//! Which actions are available on a screen, with their help lines and their plain-mode commands.

use itertools::Itertools;

use super::Action;
use super::Action::*;

/// In plain mode, the word for an action that an empty line performs.
pub const ENTER: &str = "Enter";
/// In place of a word, for an action that plain mode does not offer.
pub const NO_WORD: &str = "";

/// The scopes that are active together on a screen, besides [`EVERYWHERE`]. If two use the same key,
/// the first gets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode(pub &'static [Scope]);

/// A group of keys under one heading in the help.
#[derive(Debug, PartialEq, Eq)]
pub struct Scope {
    pub title: &'static str,
    pub rows: &'static [KeyRow],
}

/// Actions whose keys are shown together, as in `+ -`.
#[derive(Debug, PartialEq, Eq)]
pub struct KeyRow {
    pub actions: &'static [Action],
    pub help: &'static str,
    /// What to type for each action in plain mode.
    words: &'static [&'static str],
}

pub const fn scope(title: &'static str, rows: &'static [KeyRow]) -> Scope {
    Scope { title, rows }
}

/// `words` has an entry for each action, or none if plain mode offers none of them.
pub const fn row(
    actions: &'static [Action],
    help: &'static str,
    words: &'static [&'static str],
) -> KeyRow {
    KeyRow { actions, help, words }
}

/// The keys that the app handles itself, on any screen.
pub const EVERYWHERE: Scope = scope(
    "Everywhere",
    &[
        row(&[NextTab], "next tab", &[]),
        row(&[PreviousTab], "previous tab", &[]),
        row(&[NextTheme], "next colour theme", &[]),
        row(&[Help], "show every key", &[]),
        row(&[Quit], "quit", &["quit"]),
        row(&[Suspend], "suspend", &[]),
    ],
);

pub const LIST: Scope = scope(
    "Lists",
    &[
        row(&[Up, Down], "choose, or scroll", &[]),
        row(&[Confirm], "open", &[ENTER]),
        row(&[Back], "close", &["back"]),
    ],
);

/// Each scope of `modes` once, in order, and [`EVERYWHERE`] last.
pub fn scopes_of(modes: &[Mode]) -> impl Iterator<Item = &'static Scope> {
    modes.iter().flat_map(|mode| mode.0).chain([&EVERYWHERE]).unique_by(|scope| scope.title)
}

impl Scope {
    pub fn has(&self, action: Action) -> bool {
        self.rows.iter().any(|row| row.actions.contains(&action))
    }
}

impl Mode {
    pub const BROWSING: Self = Self(&[LIST]);

    pub fn scopes(self) -> impl Iterator<Item = &'static Scope> {
        self.0.iter().chain([&EVERYWHERE])
    }

    pub fn actions(self) -> impl Iterator<Item = Action> {
        self.rows().flat_map(|row| row.actions).copied()
    }

    pub fn has(self, action: Action) -> bool {
        self.row_of(action).is_some()
    }

    /// Whether a text field is open, so that characters are typed and are not keys.
    pub fn is_typing(self) -> bool {
        self.has(Erase)
    }

    pub fn row_of(self, action: Action) -> Option<&'static KeyRow> {
        self.rows().find(|row| row.actions.contains(&action))
    }

    /// Each live action that plain mode has a word for, with that word.
    pub fn words(self) -> impl Iterator<Item = (Action, &'static str)> {
        let pairs =
            |row: &'static KeyRow| row.actions.iter().copied().zip(row.words.iter().copied());
        self.rows().flat_map(pairs).filter(|&(_, word)| word != NO_WORD)
    }

    pub fn word_for(self, action: Action) -> Option<&'static str> {
        self.words().find(|&(other, _)| other == action).map(|(_, word)| word)
    }

    fn rows(self) -> impl Iterator<Item = &'static KeyRow> {
        self.scopes().flat_map(|scope| scope.rows)
    }
}
