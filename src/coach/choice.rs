//! Where a disk can reach a rod both straight and by way of the third rod, and what each way costs.

use std::iter::successors;

use crate::puzzle::{Disk, Position, Puzzle, Rod};
use crate::solver::{Way, distance, distance_by, ways};

/// Two ways that differ by no more than this are a close call.
const CLOSE: u128 = 4;

/// A disk's two ways. Both counts are for the whole puzzle, with every larger disk going its best way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    /// The shorter way. On a tie it is the straight one.
    pub(crate) way: Way,
    pub moves: u64,
    /// How many more moves the other way takes.
    pub margin: u128,
}

impl Choice {
    /// The choice behind `way`, which must be one of `ways(puzzle)`. `None` if the disk's other way is
    /// closed, and for disk 1, which has nothing to gain by it.
    pub(super) fn behind(way: Way, puzzle: Puzzle) -> Option<Self> {
        let mut open = Way::all_open(puzzle.rules(), way.disk, way.from, way.to);
        let other = open.find(|&other| other != way).filter(|_| way.disk != Disk::SMALLEST)?;
        let task = task(way, puzzle);
        let [fewer, more] = [way, other].map(|way| distance_by(way, task));
        Some(Self { way, moves: distance(puzzle), margin: more - fewer })
    }

    /// Like [`Self::behind`], but only if the player has to count: the stopover wins, or it is a close call.
    pub(super) fn to_count(way: Way, puzzle: Puzzle) -> Option<Self> {
        if is_routine(way, puzzle) {
            return None;
        }
        // Disk 2's ways are so short that they are always close, so that alone means nothing.
        let is_close = |choice: &Self| choice.margin <= CLOSE && way.disk.number() > 2;
        Self::behind(way, puzzle).filter(|choice| choice.is_stopover() || is_close(choice))
    }

    /// Every choice that the player has [to count](Self::to_count) between the start of `puzzle` and its goal.
    pub fn all_in(puzzle: Puzzle) -> Vec<Self> {
        let first_ways = ways(puzzle);
        // Once the largest misplaced disk is home, the smaller ones are a tower with a puzzle of its own.
        // The next of them has a choice, but clearing its way only carries towers.
        let leads = successors(first_ways.first().map(|&lead| (lead, puzzle)), |&(lead, _)| {
            let tower = puzzle.goal().with_tower(lead.disk.smaller()?, lead.aside_after());
            let rest = puzzle.starting_at(tower);
            Some((*ways(rest).first()?, rest))
        });
        let all_ways = first_ways.iter().map(|&way| (way, puzzle)).chain(leads.skip(1));
        all_ways
            .filter_map(|(way, rest)| Self::to_count(way, rest))
            .map(|choice| Self { moves: distance(puzzle), ..choice })
            .collect()
    }

    /// The one of `choices` that their puzzle turns on: the smallest disk's stopover, which is the hardest
    /// to see, or else the largest disk's close call.
    pub fn crux(choices: &[Self]) -> Option<Self> {
        let stopovers = choices.iter().filter(|choice| choice.is_stopover());
        stopovers.min_by_key(|choice| choice.way.disk).or(choices.first()).copied()
    }

    pub fn is_stopover(&self) -> bool {
        self.way.is_round
    }

    /// The rod that the disk would stop over on.
    pub fn stop(&self) -> Rod {
        self.way.from.third(self.way.to)
    }

    pub fn moves_the_other_way(&self) -> u128 {
        u128::from(self.moves) + self.margin
    }
}

/// What `way` is part of: `puzzle` itself for its largest misplaced disk. Any other disk is only making
/// room, and ends up under all the smaller ones.
fn task(way: Way, puzzle: Puzzle) -> Puzzle {
    match puzzle.largest_misplaced() == Some(way.disk) {
        true => puzzle,
        false => puzzle.ending_at(Position::tower(puzzle.disk_count(), way.to)),
    }
}

/// Whether straight is known to be best, because the disk and the smaller ones start or end as a tower.
/// Where a route is closed, it takes both.
fn is_routine(way: Way, puzzle: Puzzle) -> bool {
    let is_tower = |position: Position| position.gathered_on(way.disk.and_smaller()).is_some();
    let (starts, ends) = (is_tower(puzzle.start()), is_tower(task(way, puzzle).goal()));
    if puzzle.rules().are_all_open() { starts || ends } else { starts && ends }
}
