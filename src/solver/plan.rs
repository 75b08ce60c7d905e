use super::route::gathering_ways;
use super::{Leg, Transfer, Way, ways};
use crate::puzzle::{Move, Position, Puzzle, Rules};

/// A shortest solution, held as O(disks) single moves and tower transfers.
///
/// Building it, and asking for any move or position along it, each take O(disks).
#[derive(Clone, Debug)]
pub struct Plan {
    puzzle: Puzzle,
    legs: Vec<Leg>,
}

impl Plan {
    /// Plans a shortest solution. Where two tie, the largest misplaced disk moves only once.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, legs: legs(puzzle) }
    }

    /// The puzzle that this solves.
    pub fn puzzle(&self) -> Puzzle {
        self.puzzle
    }

    /// The number of moves.
    pub fn distance(&self) -> u64 {
        self.legs.iter().map(|leg| leg.distance()).sum()
    }

    /// Move `number`, counting from 1. `None` for 0 and past the end.
    pub fn move_at(&self, number: u64) -> Option<Move> {
        self.locate(number).map(|(leg, nth)| leg.move_at(nth))
    }

    /// The position after `made` moves. `None` past the end.
    pub fn position_after(&self, made: u64) -> Option<Position> {
        Leg::follow(self.legs.iter().copied(), made, self.puzzle.start())
    }

    /// Every move in order, each worked out as it is asked for.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.legs.iter().flat_map(|leg| (1..=leg.distance()).map(|nth| leg.move_at(nth)))
    }

    pub(crate) fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The leg that contains move `number`, and that move's number within the leg, from 1.
    pub(crate) fn locate(&self, number: u64) -> Option<(Leg, u64)> {
        Leg::locate(self.legs.iter().copied(), number)
    }
}

fn legs(puzzle: Puzzle) -> Vec<Leg> {
    let (start, goal, rules) = (puzzle.start(), puzzle.goal(), puzzle.rules());
    let ways = ways(puzzle);
    let Some((&lead, clearing)) = ways.split_first() else { return Vec::new() };
    let Way { disk, from, to, .. } = lead;
    let disks = disk.and_smaller();
    let is_tower = start.gathered_on(disks).is_some() && goal.gathered_on(disks).is_some();
    let Some(smaller) = disk.smaller().filter(|_| !is_tower) else {
        return vec![Leg::Tower(Transfer { disks, from, to, rules })];
    };
    let backwards = rules.reversed();
    let spreading =
        gather(goal, &gathering_ways(goal, smaller, lead.aside_after(), backwards), backwards);
    let mut legs = gather(start, clearing, rules);
    legs.extend(lead.legs(rules));
    legs.extend(spreading.into_iter().rev().map(Leg::reversed));
    legs
}

/// The legs that gather disks into one tower. `ways` is ordered largest disk first, and is played in
/// reverse. After each disk arrives, the smaller ones are stacked on it.
fn gather(position: Position, ways: &[Way], rules: Rules) -> Vec<Leg> {
    let Some((&way, clearing)) = ways.split_first() else { return Vec::new() };
    let Way { disk, from, to, .. } = way;
    let disks = disk.and_smaller();
    if position.gathered_on(disks).is_some() {
        return vec![Leg::Tower(Transfer { disks, from, to, rules })];
    }
    let mut legs = gather(position, clearing, rules);
    legs.extend(way.legs(rules));
    legs.extend(way.smaller_tower(way.aside_after(), to, rules));
    legs
}
