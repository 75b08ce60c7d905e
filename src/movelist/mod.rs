//! Lists of moves as text: writing them, and reading other people's.

mod advice;
mod check;
mod format;
mod names;
mod near_miss;
mod playthrough;
mod read;
mod write;

pub use check::{Checked, check};
pub use format::Format;
pub use names::RodNames;
pub use near_miss::OtherSize;
pub use playthrough::{Playthrough, Verdict};
pub use read::Job;
pub use write::Listing;

#[cfg(test)]
mod tests;
