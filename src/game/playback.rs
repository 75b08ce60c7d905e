use super::Recording;
use crate::puzzle::{Move, Position, Puzzle};
use crate::solver::Plan;

/// The moves that a [`Playback`] runs through.
#[derive(Clone, Debug)]
pub enum Script {
    Solution(Plan),
    Recording(Recording),
}

/// A cursor over a script. Seeking costs the same however far it goes.
#[derive(Clone, Debug)]
pub struct Playback {
    script: Script,
    made: u64,
}

impl Playback {
    pub fn new(script: Script) -> Self {
        Self { script, made: 0 }
    }

    pub fn solving(puzzle: Puzzle) -> Self {
        Self::new(Script::Solution(Plan::new(puzzle)))
    }

    pub fn script(&self) -> &Script {
        &self.script
    }

    pub fn recording(&self) -> Option<&Recording> {
        match &self.script {
            Script::Solution(_) => None,
            Script::Recording(recording) => Some(recording),
        }
    }

    pub fn puzzle(&self) -> Puzzle {
        match &self.script {
            Script::Solution(plan) => plan.puzzle(),
            Script::Recording(recording) => recording.puzzle(),
        }
    }

    pub fn made(&self) -> u64 {
        self.made
    }

    pub fn total(&self) -> u64 {
        match &self.script {
            Script::Solution(plan) => plan.distance(),
            Script::Recording(recording) => recording.moves().len() as u64,
        }
    }

    pub fn left(&self) -> u64 {
        self.total() - self.made
    }

    pub fn position(&self) -> Position {
        match &self.script {
            Script::Solution(plan) => {
                plan.position_after(self.made).unwrap_or(plan.puzzle().goal())
            }
            Script::Recording(recording) => recording.position_after(self.made as usize),
        }
    }

    /// The puzzle from the cursor on.
    pub fn remaining(&self) -> Puzzle {
        self.puzzle().starting_at(self.position())
    }

    pub fn next_move(&self) -> Option<Move> {
        match &self.script {
            Script::Solution(plan) => plan.move_at(self.made.checked_add(1)?),
            Script::Recording(recording) => recording.moves().get(self.made as usize).copied(),
        }
    }

    /// Goes to just after `made` moves, or to the end if there are fewer.
    pub fn seek(&mut self, made: u64) {
        self.made = made.min(self.total());
    }

    pub fn step_forward(&mut self) -> Option<Move> {
        let step = self.next_move()?;
        self.made += 1;
        Some(step)
    }

    /// Steps back, and returns the move that does so.
    pub fn step_back(&mut self) -> Option<Move> {
        self.made = self.made.checked_sub(1)?;
        self.next_move().map(Move::reversed)
    }
}
