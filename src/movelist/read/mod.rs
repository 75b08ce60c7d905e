//! Finds the list of moves in free-form text, and refuses the text when in doubt.
//!
//! Each line is lexed (`tokens`, `values`), and its rods are paired (`pairs`) into possible moves
//! (`mention`, `kind`). Titles are set aside (`lookalikes`), and the rest are grouped into lists
//! (`split`). Each list is played (`trial`) under the likeliest meaning of its numbers (`guess`,
//! `reading`). The longest list is chosen (`choice`), unless omitted moves (`gaps`) or unreadable lines
//! (`strays`) leave its verdict in doubt. Comments on the heuristics quote the input that each one
//! handles, and each has a test.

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
    find::find,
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

/// Why a text cannot be checked. A variant's first number is the line number at fault.
#[derive(Clone, Debug)]
pub enum Refusal {
    NoMoves,
    Stray(u64),
    /// An ellipsis shows that moves are left out.
    Gap(u64),
    FourthRod(u64),
    NoSuchDisk(u64, u32),
    /// Numbered rods could count from 0 or from 1.
    WhichRods(u64),
    /// The order of the fields is in doubt. `moves` is how many moves were examined, and `better` is an
    /// order that fits them, if one was found.
    WhichOrder {
        line: u64,
        moves: u64,
        better: Option<Order>,
    },
    /// Lists that disagree, or one doubtful list. Each has its line range and its number of moves.
    Rivals(Vec<(RangeInclusive<u64>, u64)>),
}

impl<'a> Job<'a> {
    pub fn new(puzzle: Puzzle, names: Option<&'a RodNames>) -> Self {
        Self { puzzle, names, format: None, lines: 1..=u64::MAX, keep: 0, is_size_assumed: false }
    }
}
