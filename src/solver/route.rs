//! How far apart two positions are, and which way the largest misplaced disk should go.

use crate::puzzle::{DiskCount, Move, Position, Puzzle, Rod};

/// The number of moves in a shortest solution, found in O(disks).
pub fn distance(puzzle: Puzzle) -> u64 {
    shortest(puzzle).map_or(0, |(_, distance)| distance)
}

/// How much longer than the shortest the best finish is, after `made` moves have led to `position`.
pub(crate) fn waste(puzzle: Puzzle, position: Position, made: u64) -> u64 {
    let best_finish = u128::from(made) + u128::from(distance(puzzle.starting_at(position)));
    (best_finish - u128::from(distance(puzzle))) as u64
}

/// The next move of the largest misplaced disk: to its goal or, when two moves are quicker than
/// one, to the third rod. `None` for a solved puzzle.
pub(crate) fn lead_move(puzzle: Puzzle) -> Option<Move> {
    shortest(puzzle).map(|(lead, _)| lead)
}

fn shortest(puzzle: Puzzle) -> Option<(Move, u64)> {
    let disk = puzzle.largest_misplaced()?;
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let (from, to) = (start.rod_of(disk), goal.rod_of(disk));
    let direct = Move { disk, from, to };
    let Some(smaller) = disk.smaller() else {
        return Some((direct, 1));
    };
    let spare = from.third(to);
    let gather = |position, rod| gather_distance(position, smaller, rod);

    // At most 2^64 - 1, so it fits. The way round can be longer, and then it has lost anyway.
    let once = gather(start, spare) + 1 + gather(goal, spare);
    let twice = (gather(start, to) + 1 + smaller.all_ones()).saturating_add(1 + gather(goal, from));
    Some(if twice < once { (Move { to: spare, ..direct }, twice) } else { (direct, once) })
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
