//! The "Go to" prompt, where the player types a move number or a percentage.

use crate::game::Seek;

/// Room for 2^64 with its separators.
const LONGEST_ENTRY: usize = 30;

#[derive(Debug, Default)]
pub struct Prompt {
    pub entry: String,
    pub error: Option<String>,
}

impl Prompt {
    pub(super) fn push(&mut self, typed: char) {
        if self.entry.len() < LONGEST_ENTRY && (typed.is_ascii_graphic() || typed == ' ') {
            self.entry.push(typed);
        }
    }

    /// Parses the entry as a move number or a percentage of `total` moves. If it is invalid or out of
    /// range, sets `error` and returns `None`.
    pub(super) fn submit(&mut self, total: u64) -> Option<u64> {
        let seek = std::mem::take(&mut self.entry).parse::<Seek>().map_err(String::from);
        let made = seek.and_then(|seek| seek.within(total));
        self.error = made.clone().err();
        made.ok()
    }
}
