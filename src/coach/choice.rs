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
    /// Whether straight is known to be best without counting.
    is_routine: bool,
}

impl Choice {
    /// The choice behind `way`, which must be one of `ways(puzzle)`. The shortest solution takes `moves`.
    /// `None` if the disk's other way is closed, and for disk 1, which has nothing to gain by it.
    pub(super) fn behind(way: Way, puzzle: Puzzle, moves: u64) -> Option<Self> {
        let Way { disk, from, to, .. } = way;
        let rules = puzzle.rules();
        let other = Way::all_open(rules, disk, from, to).find(|&other| other != way);
        let other = other.filter(|_| disk != Disk::SMALLEST)?;
        // A disk that only makes way for a larger one ends up under all the smaller ones.
        let task = match puzzle.largest_misplaced() == Some(disk) {
            true => puzzle,
            false => puzzle.ending_at(Position::tower(puzzle.disk_count(), to)),
        };
        let [starts_as_tower, ends_as_tower] =
            [task.start(), task.goal()].map(|end| end.gathered_on(disk.and_smaller()).is_some());
        Some(Self {
            way,
            moves,
            margin: distance_by(other, task) - distance_by(way, task),
            is_routine: match rules.are_all_open() {
                true => starts_as_tower || ends_as_tower,
                false => starts_as_tower && ends_as_tower,
            },
        })
    }

    /// Every choice that [matters](Self::matters) between the start of `puzzle` and its goal.
    pub fn all_in(puzzle: Puzzle) -> Vec<Self> {
        let (moves, first_ways) = (distance(puzzle), ways(puzzle));
        // Once the largest misplaced disk is home, the smaller ones are a tower with a puzzle of its own.
        // The next of them has a choice, but clearing its way only carries towers.
        let leads = successors(first_ways.first().map(|&lead| (lead, puzzle)), |&(lead, _)| {
            let tower = puzzle.goal().with_tower(lead.disk.smaller()?, lead.aside_after());
            let rest = puzzle.starting_at(tower);
            Some((*ways(rest).first()?, rest))
        });
        let all_ways = first_ways.iter().map(|&way| (way, puzzle)).chain(leads.skip(1));
        all_ways
            .filter_map(|(way, rest)| Self::behind(way, rest, moves))
            .filter(Self::matters)
            .collect()
    }

    /// The one of `choices` that their puzzle turns on: the smallest disk's stopover, which is the hardest
    /// to see, or else the largest disk's close call.
    pub fn crux(choices: &[Self]) -> Option<Self> {
        let stopovers = choices.iter().filter(|choice| choice.is_stopover());
        stopovers.min_by_key(|choice| choice.way.disk).or(choices.first()).copied()
    }

    /// Whether the player has to count: the stopover wins, or it is a close call. Disk 2's ways are so
    /// short that they are always close, so that alone does not count.
    pub fn matters(&self) -> bool {
        self.is_stopover() || self.margin <= CLOSE && !self.is_routine && self.way.disk.number() > 2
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
