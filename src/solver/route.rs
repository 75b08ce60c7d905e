//! The shortest solution between two positions: its length, and how each disk travels.
//!
//! The largest misplaced disk goes to its goal straight or via the third rod. Either way, the smaller
//! disks must first be gathered on one rod, which poses the same choice for the next disk down. That
//! rod is all that affects the smaller disks, so the search keeps only the best candidate for each of
//! the three rods.

use super::Way;
use super::lengths::Lengths;
use crate::puzzle::{Disk, DiskCount, Position, Puzzle, Rod, Rules};

/// The number of moves in a shortest solution, found in O(disks).
pub fn distance(puzzle: Puzzle) -> u64 {
    match puzzle.tower_rods() {
        Some((from, to)) => Lengths::under(puzzle.rules()).of_tower(puzzle.disk_count(), from, to),
        None => shortest(puzzle).map_or(0, |course| course.moves),
    }
}

/// The moves wasted by reaching `position` in `made` moves: how much longer than the shortest solution
/// the game will be, if it is played perfectly from there.
pub(crate) fn waste(puzzle: Puzzle, position: Position, made: u64) -> u64 {
    waste_between(distance(puzzle), made, distance(puzzle.starting_at(position)))
}

/// Like [`waste`], given the distances to the goal before and after the `made` moves. It adds in
/// `u128`, as the sum can overflow a `u64` with 64 disks.
pub(crate) fn waste_between(before: u64, made: u64, after: u64) -> u64 {
    (u128::from(made) + u128::from(after) - u128::from(before)) as u64
}

/// The fewest moves that take `way.disk` and the smaller disks to their goal rods, if it goes by `way`.
/// With 64 disks, the longer of its two ways can overflow a `u64`.
pub(crate) fn distance_by(way: Way, puzzle: Puzzle) -> u128 {
    let gather = |disks| gather_distance(puzzle.start(), disks, way.aside_before(), puzzle.rules());
    let parts = [
        way.disk.smaller().map_or(0, gather),
        Lengths::under(puzzle.rules()).of_way(way),
        spread_distance(way, puzzle),
    ];
    parts.into_iter().map(u128::from).sum()
}

/// The moves that spread the smaller disks to their goal rods, once `way.disk` is on its own. They are
/// counted backwards: gathering them from the goal position, under reversed rules.
fn spread_distance(way: Way, puzzle: Puzzle) -> u64 {
    let backwards = puzzle.rules().reversed();
    let spread = |disks| gather_distance(puzzle.goal(), disks, way.aside_after(), backwards);
    way.disk.smaller().map_or(0, spread)
}

/// The moves needed to stack the smallest `disks` on `rod`.
pub(crate) fn gather_distance(position: Position, disks: DiskCount, rod: Rod, rules: Rules) -> u64 {
    gathering(position, disks, rod, rules).moves
}

/// How the largest misplaced disk reaches its goal, followed by how each smaller disk that blocks a
/// larger one moves aside. Empty for a solved puzzle.
pub(crate) fn ways(puzzle: Puzzle) -> Vec<Way> {
    let Some((disk, course)) = puzzle.largest_misplaced().zip(shortest(puzzle)) else {
        return Vec::new();
    };
    course.ways(puzzle.start(), disk.and_smaller(), puzzle.goal().rod_of(disk))
}

/// Like [`ways`], for stacking the smallest `disks` on `rod`.
pub(super) fn gathering_ways(
    position: Position,
    disks: DiskCount,
    rod: Rod,
    rules: Rules,
) -> Vec<Way> {
    gathering(position, disks, rod, rules).ways(position, disks, rod)
}

/// A candidate solution: its length, and which disks go via the third rod. Courses are ordered by
/// length, and a tie goes to the one in which the larger disks go straight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Course {
    pub moves: u64,
    /// A bit for each disk that goes by way of the third rod.
    round: u64,
}

