//! What a line can turn out to hold.

use crate::puzzle::Rod;

/// One move as written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clause {
    pub from: End,
    pub to: End,
    pub disk: Option<u64>,
    pub extra: Option<Extra>,
    /// It is nothing but numbers.
    pub bare: bool,
}

/// What stands where a rod should.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum End {
    Rod(Rod),
    Number(u64),
    Unknown,
}

/// A number beside a move that does not say what it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Extra {
    pub number: u64,
    /// It is set off by a colon, as step numbers are.
    pub labels: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Moves,
    /// A small number alone: a count, or half of a pair.
    Fragment,
    /// A larger number alone: a count, or a pair that has lost its space.
    Figure,
    Prose,
}

/// Why a line cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Snag {
    Incomplete,
    Ungrouped,
    SeveralDisks,
    MoveOrTitle,
}
