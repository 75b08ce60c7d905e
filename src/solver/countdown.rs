//! The distance to the goal, followed from move to move.
//!
//! A move changes nothing for the disks larger than the one that moved, and nearly all moves are of
//! small disks. So this costs a few steps a move, where measuring afresh costs one for every disk.

use super::route::{Way, ways};
use crate::puzzle::{DiskCount, Move, Position, Puzzle};

pub(crate) struct Countdown {
    remaining: Puzzle,
    /// `None` at the goal.
    ways: Option<[Clearing; 2]>,
}

/// The smaller disks on their way to the rod that one [`Way`] needs them on.
struct Clearing {
    way: Way,
    /// Where each disk has to go next, given the larger ones.
    wanted: Position,
    /// A disk that is not there costs as many moves as its bit is worth.
    moves: u64,
}

impl Countdown {
    pub fn new(puzzle: Puzzle) -> Self {
        let ways = ways(puzzle).map(|ways| ways.map(|way| Clearing::new(way, puzzle.start())));
        Self { remaining: puzzle, ways }
    }

    pub fn distance(&self) -> u64 {
        let length = |clearing: &Clearing| clearing.way.rest.saturating_add(clearing.moves);
        self.ways.iter().flatten().map(length).min().unwrap_or(0)
    }

    /// Follows a legal move.
    pub fn follow(&mut self, step: Move) {
        let position = self.remaining.start().with(step.disk, step.to);
        self.remaining = self.remaining.starting_at(position);
        match &mut self.ways {
            Some(ways) if step.disk < ways[0].way.lead.disk => {
                ways.iter_mut().for_each(|way| way.recount(position, step.disk.and_smaller()));
            }
            _ => *self = Self::new(self.remaining),
        }
    }
}

impl Clearing {
    fn new(way: Way, position: Position) -> Self {
        let wanted = Position::tower(position.disk_count(), way.aside());
        let mut clearing = Self { way, wanted, moves: 0 };
        if let Some(disks) = way.lead.disk.smaller() {
            clearing.recount(position, disks);
        }
        clearing
    }

    fn recount(&mut self, position: Position, disks: DiskCount) {
        let mut rod = self.wanted.rod_of(disks.largest());
        self.moves &= !disks.all_ones();
        for disk in disks.iter().rev() {
            self.wanted = self.wanted.with(disk, rod);
            let at = position.rod_of(disk);
            if at != rod {
                self.moves |= disk.bit();
                rod = at.third(rod);
            }
        }
    }
}
