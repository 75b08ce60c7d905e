//! Finds the list of moves in free-form text. A whole solution hardly arises by accident, so it needs
//! little other proof. A failure may be a misreading, so it is refused if anything else explains it.
//!
//! Each line is lexed (`tokens`, `values`), and its rods are paired (`pairs`) into possible moves
//! (`mention`, `kind`). Titles are set aside (`lookalikes`), and the rest are grouped into unbroken lists
//! (`split`). Each list is played (`trial`) under the likeliest meaning of its numbers (`guess`,
//! `reading`). One is chosen (`choice`), unless dots (`gaps`), unreadable lines (`strays`), moves said
//! twice (`repeats`) or other lists (`rivals`) leave its verdict in doubt.

mod bare_numbers;
mod choice;
mod find;
mod gaps;
mod guess;
mod kind;
mod lines;
mod list;
mod lookalikes;
mod mention;
mod pairs;
mod reader;
mod reading;
mod repeats;
mod rivals;
mod split;
mod strays;
mod stream;
mod table;
mod template;
mod tokens;
mod trial;
mod values;

use std::ops::RangeInclusive;

use super::{Format, RodNames};
use crate::puzzle::Puzzle;
pub(super) use {
    find::{Found, find},
    list::List,
    mention::{Join, Mention, commonest},
    reader::{Findings, read},
    reading::{Numbering, Order, Reading, Third},
    template::Template,
    tokens::Naming,
    trial::{FEW, TELLING, Trial},
    values::Scan,
};

#[derive(Clone)]
pub struct Job<'a> {
    pub puzzle: Puzzle,
    pub names: Option<&'a RodNames>,
    /// If given, the lines that match this template are the moves, and no others are.
    pub format: Option<&'a Format>,
    pub lines: RangeInclusive<u64>,
    /// Store this many legal moves, then stop reading. With 0, store none and read to the end.
    pub keep: usize,
    /// Whether the number of disks is only the default, because the user gave none.
    pub is_size_assumed: bool,
}

pub type Choice = Result<List, Refusal>;

/// Why a text cannot be checked. A variant's first number is the line number at fault.
#[derive(Clone, Debug)]
pub enum Refusal {
    NoMoves,
    Stray(u64),
    /// An ellipsis shows that moves are left out.
    Gap(u64),
    /// The step numbers repeat or jump.
    Steps(u64),
    /// A piece starts that does not join up with the moves before it.
    Piece(u64),
    /// A comment sign may be a mere separator between moves, as in `A -> C // A -> B`.
    Commented(u64),
    /// This move is said twice.
    Echo(u64),
    FourthRod(u64),
    NoSuchDisk(u64),
    /// Numbered rods could count from 0 or from 1.
    WhichRods(u64),
    /// The order of the fields is in doubt, in this many moves.
    WhichOrder(u64, u64),
    /// Lists that disagree. Each has its line range and its number of moves.
    Rivals(Vec<(RangeInclusive<u64>, u64)>),
}

impl<'a> Job<'a> {
    pub fn new(puzzle: Puzzle, names: Option<&'a RodNames>) -> Self {
        Self { puzzle, names, format: None, lines: 1..=u64::MAX, keep: 0, is_size_assumed: false }
    }
}
