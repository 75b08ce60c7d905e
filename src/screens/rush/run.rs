//! The scrambles of a run, and the answers to them.

use std::time::Duration;

use crate::coach::{Chain, Dice, Judgement};
use crate::puzzle::{DiskCount, Move, Puzzle};

const FEWEST_DISKS: usize = 3;
/// Any more disks would not fit well in the smallest supported window.
const MOST_DISKS: usize = 9;
const POSITIONS_OF_EACH_SIZE: usize = 4;

/// One run. Its positions depend on the seed alone, and not on the answers.
#[derive(Clone, Debug)]
pub struct Run {
    pub seed: u64,
    pub puzzle: Puzzle,
    pub answers: Vec<RushAnswer>,
    dice: Dice,
}

#[derive(Clone, Copy, Debug)]
pub struct RushAnswer {
    pub puzzle: Puzzle,
    pub played: Move,
    pub is_right: bool,
}

impl Run {
    pub const TIME: Duration = Duration::from_secs(180);
    pub const LIVES: usize = 3;

    pub fn new(seed: u64) -> Self {
        let mut dice = Dice::new(seed);
        Self { seed, puzzle: deal(&[], &mut dice), answers: Vec::new(), dice }
    }

    pub fn score(&self) -> usize {
        self.answers.len() - self.misses().count()
    }

    pub fn misses(&self) -> impl Iterator<Item = RushAnswer> {
        self.answers.iter().copied().filter(|answer| !answer.is_right)
    }

    pub fn lives(&self) -> usize {
        Self::LIVES.saturating_sub(self.misses().count())
    }

    pub fn answer(&mut self, played: Move) -> RushAnswer {
        let is_right = Judgement::of(self.puzzle, played) == Judgement::Shortest;
        let answer = RushAnswer { puzzle: self.puzzle, played, is_right };
        self.answers.push(answer);
        self.puzzle = deal(&self.answers, &mut self.dice);
        answer
    }
}

/// Picks the next scramble, with more disks as the run goes on. Which of its three legal moves is best
/// depends on every disk, so any habit of guessing is right about one time in three.
fn deal(so_far: &[RushAnswer], dice: &mut Dice) -> Puzzle {
    let size = MOST_DISKS.min(FEWEST_DISKS + so_far.len() / POSITIONS_OF_EACH_SIZE);
    let disks = DiskCount::clamped(size as u8);
    // Avoid recent scrambles, as a repeat would look as if the answer had been ignored.
    let recent = &so_far[so_far.len().saturating_sub(POSITIONS_OF_EACH_SIZE)..];
    loop {
        let puzzle = Puzzle::classic(disks).starting_at(dice.scramble(disks));
        let is_new = recent.iter().all(|answer| answer.puzzle != puzzle);
        if is_new && Chain::of(puzzle).is_some_and(|chain| is_long(&chain)) {
            return puzzle;
        }
    }
}

/// Whether the reasoning for the best move is long enough for Rush: it starts at the largest disk, and
/// at least half the disks larger than disk 2 must move. Disks 1 and 2 are not counted, as a condition
/// on them would hint at the answer.
fn is_long(chain: &Chain) -> bool {
    let disks = chain.disk_count();
    let larger_moves = chain.moves().filter(|step| step.disk.number() > 2).count();
    chain.lead().disk == disks.largest() && 2 * larger_moves >= usize::from(disks.get()) - 2
}
