//! The result of playing a list under one interpretation of its numbers.

use super::mention::Mention;
use super::reading::Reading;
use super::{Job, Refusal};
use crate::movelist::Playthrough;
use crate::puzzle::Puzzle;

/// Up to this many moves can be legal by chance, even if the list has been misread.
pub const FEW: u64 = 2;
/// This many moves are enough to tell how a list should be read.
pub const TELLING: usize = 64;

#[derive(Clone, Debug)]
pub struct Trial {
    pub reading: Reading,
    pub playthrough: Playthrough,
    pub refusal: Option<Refusal>,
}

impl Trial {
    pub fn new<'a>(
        reading: Reading,
        mentions: impl IntoIterator<Item = &'a Mention>,
        job: &Job,
    ) -> Self {
        let mut trial =
            Self { reading, playthrough: Playthrough::new(job.puzzle, job.keep), refusal: None };
        for mention in mentions {
            trial.play(mention);
            if !trial.wants_more(job) {
                break;
            }
        }
        trial.playthrough.audit();
        trial
    }

    /// Does nothing once a move has been illegal.
    pub fn play(&mut self, mention: &Mention) {
        match self.reading.interpret(mention) {
            Ok((from, to, disk)) => self.playthrough.play(from, to, disk, mention.line),
            Err(refusal) if self.playthrough.illegal.is_none() => self.refusal = Some(refusal),
            Err(_) => {}
        }
    }

    /// How many of the last `moves` could end a solution, as they can be taken back from the goal.
    pub fn closing_moves(&self, moves: &[Mention]) -> usize {
        let puzzle = self.playthrough.puzzle;
        let job = Job::new(Puzzle::new(puzzle.goal(), puzzle.start()).unwrap_or(puzzle), None);
        Self::new(self.reading.reversed(), moves.iter().rev(), &job).made() as usize
    }

    pub fn made(&self) -> u64 {
        self.playthrough.made
    }

    pub fn wants_more(&self, job: &Job) -> bool {
        let is_full = job.keep > 0 && self.playthrough.kept.len() == job.keep;
        self.is_legal() && !is_full
    }

    pub fn is_legal(&self) -> bool {
        self.refusal.is_none() && self.playthrough.illegal.is_none()
    }

    pub fn is_solved(&self) -> bool {
        self.refusal.is_none() && self.playthrough.verdict().reaches_goal()
    }

    /// Whether `other` is illegal and `self` does clearly better: it is legal, or makes over `FEW` more
    /// legal moves.
    pub fn discredits(&self, other: &Self) -> bool {
        !other.is_legal()
            && (self.is_legal() || self.playthrough.made > other.playthrough.made + FEW)
    }
}
