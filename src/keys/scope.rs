//! Which actions are available on a screen, with their help lines and their plain-mode commands.

use itertools::Itertools;

use super::Action;
use super::Action::*;

/// The plain-mode command for an action that is performed by entering an empty line.
pub const ENTER: &str = "Enter";
/// A placeholder in `KeyRow::words` for an action that has no plain-mode command.
pub const NO_WORD: &str = "";

/// The groups of keys that are active together on a screen, besides [`EVERYWHERE`]. If two groups use
/// the same key, the earlier group gets it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Mode(pub &'static [Scope]);

/// A group of keys, under one heading in the manual and in `hanoi config`.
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

/// `words` holds each action's plain-mode command, or is empty if no action has one.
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
        row(&[Help], "the rule and the keys", &[]),
        row(&[Quit], "save and quit", &["quit"]),
        row(&[Suspend], "suspend", &[]),
    ],
);

pub const LIST: Scope = scope(
    "Lists",
    &[
        row(&[Up, Down], "choose, or scroll", &[]),
        row(&[Confirm], "open", &[ENTER]),
        row(&[Back], "go back", &["back"]),
    ],
);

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

    /// The rows of this mode's own keys, without those that work everywhere.
    pub fn own_rows(self) -> impl Iterator<Item = &'static KeyRow> {
        self.0.iter().flat_map(|scope| scope.rows)
    }

    /// What the plain-mode command `word` does here.
    pub fn help_on(self, word: &str) -> Option<&'static str> {
        self.rows().find(|row| row.words.contains(&word)).map(|row| row.help)
    }

    /// Whether a text field is open, so that character keys type text instead of running actions.
    pub fn is_typing(self) -> bool {
        self.has(Erase)
    }

    pub fn row_of(self, action: Action) -> Option<&'static KeyRow> {
        self.rows().find(|row| row.actions.contains(&action))
    }

    /// Each action of this mode that has a plain-mode command, paired with that command.
    pub fn words(self) -> impl Iterator<Item = (Action, &'static str)> {
        let pairs =
            |row: &'static KeyRow| row.actions.iter().copied().zip(row.words.iter().copied());
        self.rows().flat_map(pairs).filter(|&(_, word)| word != NO_WORD)
    }

    pub fn word_for(self, action: Action) -> Option<&'static str> {
        self.words().find(|&(other, _)| other == action).map(|(_, word)| word)
    }

    fn rows(self) -> impl Iterator<Item = &'static KeyRow> {
        self.own_rows().chain(EVERYWHERE.rows)
    }
}
