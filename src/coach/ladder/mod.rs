//! The ladder: a fixed series of short puzzles in chapters, and the player's progress through it.

mod standing;

use std::str::FromStr;
use std::sync::LazyLock;

use derive_more::Display;
use serde::Deserialize;

use super::lesson::read_puzzle;
use crate::puzzle::Puzzle;
pub use standing::{Feat, Ladder, Mark};

/// One puzzle of the ladder. It prints as its chapter's title and its place in it: `Stopover 4`.
#[derive(Clone, Copy, Debug, Display, PartialEq, Eq)]
#[display("{} {}", self.chapter().title(), self.place())]
pub struct Rung(usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chapter(usize);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ChapterText {
    title: String,
    about: String,
    rung: [RungText; Chapter::LENGTH],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct RungText {
    id: String,
    #[serde(deserialize_with = "read_puzzle")]
    puzzle: Puzzle,
    idea: String,
}

impl Rung {
    pub const COUNT: usize = Chapter::COUNT * Chapter::LENGTH;
    pub const FIRST: Self = Self(0);

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    fn numbered(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then(|| Self(number - 1))
    }

    /// Its number on the whole ladder, counting from 1.
    pub fn number(self) -> usize {
        self.0 + 1
    }

    /// Its number within its chapter, counting from 1.
    pub fn place(self) -> usize {
        self.0 % Chapter::LENGTH + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::numbered(self.number() + 1)
    }

    pub fn previous(self) -> Option<Self> {
        Self::numbered(self.number() - 1)
    }

    pub fn chapter(self) -> Chapter {
        Chapter(self.0 / Chapter::LENGTH)
    }

    /// The puzzle's id in `hanoi stats --json` and in the old save files that the store imports.
    pub fn id(self) -> &'static str {
        &self.text().id
    }

    pub fn puzzle(self) -> Puzzle {
        self.text().puzzle
    }

    /// A sentence on what this puzzle's shortest solution teaches.
    pub fn idea(self) -> &'static str {
        &self.text().idea
    }

    fn text(self) -> &'static RungText {
        &self.chapter().text().rung[self.place() - 1]
    }
}

impl FromStr for Rung {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let rung = text.parse().ok().and_then(Self::numbered);
        rung.ok_or_else(|| format!("the puzzles go from 1 to {}", Self::COUNT))
    }
}

impl Chapter {
    pub const COUNT: usize = 6;
    pub const LENGTH: usize = 8;

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    pub fn rungs(self) -> [Rung; Self::LENGTH] {
        std::array::from_fn(|place| Rung(self.0 * Self::LENGTH + place))
    }

    pub fn title(self) -> &'static str {
        &self.text().title
    }

    /// The sentence that introduces the chapter.
    pub fn about(self) -> &'static str {
        &self.text().about
    }

    fn text(self) -> &'static ChapterText {
        #[derive(Deserialize)]
        struct File {
            chapter: [ChapterText; Chapter::COUNT],
        }
        static FILE: LazyLock<File> = LazyLock::new(|| {
            toml::from_str(include_str!("../../../assets/ladder.toml"))
                .expect("tests read the ladder")
        });
        &FILE.chapter[self.0]
    }
}
