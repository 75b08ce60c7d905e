//! Updates the distance to the goal after each move.
//!
//! Only the moved disk and smaller ones need recomputing, and most moves are of small disks, so a move
//! averages a few steps rather than one for every disk.

use super::lengths::Lengths;
use super::route::Courses;
use crate::puzzle::{DiskCount, Move, Puzzle};

pub(crate) struct Countdown {
    remaining: Puzzle,
    /// The search's state after each disk, from the largest misplaced one down to disk 1. Moving a disk
    /// leaves the entries of larger disks valid. Empty at the goal.
    courses: Vec<Courses>,
}

impl Countdown {
    pub fn new(puzzle: Puzzle) -> Self {
        let mut countdown = Self { remaining: puzzle, courses: Vec::new() };
        if let Some(lead) = puzzle.largest_misplaced() {
            countdown.courses.push(Courses::led_by(lead, puzzle));
            if let Some(disks) = lead.smaller() {
                countdown.count(disks);
            }
        }
        countdown
    }

    pub fn distance(&self) -> u64 {
        self.courses.last().map_or(0, |courses| courses.best().moves)
    }

    pub fn follow(&mut self, step: Move) {
        let position = self.remaining.start().with(step.disk, step.to);
        self.remaining = self.remaining.starting_at(position);
        match self.courses.len().saturating_sub(step.disk.number().into()) {
            0 => *self = Self::new(self.remaining),
            unchanged => {
                self.courses.truncate(unchanged);
                self.count(step.disk.and_smaller());
            }
        }
    }

    fn count(&mut self, disks: DiskCount) {
        let (position, lengths) = (self.remaining.start(), Lengths::under(self.remaining.rules()));
        for disk in disks.iter().rev() {
            let above = self.courses[self.courses.len() - 1];
            self.courses.push(above.below(disk, position.rod_of(disk), lengths));
        }
    }
}
