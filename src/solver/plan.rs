use super::{Formula, Transfer, lead_move};
use crate::puzzle::{DiskCount, Move, Position, Puzzle, Rod};

/// A shortest solution, held as O(disks) single moves and tower transfers.
///
/// Building it, and asking for any move or position along it, each take O(disks).
#[derive(Clone, Debug)]
pub struct Plan {
    puzzle: Puzzle,
    legs: Vec<Leg>,
}

/// One piece of a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Leg {
    Single(Move),
    Tower(Transfer),
}

impl Plan {
    /// Plans a shortest solution. Where two tie, the largest misplaced disk moves only once.
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, legs: lead_move(puzzle).map(|lead| legs(puzzle, lead)).unwrap_or_default() }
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
    pub fn position_after(&self, mut made: u64) -> Option<Position> {
        let mut position = self.puzzle.start();
        for &leg in &self.legs {
            if made == 0 {
                break;
            }
            position = match leg {
                Leg::Single(step) => position.with(step.disk, step.to),
                Leg::Tower(tower) if made < tower.distance() => {
                    tower.position_after(made, position)
                }
                Leg::Tower(tower) => position.with_tower(tower.disks, tower.to),
            };
            made = made.saturating_sub(leg.distance());
        }
        (made == 0).then_some(position)
    }

    /// Every move in order, each worked out as it is asked for.
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        self.legs.iter().flat_map(|leg| (1..=leg.distance()).map(|nth| leg.move_at(nth)))
    }

    pub(crate) fn legs(&self) -> &[Leg] {
        &self.legs
    }

    /// The leg that holds move `number`, and which of that leg's moves it is.
    pub(crate) fn locate(&self, number: u64) -> Option<(Leg, u64)> {
        let mut before = number.checked_sub(1)?;
        for &leg in &self.legs {
            match before.checked_sub(leg.distance()) {
                Some(rest) => before = rest,
                None => return Some((leg, before + 1)),
            }
        }
        None
    }
}

impl Leg {
    pub fn distance(self) -> u64 {
        match self {
            Self::Single(_) => 1,
            Self::Tower(tower) => tower.distance(),
        }
    }

    /// The leg's move `nth`, counting from 1.
    pub fn move_at(self, nth: u64) -> Move {
        match self {
            Self::Single(step) => step,
            Self::Tower(tower) => Formula::new(tower, nth).result(),
        }
    }

    fn reversed(self) -> Self {
        match self {
            Self::Single(step) => Self::Single(step.reversed()),
            Self::Tower(tower) => Self::Tower(Transfer { from: tower.to, to: tower.from, ..tower }),
        }
    }
}

/// The way from start to goal, given the first move of the largest misplaced disk.
fn legs(puzzle: Puzzle, lead: Move) -> Vec<Leg> {
    let (start, goal) = (puzzle.start(), puzzle.goal());
    let Move { disk, from, to } = lead;
    let disks = disk.and_smaller();
    let is_tower = start.gathered_on(disks).is_some() && goal.gathered_on(disks).is_some();
    let Some(smaller) = disk.smaller().filter(|_| !is_tower) else {
        return vec![Leg::Tower(Transfer { disks, from, to })];
    };

    let mut aside = from.third(to);
    let mut legs = gather(start, smaller, aside);
    legs.push(Leg::Single(lead));
    let home = goal.rod_of(disk);
    if to != home {
        legs.push(Leg::Tower(Transfer { disks: smaller, from: aside, to: from }));
        legs.push(Leg::Single(Move { disk, from: to, to: home }));
        aside = from;
    }
    // Spreading a tower out to the goal is gathering the goal into a tower, backwards.
    legs.extend(gather(goal, smaller, aside).into_iter().rev().map(Leg::reversed));
    legs
}

/// The one shortest way to stack the smallest `disks` on `to`.
fn gather(position: Position, disks: DiskCount, to: Rod) -> Vec<Leg> {
    let disk = disks.largest();
    let from = position.rod_of(disk);
    let Some(smaller) = disks.fewer().filter(|_| position.gathered_on(disks).is_none()) else {
        return Vec::from_iter((from != to).then_some(Leg::Tower(Transfer { disks, from, to })));
    };
    if from == to {
        return gather(position, smaller, to);
    }
    let spare = from.third(to);
    let mut legs = gather(position, smaller, spare);
    legs.push(Leg::Single(Move { disk, from, to }));
    legs.push(Leg::Tower(Transfer { disks: smaller, from: spare, to }));
    legs
}
