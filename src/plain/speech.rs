//! Things to say, in order.

use std::fmt::Display;

use derive_more::IntoIterator;

use super::ear::{ascii, speakable};
use crate::app::Share;
use crate::puzzle::Puzzle;
use crate::sentences::share_words;

#[derive(Clone, Debug, Default, IntoIterator)]
pub struct Speech(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub words: String,
    pub kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Line,
    /// What to type, at the end of the line before it.
    Tip,
    /// The same on a line of its own, such as a row of a menu.
    Row,
    /// Where the disks stand, which is the start of this puzzle.
    Board(Puzzle),
}

impl Kind {
    /// Whether a part of this kind is said only once, until the player asks for the whole screen or
    /// goes to a place by name.
    pub fn is_said_once(self) -> bool {
        matches!(self, Self::Tip | Self::Row)
    }
}

impl Speech {
    pub fn of(words: impl Display) -> Self {
        let mut speech = Self::default();
        speech.line(words);
        speech
    }

    pub fn line(&mut self, words: impl Display) {
        self.push(Kind::Line, words);
    }

    pub fn lines_of(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        lines.into_iter().for_each(|words| self.line(words));
    }

    pub fn tip(&mut self, words: impl Display) {
        self.push(Kind::Tip, words);
    }

    pub fn row(&mut self, words: impl Display) {
        self.push(Kind::Row, words);
    }

    pub fn push(&mut self, kind: Kind, words: impl Display) {
        self.0.push(Part { words: speakable(&words.to_string()), kind });
    }

    /// A line that is not reworded for the ear, such as a command or a file's name.
    pub fn quote(&mut self, text: impl Display) {
        self.0.push(Part { words: ascii(&text.to_string()), kind: Kind::Line });
    }

    /// On one line, and without the marks, which only the eye can read.
    pub fn share(&mut self, share: &Share) {
        let [title, figures, remark] = share_words(share);
        self.quote(format!("{title}: {figures}{remark}").replace("★ ", ""));
    }

    pub fn extend(&mut self, parts: impl IntoIterator<Item = Part>) {
        self.0.extend(parts);
    }

    pub fn has(&self, part: &Part) -> bool {
        self.0.contains(part)
    }

    /// What is left to do on its board, if it has one.
    pub fn puzzle(&self) -> Option<Puzzle> {
        self.board().map(|(puzzle, _)| puzzle)
    }

    pub fn board(&self) -> Option<(Puzzle, &str)> {
        self.0.iter().find_map(|part| match part.kind {
            Kind::Board(puzzle) => Some((puzzle, part.words.as_str())),
            _ => None,
        })
    }

    pub fn lines(self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for Part { words, kind } in self.0.into_iter().filter(|part| !part.words.is_empty()) {
            match lines.last_mut() {
                Some(line) if kind == Kind::Tip => *line += &format!(" {words}"),
                _ => lines.push(words),
            }
        }
        lines
    }
}