/// The search's state, as it goes from the largest disk down. For each rod, it holds the best way to
/// finish the puzzle once all the remaining, smaller disks are stacked on that rod.
#[derive(Clone, Copy, Debug)]
pub(super) struct Courses([Course; 3]);

impl Course {
    /// Stands for no course, and compares greater than any real one. That holds even at 64 disks,
    /// where a real course of `u64::MAX` moves has a smaller `round`.
    const NONE: Self = Self { moves: u64::MAX, round: u64::MAX };

    fn preceded_by(self, way: Way, moves: u64) -> Self {
        let round = if way.is_round { self.round | way.disk.bit() } else { self.round };
        Self { moves: self.moves.saturating_add(moves), round }
    }

    fn ways(self, position: Position, disks: DiskCount, mut to: Rod) -> Vec<Way> {
        let mut ways = Vec::new();
        for disk in disks.iter().rev() {
            let (from, is_round) = (position.rod_of(disk), self.round & disk.bit() != 0);
            if from != to {
                let way = Way { disk, from, to, is_round };
                ways.push(way);
                to = way.aside_before();
            }
        }
        ways
    }
}

impl Courses {
    const NONE: Self = Self([Course::NONE; 3]);

    /// Starts the search at `lead`, the largest misplaced disk. It can reach its goal straight or via
    /// the third rod, and each way that is open becomes a candidate solution.
    pub fn led_by(lead: Disk, puzzle: Puzzle) -> Self {
        let (from, to) = (puzzle.start().rod_of(lead), puzzle.goal().rod_of(lead));
        let lengths = Lengths::under(puzzle.rules());
        let mut courses = Self::NONE;
        for way in Way::all_open(puzzle.rules(), lead, from, to) {
            let moves = lengths.of_way(way).saturating_add(spread_distance(way, puzzle));
            courses.offer(way.aside_before(), Course::default().preceded_by(way, moves));
        }
        courses
    }

    /// Extends the search to `disk`, which is on rod `at`. `self` assumes that `disk` and all smaller
    /// disks are gathered on a rod; the result assumes only that the smaller ones are.
    pub fn below(self, disk: Disk, at: Rod, lengths: &Lengths) -> Self {
        let mut courses = Self::NONE;
        courses.offer(at, self.0[at.index()]);
        // With every route open, a detour never helps to gather a disk, so try only the direct way.
        let ways_to_try = if lengths.rules.are_all_open() { 1 } else { 2 };
        for to in
            [at.left(), at.right()].into_iter().filter(|to| self.0[to.index()] != Course::NONE)
        {
            for way in Way::all_open(lengths.rules, disk, at, to).take(ways_to_try) {
                let course = self.0[to.index()].preceded_by(way, lengths.of_way_and_stacking(way));
                courses.offer(way.aside_before(), course);
            }
        }
        courses
    }

    /// The shortest of the three courses. Once no disk is left to gather, the rod does not matter.
    pub fn best(self) -> Course {
        let [a, b, c] = self.0;
        a.min(b).min(c)
    }

    fn best_for(self, disks: Option<DiskCount>, position: Position, rules: Rules) -> Course {
        let lengths = Lengths::under(rules);
        let largest_first = disks.into_iter().flat_map(|disks| disks.iter().rev());
        largest_first
            .fold(self, |courses, disk| courses.below(disk, position.rod_of(disk), lengths))
            .best()
    }

    fn offer(&mut self, rod: Rod, course: Course) {
        self.0[rod.index()] = self.0[rod.index()].min(course);
    }
}

fn shortest(puzzle: Puzzle) -> Option<Course> {
    let lead = puzzle.largest_misplaced()?;
    Some(Courses::led_by(lead, puzzle).best_for(lead.smaller(), puzzle.start(), puzzle.rules()))
}

fn gathering(position: Position, disks: DiskCount, rod: Rod, rules: Rules) -> Course {
    let mut courses = Courses::NONE;
    courses.offer(rod, Course::default());
    courses.best_for(Some(disks), position, rules)
}
