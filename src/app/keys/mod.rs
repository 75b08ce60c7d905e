//! The one keymap. It turns keys into actions, and every label and sentence that names a key is
//! made from it.

mod defaults;
mod key;
mod scope;
mod split_escape;

use crossterm::event::KeyCode;

use super::{Action, AppAction, PromptAction, Scope};
pub use defaults::ActionName;
pub use key::Key;
pub use scope::Mode;
pub use split_escape::SplitEscape;

#[derive(Clone, Debug)]
pub struct Keymap {
    groups: Vec<KeyGroup>,
}

/// Actions whose keys are shown together, as in `+ -`.
#[derive(Clone, Debug)]
pub struct KeyGroup {
    pub scope: Scope,
    pub help: &'static str,
    pub bindings: Vec<Binding>,
}

#[derive(Clone, Debug)]
pub struct Binding {
    pub name: ActionName,
    pub action: Action,
    pub keys: Vec<Key>,
    /// The player chose these keys.
    is_chosen: bool,
}

/// The action that already has a key.
#[derive(Debug, PartialEq, Eq)]
pub struct KeyTaken(pub ActionName);

/// An action worth telling the player about, with words for what it would do.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyHint {
    pub action: Action,
    pub words: String,
}

impl KeyHint {
    pub fn new(action: impl Into<Action>, words: impl Into<String>) -> Self {
        Self { action: action.into(), words: words.into() }
    }

    pub fn when(self, applies: bool) -> Option<Self> {
        applies.then_some(self)
    }
}

impl Default for Keymap {
    fn default() -> Self {
        let binding = |(name, action): (ActionName, Action)| {
            let keys = name.default_keys().iter().filter_map(|key| key.parse().ok()).collect();
            Binding { name, action, keys, is_chosen: false }
        };
        let group = |(help, actions): defaults::HelpLine| KeyGroup {
            scope: actions[0].1.into(),
            help,
            bindings: actions.into_iter().map(binding).collect(),
        };
        Self { groups: defaults::lines().into_iter().map(group).collect() }
    }
}

impl Keymap {
    /// Takes the default keys of `name` away, ready for the player's own.
    pub fn unbind(&mut self, name: ActionName) {
        for binding in self.bindings_mut().filter(|binding| binding.name == name) {
            binding.keys.clear();
            binding.is_chosen = true;
        }
    }

    /// Gives `key` to `name`. Defaults that would compete for it give it up.
    pub fn bind(&mut self, name: ActionName, key: Key) -> Result<(), KeyTaken> {
        if key == Key::INTERRUPT && name != ActionName::Quit {
            return Err(KeyTaken(ActionName::Quit));
        }
        let own = self.bindings().filter(|binding| binding.name == name);
        let scopes: Vec<Scope> = own.map(|binding| binding.action.into()).collect();
        for binding in self.bindings_mut() {
            let has_key = binding.keys.contains(&key);
            let competes = scopes.iter().any(|scope| scope.meets(binding.action.into()));
            if binding.name == name {
                if !has_key {
                    binding.keys.push(key);
                }
            } else if has_key && competes {
                if binding.is_chosen {
                    return Err(KeyTaken(binding.name));
                }
                binding.keys.retain(|&it| it != key);
            }
        }
        Ok(())
    }

    pub fn action_for(&self, key: Key, mode: Mode) -> Option<Action> {
        let bound_in = |scope: Scope| {
            let mut bindings = self.groups_in(scope).flat_map(|group| &group.bindings);
            bindings.find(|binding| binding.keys.contains(&key)).map(|binding| binding.action)
        };
        match (key, mode) {
            (Key::INTERRUPT, _) => Some(AppAction::Quit.into()),
            (Key::Plain(KeyCode::Char(typed)), Mode::Typing) => {
                bound_in(Scope::Prompt).or(Some(PromptAction::Type(typed).into()))
            }
            _ => mode.scopes().iter().copied().find_map(bound_in),
        }
    }

    /// The key to name for `action`, unless the player has left it without one.
    pub fn key_for(&self, action: impl Into<Action>) -> Option<Key> {
        let action = action.into();
        self.bindings().find(|binding| binding.action == action)?.keys.first().copied()
    }

    /// The key for `action`, and for each action that is shown with it.
    pub fn keys_around(&self, action: Action) -> Vec<(Key, Action)> {
        let bindings = self.group_of(action).into_iter().flat_map(|group| &group.bindings);
        bindings.filter_map(|binding| Some((*binding.keys.first()?, binding.action))).collect()
    }

    pub fn group_of(&self, action: Action) -> Option<&KeyGroup> {
        self.groups.iter().find(|group| group.bindings.iter().any(|it| it.action == action))
    }

    pub fn groups_in(&self, scope: Scope) -> impl Iterator<Item = &KeyGroup> {
        self.groups.iter().filter(move |group| group.scope == scope)
    }

    /// Puts a key in place of each action's name in braces, as in `Press {rod_a}`.
    pub fn fill(&self, text: &str) -> String {
        self.bindings().fold(text.to_owned(), |text, binding| {
            let key = binding.keys.first().map_or("(no key)".into(), Key::to_string);
            text.replace(&format!("{{{}}}", binding.name), &key)
        })
    }

    fn bindings(&self) -> impl Iterator<Item = &Binding> {
        self.groups.iter().flat_map(|group| &group.bindings)
    }

    fn bindings_mut(&mut self) -> impl Iterator<Item = &mut Binding> {
        self.groups.iter_mut().flat_map(|group| &mut group.bindings)
    }
}
