//! What the words around a would-be move say about its line.

use super::tokens::{Token, Word};
use crate::puzzle::DiskCount;

#[derive(Default)]
pub struct Clues {
    /// Unknown words since the last label or prompt.
    pub prose: usize,
    pub has_label: bool,
    pub about_moving: bool,
    /// The line lists what is on the rods.
    pub is_state: bool,
    pub is_prompt: bool,
    /// It speaks of several disks, but not of the whole tower.
    pub sub_tower: bool,
    pub title: Title,
}

/// Whether the line reads as a title that merely mentions a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Title {
    #[default]
    No,
    Yes,
    /// A title, a colon, and then something that could be the first move.
    Perhaps,
}

impl Clues {
    /// Notes a word that is no part of a move. One that trails a move cannot make it a title.
    pub fn aside(&mut self, word: Word, trails_a_move: bool) {
        self.prose += 1;
        self.is_state |= word == Word::State;
        self.is_prompt |= word == Word::Prompt;
        if matches!(word, Word::Title | Word::Disks) && !trails_a_move {
            self.title = Title::Yes;
        }
    }

    pub fn verb(&mut self) {
        self.about_moving = true;
        if self.title == Title::Perhaps {
            self.title = Title::No;
        }
    }

    /// A label or a prompt has ended at `mark`, and what follows stands on its own.
    pub fn end_label(&mut self, mark: u8) {
        (self.prose, self.has_label) = (0, true);
        if self.title == Title::Yes {
            self.title = if self.is_prompt || mark == b'?' { Title::No } else { Title::Perhaps };
        }
    }

    pub fn has_no_words(&self) -> bool {
        self.prose == 0 && !self.has_label && !self.about_moving && self.title == Title::No
    }
}

/// Whether a line is three brackets that hold each disk once, as in `[3, 2] [] [1]`. Three moves
/// would have to name some rod twice.
pub fn lists_a_position(tokens: impl Iterator<Item = Token>, disks: DiskCount) -> bool {
    let (mut unseen, mut brackets, mut is_open) = (u64::MAX >> (64 - disks.get()), 0, false);
    for token in tokens {
        match token {
            Token::Mark(b'[' | b'(' | b'{') => is_open = true,
            Token::Mark(b']' | b')' | b'}') => brackets += u64::from(std::mem::take(&mut is_open)),
            Token::Mark(_) => {}
            Token::Number(disk @ 1..=64) if is_open && unseen >> (disk - 1) & 1 == 1 => {
                unseen ^= 1 << (disk - 1);
            }
            _ => return false,
        }
    }
    brackets == 3 && unseen == 0
}
