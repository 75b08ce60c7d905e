use std::fmt::{self, Display};
use std::ops::Add;

/// The purpose of a piece of text, which decides its style on screen. Plain mode ignores it.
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
    /// The name of a keyboard key.
    Key,
}

/// A line of text made of pieces, each with its own style. Build one with `+`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    pub pieces: Vec<(Role, String)>,
    /// What plain mode says instead of `pieces`, if its wording differs.
    spoken: Option<String>,
}

impl Role {
    pub fn of(self, text: impl Display) -> Sentence {
        Sentence { pieces: vec![(self, text.to_string())], spoken: None }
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
        self.pieces.iter().all(|(_, text)| text.is_empty())
    }

    /// The columns that the sentence takes on screen.
    pub fn width(&self) -> usize {
        self.pieces.iter().map(|(_, text)| text.chars().count()).sum()
    }

    pub fn spoken_as(self, words: impl Display) -> Self {
        Self { spoken: Some(words.to_string()), ..self }
    }

    /// Appends `next`, if there is one, with a space before it unless `self` is empty.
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
        let more = more.into();
        if self.spoken.is_some() || more.spoken.is_some() {
            self.spoken = Some(format!("{self}{more}"));
        }
        self.pieces.extend(more.pieces);
        self
    }
}

/// Writes the sentence as it is spoken.
impl Display for Sentence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.spoken {
            Some(words) => f.write_str(words),
            None => self.pieces.iter().try_for_each(|(_, text)| f.write_str(text)),
        }
    }
}
