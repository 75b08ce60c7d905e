//! Collects plain mode's output, as a list of parts in the order that they are said.

use std::fmt::Display;

use derive_more::IntoIterator;

use super::chain::link_sentence;
use super::ear::speakable;
use super::{Message, Reasoning, quoted};
use crate::coach::Link;
use crate::puzzle::Puzzle;

/// The most reasoning steps or recursive calls that are spoken in full. A longer list loses its middle.
const LONGEST_LIST: usize = 7;

#[derive(Clone, Debug, Default, IntoIterator)]
pub struct Speech(Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    pub words: String,
    pub kind: PartKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartKind {
    Line,
    /// Advice on what to type, which is added to the end of the line before it.
    Tip,
    /// Advice or a row of a menu, on a line of its own.
    Row,
    /// A description of the board. The position described is the start of this `Puzzle`.
    Board(Puzzle),
}

impl PartKind {
    /// Whether plain mode leaves out repeats of such a part. It is said again only after the player
    /// asks for the whole screen, or opens a screen by name.
    pub fn is_said_once(self) -> bool {
        matches!(self, Self::Tip | Self::Row)
    }
}

impl Speech {
    /// The most rows of a list that are read out at once.
    pub const ROWS: usize = 10;

    pub fn of(words: impl Display) -> Self {
        Self::of_lines([words])
    }

    pub fn of_lines(lines: impl IntoIterator<Item = impl Display>) -> Self {
        let mut speech = Self::default();
        speech.lines_of(lines);
        speech
    }

    /// A line whose words must stay as they are, such as one with a command or a file name.
    pub fn quoting(text: impl Display) -> Self {
        Self(vec![Part { words: quoted(&text.to_string()), kind: PartKind::Line }])
    }

    /// The page of numbered rows that contains `selected`, from a list of `count` rows.
    pub fn numbered(count: usize, selected: usize, row: impl Fn(usize) -> String) -> Self {
        let first = selected - selected % Self::ROWS;
        let rows = first..count.min(first + Self::ROWS);
        let mut speech = Self::of_lines(rows.map(|index| format!("{}. {}", index + 1, row(index))));
        speech.row("Type a number to choose one.");
        speech
    }

    /// Explains the best move. The move itself comes first, so that a listener can skip the rest.
    pub fn reason(reasoning: &Reasoning) -> Self {
        // Disks already on their goal are never mentioned. Others that need not move are left out
        // only if the list is too long.
        let mut links = reasoning.chain.links();
        links.retain(|link| !matches!(link, Link::Home(_)));
        if links.len() > LONGEST_LIST {
            links.retain(|link| !matches!(link, Link::Stays(..)));
        }
        let links =
            abridged(links.into_iter().map(|link| link_sentence(link).to_string()).collect());
        let (tense, lead_in) =
            if reasoning.is_past { ("was", " Here is how it stood.") } else { ("is", "") };
        let answer = format!("The best move {tense} {}.{lead_in}", reasoning.chain.next_move());
        Self::of(reasoning.opening().then(Some(answer)).then(Some(links)))
    }

    /// Says `message`. For reasoning, which is long to hear, says only the opening and offers `why`.
    pub fn verdict(&mut self, message: Message) {
        match message {
            Message::Words(sentences) => self.lines_of(sentences),
            Message::Reason(reasoning) => {
                self.line(reasoning.opening());
                self.tip("Type why for the reason.");
            }
        }
    }

    pub fn line(&mut self, words: impl Display) {
        self.push(PartKind::Line, words);
    }

    pub fn lines_of(&mut self, lines: impl IntoIterator<Item = impl Display>) {
        lines.into_iter().for_each(|words| self.line(words));
    }

    pub fn tip(&mut self, words: impl Display) {
        self.push(PartKind::Tip, words);
    }

    pub fn row(&mut self, words: impl Display) {
        self.push(PartKind::Row, words);
    }

    pub fn push(&mut self, kind: PartKind, words: impl Display) {
        self.0.push(Part { words: speakable(&words.to_string()), kind });
    }

    pub fn extend(&mut self, parts: impl IntoIterator<Item = Part>) {
        self.0.extend(parts);
    }

    pub fn has(&self, part: &Part) -> bool {
        self.0.contains(part)
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        self.board().map(|(puzzle, _)| puzzle)
    }

    pub fn board(&self) -> Option<(Puzzle, &str)> {
        self.0.iter().find_map(|part| match part.kind {
            PartKind::Board(puzzle) => Some((puzzle, part.words.as_str())),
            _ => None,
        })
    }

    pub fn lines(self) -> Vec<String> {
        let mut lines: Vec<String> = Vec::new();
        for Part { words, kind } in self.0.into_iter().filter(|part| !part.words.is_empty()) {
            match lines.last_mut() {
                Some(line) if kind == PartKind::Tip => *line += &format!(" {words}"),
                _ => lines.push(words),
            }
        }
        lines
    }
}

pub fn abridged(mut sentences: Vec<String>) -> String {
    if sentences.len() > LONGEST_LIST {
        let middle = LONGEST_LIST / 2..sentences.len() - LONGEST_LIST / 2;
        sentences.splice(middle, ["And so on down.".into()]);
    }
    sentences.join(" ")
}
