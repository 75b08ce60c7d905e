//! The keymap, which turns keys into actions. All text that names a key gets the name from it.

mod action;
mod key;
mod scope;

use crossterm::event::KeyCode;
use itertools::Itertools;

pub use action::{Action, DEFAULTS, Pointing};
pub use key::Key;
pub use scope::{ENTER, EVERYWHERE, KeyRow, LIST, Mode, NO_WORD, Scope, row, scope, scopes_of};

/// The keys that the player has rebound. Every other action has its [`DEFAULTS`].
#[derive(Clone, Debug, Default)]
pub struct Keymap {
    chosen: Vec<(Action, Vec<Key>)>,
    /// Keys that the player has bound, each with a scope (a group of keys) in which it loses its
    /// default action. Binding `u` to `hint` takes `u` away from `undo`.
    lost: Vec<(&'static Scope, Key)>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct KeyTaken {
    /// The position of the clashing key in the `keys` passed to `Keymap::bind`.
    pub index: usize,
    pub owner: Action,
}

/// An entry for the footer: an action, and a word or two for what it would do.
#[derive(Clone, Debug)]
pub struct KeyHint {
    pub action: Action,
    pub words: String,
    pub applies: bool,
}

pub fn hint(action: Action, words: impl Into<String>) -> KeyHint {
    KeyHint { action, words: words.into(), applies: true }
}

impl KeyHint {
    pub fn when(self, applies: bool) -> Self {
        Self { applies: self.applies && applies, ..self }
    }
}

impl Keymap {
    /// Binds `keys` to `action` in place of its defaults. Fails if the player has already bound one of
    /// them to another action that shares any of `modes` with it.
    pub fn bind(&mut self, action: Action, keys: &[Key], modes: &[Mode]) -> Result<(), KeyTaken> {
        let modes = || modes.iter().filter(|mode| mode.has(action));
        for (index, &key) in keys.iter().enumerate() {
            let competes = |other| modes().any(|mode| mode.has(other));
            let taken =
                self.chosen.iter().find(|(other, keys)| keys.contains(&key) && competes(*other));
            let owner = if key == Key::INTERRUPT {
                Some(Action::Quit)
            } else {
                taken.map(|(other, _)| *other)
            };
            if let Some(owner) = owner.filter(|&owner| owner != action) {
                return Err(KeyTaken { index, owner });
            }
            self.lost.extend(modes().flat_map(|mode| mode.scopes()).map(|scope| (scope, key)));
        }
        self.chosen.push((action, keys.iter().copied().unique().collect()));
        Ok(())
    }

    /// The keys bound to `action` in `mode`. If `mode` does not have the action, returns the keys that
    /// work in every mode that does.
    pub fn keys(&self, action: Action, mode: Mode) -> Vec<Key> {
        if let Some((_, keys)) = self.chosen.iter().find(|(chosen, _)| *chosen == action) {
            return keys.clone();
        }
        let live = mode.scopes().find(|scope| scope.has(action));
        let is_lost = |key| {
            let mut scopes = self.lost.iter().filter(|(_, lost)| *lost == key);
            scopes.any(|(scope, _)| live.map_or(scope.has(action), |live| live == *scope))
        };
        let defaults = action.default_keys().iter().filter_map(|name| name.parse().ok());
        defaults.filter(|&key| !is_lost(key)).collect()
    }

    /// The first key of `action`, which is the one shown to the player. `None` if it has no key.
    pub fn key_for(&self, action: Action, mode: Mode) -> Option<Key> {
        self.keys(action, mode).first().copied()
    }

    pub fn action_for(&self, key: Key, mode: Mode) -> Option<Action> {
        let bound = mode.actions().find(|&action| self.keys(action, mode).contains(&key));
        match key {
            Key::INTERRUPT => Some(Action::Quit),
            Key::Plain(KeyCode::Char(typed)) if mode.is_typing() => {
                bound.filter(|&action| !EVERYWHERE.has(action)).or(Some(Action::Type(typed)))
            }
            _ => bound,
        }
    }

    /// The first key of each action in the same help row as `action`, such as `+` and `-`.
    pub fn keys_around(&self, action: Action, mode: Mode) -> Vec<(Key, Action)> {
        let actions = mode.row_of(action).into_iter().flat_map(|row| row.actions);
        actions.filter_map(|&action| Some((self.key_for(action, mode)?, action))).collect()
    }

    /// Replaces each action name in braces with its key: `Press {rod_a}` becomes `Press 1`.
    pub fn fill(&self, text: &str, mode: Mode) -> String {
        DEFAULTS.iter().fold(text.to_owned(), |text, &(action, name, _)| {
            let key = self.key_for(action, mode).map_or("(no key)".into(), |key| key.to_string());
            text.replace(&format!("{{{name}}}"), &key)
        })
    }
}
