//! Playback of a solution or a recorded game: stepping, seeking and timing.

mod pace;
mod recording;
mod seek;
mod speed;

use crate::puzzle::{Move, Position, Puzzle};
use crate::solver::Plan;
pub use pace::Pace;
pub use recording::Recording;
pub use seek::{Jump, Seek};
pub use speed::Speed;

/// A cursor over a solution or a recording. Seeking costs the same however far it goes.
#[derive(Clone, Debug)]
pub struct Playback {
    source: Source,
    made: u64,
}

#[derive(Clone, Debug)]
enum Source {
    Solution(Plan),
    Recording(Recording),
}

impl Playback {
    pub fn solving(puzzle: Puzzle) -> Self {
        Self { source: Source::Solution(Plan::new(puzzle)), made: 0 }
    }

    pub fn replaying(recording: Recording) -> Self {
        Self { source: Source::Recording(recording), made: 0 }
    }

    pub fn plan(&self) -> Option<&Plan> {
        match &self.source {
            Source::Solution(plan) => Some(plan),
            Source::Recording(_) => None,
        }
    }

    pub fn recording(&self) -> Option<&Recording> {
        match &self.source {
            Source::Solution(_) => None,
            Source::Recording(recording) => Some(recording),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        match &self.source {
            Source::Solution(plan) => plan.puzzle(),
            Source::Recording(recording) => recording.puzzle(),
        }
    }

    pub fn made(&self) -> u64 {
        self.made
    }

    pub fn total(&self) -> u64 {
        match &self.source {
            Source::Solution(plan) => plan.distance(),
            Source::Recording(recording) => recording.moves().len() as u64,
        }
    }

    pub fn left(&self) -> u64 {
        self.total() - self.made
    }

    pub fn position(&self) -> Position {
        self.position_after(self.made)
    }

    /// The position after `made` moves. `made` must not exceed the total.
    pub fn position_after(&self, made: u64) -> Position {
        match &self.source {
            Source::Solution(plan) => plan.position_after(made).unwrap_or(plan.puzzle().goal()),
            Source::Recording(recording) => recording.position_after(made as usize),
        }
    }

    pub fn remaining(&self) -> Puzzle {
        self.puzzle().starting_at(self.position())
    }

    pub fn next_move(&self) -> Option<Move> {
        self.move_after(self.made)
    }

    pub fn move_after(&self, made: u64) -> Option<Move> {
        match &self.source {
            Source::Solution(plan) => plan.move_at(made.checked_add(1)?),
            Source::Recording(recording) => recording.moves().get(made as usize).copied(),
        }
    }

    pub fn seek(&mut self, made: u64) {
        self.made = made.min(self.total());
    }

    pub fn step_forward(&mut self) -> Option<Move> {
        let step = self.next_move()?;
        self.made += 1;
        Some(step)
    }

    /// Steps back one move, and returns that move reversed.
    pub fn step_back(&mut self) -> Option<Move> {
        self.made = self.made.checked_sub(1)?;
        self.next_move().map(Move::reversed)
    }
}
