//! Joins up a move that is printed a value to a line, as indented JSON is.

use super::RodNames;
use super::tokens::{Token, Tokens};

/// No move needs more, and it bounds the memory.
const LONGEST: usize = 1024;

/// The lines since an opening bracket that stood alone.
pub struct SpreadMove {
    pub line: u64,
    pub text: Vec<u8>,
}

impl SpreadMove {
    pub fn opened_by(text: &[u8], line: u64) -> Option<Self> {
        matches!(text, b"[" | b"{" | b"(").then(|| Self { line, text: text.to_vec() })
    }

    pub fn is_closed_by(text: &[u8]) -> bool {
        matches!(text, [b']' | b'}' | b')'] | [b']' | b'}' | b')', b','])
    }

    /// Takes `text` in if it holds at most one value, and so cannot be a move by itself.
    pub fn absorbs(&mut self, text: &[u8], names: Option<&RodNames>) -> bool {
        let is_value = |token: &Token| matches!(token, Token::Rod(_) | Token::Number(_));
        let fits = self.text.len() + text.len() < LONGEST
            && !text.iter().any(|byte| b"[]{}()".contains(byte))
            && Tokens::new(text, names).filter(is_value).count() <= 1;
        if fits {
            self.text.push(b' ');
            self.text.extend_from_slice(text);
        }
        fits
    }
}
