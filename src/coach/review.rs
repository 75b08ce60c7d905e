//! Where a finished game wasted moves.

use std::ops::Range;

use super::{Chain, Choice};
use crate::game::Recording;
use crate::humanize::tower;
use crate::puzzle::Puzzle;

/// A run of consecutive wasteful moves, treated as one wrong plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub moves: Range<usize>,
    pub waste: u64,
}

/// Every mistake in a game, in order. Their `waste` adds up to the number of moves played beyond the
/// shortest solution.
pub fn mistakes(game: &Recording) -> Vec<Mistake> {
    let mut found = Vec::new();
    let mut end = 0;
    while let Some(start) = game.next_slip(end) {
        let length = game.moves().len();
        end = (start..length).find(|&at| game.waste_in(at..at + 1) == 0).unwrap_or(length);
        found.push(Mistake { moves: start..end, waste: game.waste_in(start..end) });
    }
    found
}

impl Mistake {
    /// The puzzle that was left to solve just before this mistake's first move.
    pub fn puzzle(&self, game: &Recording) -> Puzzle {
        game.remaining_after(self.moves.start)
    }

    /// The choice between straight and round that the player got wrong, counted from just before this
    /// mistake.
    pub fn wrong_choice(&self, game: &Recording) -> Option<Choice> {
        Chain::of(self.puzzle(game))?.against(&game.moves()[self.moves.start..]).wrong_choice()
    }

    pub fn deed(&self, game: &Recording) -> String {
        let slips = &game.moves()[self.moves.clone()];
        let largest = slips.iter().max_by_key(|step| step.disk).unwrap_or(&slips[0]);
        let disk = largest.disk;
        let after = game.position_after(self.moves.end);
        let deed = match after.gathered_on(disk.and_smaller()) {
            Some(rod) if disk.number() > 1 => {
                format!("built {} on {rod}", tower(disk.and_smaller()))
            }
            _ if disk.number() == 1 && slips.len() > 1 => "kept moving disk 1".into(),
            _ if slips[0].disk != disk => format!(
                "moved disk {} to {}, and later disk {disk} to {}",
                slips[0].disk, slips[0].to, largest.to
            ),
            _ => format!("moved disk {disk} to {}", largest.to),
        };
        format!("You {deed}.")
    }
}
