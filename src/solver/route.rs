//! How far apart two positions are, and which way the largest misplaced disk should go.

use crate::puzzle::{DiskCount, Move, Position, Puzzle, Rod};

/// The number of moves in a shortest solution, found in O(disks).
pub fn distance(puzzle: Puzzle) -> u64 {
    shortest(puzzle).map_or(0, |(_, distance)| distance)
}

/// How much longer than the shortest the best finish is, after `made` moves have led to `position`.
pub(crate) fn waste(puzzle: Puzzle, position: Position, made: u64) -> u64 {
    waste_between(distance(puzzle), made, distance(puzzle.starting_at(position)))
}

/// The same, from the distances before and after. With 64 disks the best finish can pass a `u64`.
pub(crate) fn waste_between(before: u64, made: u64, after: u64) -> u64 {
    (u128::from(made) + u128::from(after) - u128::from(before)) as u64
}

/// The next move of the largest misplaced disk: to its goal or, when two moves are quicker than
/// one, to the third rod. `None` for a solved puzzle.
pub(crate) fn lead_move(puzzle: Puzzle) -> Option<Move> {
    shortest(puzzle).map(|(lead, _)| lead)
}

/// The fewest moves if the largest misplaced disk moves only once.
pub(crate) fn straight_distance(puzzle: Puzzle) -> u64 {
    ways(puzzle).map_or(0, |[straight, _]| straight.distance_from(puzzle.start()))
}

/// One way for the largest misplaced disk to get home.
#[derive(Clone, Copy, Debug)]
pub(super) struct Way {
    pub lead: Move,
    /// The moves from the lead on, once the smaller disks have cleared its way.
    pub rest: u64,
}

impl Way {
    /// Where the smaller disks wait for the lead.
    pub fn aside(self) -> Rod {
        self.lead.from.third(self.lead.to)
    }

    fn distance_from(self, start: Position) -> u64 {
        let clear = |disks| gather_distance(start, disks, self.aside());
        self.rest.saturating_add(self.lead.disk.smaller().map_or(0, clear))
    }
}

/// Straight home, and round by the third rod. `None` for a solved puzzle.
pub(super) fn ways(puzzle: Puzzle) -> Option<[Way; 2]> {
    let disk = puzzle.largest_misplaced()?;
    let (from, to) = (puzzle.start().rod_of(disk), puzzle.goal().rod_of(disk));
    let spare = from.third(to);
    let spread = |rod| disk.smaller().map_or(0, |disks| gather_distance(puzzle.goal(), disks, rod));

    // The straight way is at most 2^64 - 1 moves. The way round can be more, and then it has lost.
    let round = (disk.bit() + 1).saturating_add(spread(from));
    Some([
        Way { lead: Move { disk, from, to }, rest: 1 + spread(spare) },
        Way { lead: Move { disk, from, to: spare }, rest: round },
    ])
}

fn shortest(puzzle: Puzzle) -> Option<(Move, u64)> {
    let measure = |way: Way| (way.lead, way.distance_from(puzzle.start()));
    // Of two that tie, this takes the first.
    ways(puzzle)?.map(measure).into_iter().min_by_key(|&(_, distance)| distance)
}

/// The moves needed to stack the smallest `disks` on `rod`.
pub(crate) fn gather_distance(position: Position, disks: DiskCount, mut rod: Rod) -> u64 {
    let mut moves = 0;
    for disk in disks.iter().rev() {
        let at = position.rod_of(disk);
        if at != rod {
            // One move for this disk, and 2^(d-1) - 1 to bring the smaller ones back onto it.
            moves += disk.bit();
            rod = at.third(rod);
        }
    }
    moves
}
