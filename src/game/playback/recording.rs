use std::ops::Range;

use crate::game::{Game, MoveTimes};
use crate::puzzle::{Move, Position, Puzzle};
use crate::solver::{Countdown, waste_between};

/// A position is cached every this many moves, to limit how many a seek has to replay.
const STRIDE: usize = 256;

/// The moves of a played game, indexed for fast seeking and for finding wasted moves.
#[derive(Clone, Debug)]
pub struct Recording {
    puzzle: Puzzle,
    moves: Vec<Move>,
    times: Option<MoveTimes>,
    checkpoints: Vec<Position>,
    /// Entry `n` is the number of moves wasted in total after `n` moves.
    wasted: Vec<u64>,
}

impl Recording {
    /// Drops the first illegal move in `moves`, if there is one, and every move after it.
    pub fn new(puzzle: Puzzle, mut moves: Vec<Move>) -> Self {
        let mut position = puzzle.start();
        let mut countdown = Countdown::new(puzzle);
        let shortest = countdown.distance();

        let mut checkpoints = vec![position];
        let mut wasted = vec![0];
        for (&step, made) in moves.iter().zip(1_usize..) {
            if puzzle.rules().apply(&mut position, step).is_err() {
                break;
            }
            countdown.follow(step);
            wasted.push(waste_between(shortest, made as u64, countdown.distance()));
            if made.is_multiple_of(STRIDE) {
                checkpoints.push(position);
            }
        }
        moves.truncate(wasted.len() - 1);
        Self { puzzle, moves, times: None, checkpoints, wasted }
    }

    pub fn of(game: &Game) -> Self {
        Self { times: game.times().cloned(), ..Self::new(game.puzzle(), game.moves().to_vec()) }
    }

    pub fn times(&self) -> Option<&MoveTimes> {
        self.times.as_ref()
    }

    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    pub fn position_after(&self, made: usize) -> Position {
        let since = &self.moves[made - made % STRIDE..made];
        since.iter().fold(self.checkpoints[made / STRIDE], |at, step| at.with(step.disk, step.to))
    }

    pub fn remaining_after(&self, made: usize) -> Puzzle {
        self.puzzle.starting_at(self.position_after(made))
    }

    /// How many extra moves the moves at these indices added to the solution.
    pub fn waste_in(&self, moves: Range<usize>) -> u64 {
        self.wasted[moves.end] - self.wasted[moves.start]
    }

    /// The index of the first wasteful move at or after `index`.
    pub fn next_slip(&self, index: usize) -> Option<usize> {
        let so_far = *self.wasted.get(index)?;
        let after = self.wasted.partition_point(|&total| total <= so_far);
        (after < self.wasted.len()).then(|| after - 1)
    }
}
