use std::fmt::{self, Display};
use std::ops::Add;

/// What a piece of text is for. The screen has a style for each, and speech needs none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Ordinary,
    Strong,
    Accent,
    Good,
    Bad,
    Muted,
    Frame,
    Highlight,
    Praise,
    /// The name of a key.
    Key,
}

/// A line of text, in pieces. Build one with `+`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence(pub Vec<(Role, String)>);

impl Role {
    pub fn of(self, text: impl Display) -> Sentence {
        Sentence(vec![(self, text.to_string())])
    }
}

pub fn strong(text: impl Display) -> Sentence {
    Role::Strong.of(text)
}

pub fn accent(text: impl Display) -> Sentence {
    Role::Accent.of(text)
}

pub fn good(text: impl Display) -> Sentence {
    Role::Good.of(text)
}

pub fn bad(text: impl Display) -> Sentence {
    Role::Bad.of(text)
}

pub fn muted(text: impl Display) -> Sentence {
    Role::Muted.of(text)
}

impl Sentence {
    pub fn is_empty(&self) -> bool {
        self.0.iter().all(|(_, text)| text.is_empty())
    }

    /// Adds `next`, with a space between the two if there are two.
    pub fn then(self, next: Option<impl Into<Self>>) -> Self {
        match next {
            Some(next) if self.is_empty() => next.into(),
            Some(next) => self + " " + next,
            None => self,
        }
    }
}

impl From<&str> for Sentence {
    fn from(text: &str) -> Self {
        Role::Ordinary.of(text)
    }
}

impl From<String> for Sentence {
    fn from(text: String) -> Self {
        Role::Ordinary.of(text)
    }
}

impl<T: Into<Sentence>> Add<T> for Sentence {
    type Output = Self;

    fn add(mut self, more: T) -> Self {
        self.0.extend(more.into().0);
        self
    }
}

impl Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|(_, text)| f.write_str(text))
    }
}
