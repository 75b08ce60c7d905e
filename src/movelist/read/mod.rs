//! Finds a list of moves in a text by its shape, and refuses it rather than guess.
//!
//! A line becomes `tokens`, and those become `values`. Each of its likeliest `pairs` of values is a
//! `mention` of a move, of some `kind`. With the `lookalikes` set aside, the mentions are `split` into
//! lists. Each `list` gets a `trial` by the `reading` that is the best `guess`. The `choice` falls on the
//! longest, unless `gaps` or `strays` leave its verdict in doubt.
//!
//! A rule's comment shows a line that it exists for, and the tests have a text that needs it.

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
    /// How many of the first legal moves to store before reading stops. 0 stores none and reads on.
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
    /// Several lists disagree. Each comes with its lines and its number of moves.
    Rivals(Vec<(RangeInclusive<u64>, u64)>),
}

impl<'a> Job<'a> {
    pub fn new(puzzle: Puzzle, names: Option<&'a RodNames>) -> Self {
        Self { puzzle, names, format: None, lines: 1..=u64::MAX, keep: 0, is_size_assumed: false }
    }
}
