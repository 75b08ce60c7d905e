use std::ops::Range;

use crate::game::{Game, MoveTimes};
use crate::puzzle::{Move, Position, Puzzle};
use crate::solver::{Countdown, waste_between};

/// The number of moves between checkpoints, which limits how many a seek has to replay.
const STRIDE: usize = 256;

/// Legal moves that somebody made, indexed for seeking and for the moves they wasted.
#[derive(Clone, Debug)]
pub struct Recording {
    puzzle: Puzzle,
    moves: Vec<Move>,
    times: Option<MoveTimes>,
    checkpoints: Vec<Position>,
    /// The running total of waste after 0, 1, 2... moves.
    wasted: Vec<u64>,
}

impl Recording {
    /// Keeps `moves` up to the first that the rules refuse.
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

    /// How many moves were wasted by the moves in this range of indices.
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
