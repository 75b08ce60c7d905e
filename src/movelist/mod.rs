//! Lists of moves as text: writing them, and reading other people's.
//!
//! Reading is a pipeline: bytes become `lines`, a line becomes `tokens`, the `parser` finds its clauses
//! (or a row of a `table`), and the `reader` plays clauses into a `replay` for each `reading` that
//! the list allows.

mod clause;
mod clues;
mod lines;
mod memo;
mod names;
mod parser;
mod reader;
mod reading;
mod record;
mod replay;
mod table;
mod tokens;
mod write;

pub use names::RodNames;
pub use reader::{Checked, Job, check};
pub use replay::{Replay, Verdict};
pub use write::{Format, Listing};

#[cfg(test)]
mod tests;
