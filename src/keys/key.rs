//! One key, and its name in the config file and on the screen.

use std::fmt;
use std::str::FromStr;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

/// A key press. Letters are stored in lower case, so that Caps Lock does not matter. Shift is ignored,
/// because AZERTY keyboards need it for digits.
#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq)]
pub enum Key {
    Plain(KeyCode),
    Control(char),
}

#[derive(Debug, PartialEq, Eq)]
pub struct UnknownKey;

const NAMES: [(&str, KeyCode); 16] = [
    ("Space", KeyCode::Char(' ')),
    ("Enter", KeyCode::Enter),
    ("Esc", KeyCode::Esc),
    ("Tab", KeyCode::Tab),
    ("Shift-Tab", KeyCode::BackTab),
    ("Backspace", KeyCode::Backspace),
    ("Delete", KeyCode::Delete),
    ("Insert", KeyCode::Insert),
    ("Left", KeyCode::Left),
    ("Right", KeyCode::Right),
    ("Up", KeyCode::Up),
    ("Down", KeyCode::Down),
    ("Home", KeyCode::Home),
    ("End", KeyCode::End),
    ("PageUp", KeyCode::PageUp),
    ("PageDown", KeyCode::PageDown),
];

impl Key {
    /// Ctrl-C always quits, and cannot be bound to another action.
    pub const INTERRUPT: Self = Self::Control('c');

    /// Ctrl-L repaints the screen, unless the player has bound it.
    pub const REDRAW: Self = Self::Control('l');

    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMES.into_iter().map(|(name, _)| name)
    }

    pub fn pressed(event: KeyEvent) -> Option<Self> {
        // Ctrl+Alt does not count as Ctrl: it is how AltGr arrives, which types ordinary characters.
        let has_control = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
        match (event.code, has_control) {
            // Some terminals send Ctrl-H for Backspace.
            (KeyCode::Char('h'), true) => Some(Self::Plain(KeyCode::Backspace)),
            // Windows reports Ctrl-C with the layout's own letter for the C key, which could be any.
            (KeyCode::Char(letter), true) if is_foreign(letter) => Some(Self::INTERRUPT),
            (KeyCode::Char(letter), true) => Some(Self::Control(lower_case(letter))),
            (KeyCode::Char(letter), false) => Some(Self::character(letter)),
            (_, true) => None,
            (code, false) => Some(Self::Plain(code)),
        }
    }

    pub fn is_foreign_letter(self) -> bool {
        matches!(self, Self::Plain(KeyCode::Char(letter)) if is_foreign(letter))
    }

    fn character(letter: char) -> Self {
        Self::Plain(KeyCode::Char(lower_case(letter)))
    }
}

/// Whether `letter` is a letter, and not a Latin one.
fn is_foreign(letter: char) -> bool {
    /// The start of Unicode's Greek block. Letters below it are treated as Latin.
    const FIRST_GREEK: char = '\u{370}';
    letter >= FIRST_GREEK && letter.is_alphabetic()
}

fn lower_case(letter: char) -> char {
    letter.to_lowercase().next().unwrap_or(letter)
}

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        if let Some(&(_, code)) = NAMES.iter().find(|(name, _)| name.eq_ignore_ascii_case(text)) {
            return Ok(Self::Plain(code));
        }
        if let Ok(letter) = text.parse::<char>() {
            let is_visible = crate::humanize::printable(text) == text;
            return is_visible.then(|| Self::character(letter)).ok_or(UnknownKey);
        }
        let text = text.to_ascii_lowercase();
        if let Some(Ok(number @ 1..=12)) = text.strip_prefix('f').map(str::parse) {
            return Ok(Self::Plain(KeyCode::F(number)));
        }
        match text.strip_prefix("ctrl-").map(str::parse) {
            // Ctrl-H, Ctrl-I and Ctrl-M cannot be bound: they arrive as Backspace, Tab and Enter.
            Some(Ok('h' | 'i' | 'm')) => Err(UnknownKey),
            Some(Ok(letter @ 'a'..='z')) => Ok(Self::Control(letter)),
            _ => Err(UnknownKey),
        }
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Control(letter) => write!(f, "Ctrl-{}", letter.to_ascii_uppercase()),
            Self::Plain(code) => match NAMES.iter().find(|&&(_, named)| named == code) {
                Some((name, _)) => f.write_str(name),
                None => code.fmt(f),
            },
        }
    }
}
