use crate::puzzle::{Disk, DiskCount, Move, Puzzle, Rod};
use crate::solver::{gather_distance, lead_move};
use crate::words::tower;

/// The stack of open goals, largest disk first. Each is a move that waits for the ones after it,
/// so the last is the move to make now.
#[derive(Clone, Debug)]
pub struct Goals {
    puzzle: Puzzle,
    stack: Vec<Move>,
}

/// The smallest `disks`, on their way to one rod.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SubTower {
    pub disks: DiskCount,
    pub to: Rod,
}

impl Goals {
    /// `None` for a solved puzzle.
    pub fn of(puzzle: Puzzle) -> Option<Self> {
        let mut goal = lead_move(puzzle)?;
        let mut stack = vec![goal];
        for disk in goal.disk.smaller().into_iter().flat_map(|disks| disks.iter().rev()) {
            let (from, to) = (puzzle.start().rod_of(disk), goal.from.third(goal.to));
            if from != to {
                goal = Move { disk, from, to };
                stack.push(goal);
            }
        }
        Some(Self { puzzle, stack })
    }

    pub fn stack(&self) -> &[Move] {
        &self.stack
    }

    /// The goal of the largest misplaced disk.
    pub fn lead(&self) -> Move {
        self.stack[0]
    }

    pub fn next_move(&self) -> Move {
        self.stack[self.stack.len() - 1]
    }

    /// Where the smaller disks must wait while `goal` is played.
    pub fn needs(goal: Move) -> Option<SubTower> {
        goal.disk.smaller().map(|disks| SubTower { disks, to: goal.from.third(goal.to) })
    }

    /// Whether `goal` is the first of two moves that get its disk home sooner than one would.
    pub fn is_stopover(&self, goal: Move) -> bool {
        goal == self.lead() && goal.to != self.home(goal.disk)
    }

    /// The nearest goal that waits for a tower of two or more disks.
    pub fn waiting(&self) -> Option<Move> {
        self.stack.iter().rev().skip(1).find(|goal| goal.disk.number() > 2).copied()
    }

    /// The tower that the next move helps to build, if it builds one.
    pub fn sub_tower(&self) -> Option<SubTower> {
        if let Some(goal) = self.waiting() {
            return Self::needs(goal);
        }
        let Move { disk, to, .. } = self.lead();
        let last_tower = self.puzzle.goal().pile_on(to).filter(|pile| pile.largest() >= disk);
        last_tower.map(|disks| SubTower { disks, to })
    }

    /// The moves until the sub-tower stands complete, or 1 where there is none.
    pub fn moves_to_finish_sub_tower(&self) -> u64 {
        self.sub_tower().map_or(1, |sub| gather_distance(self.puzzle.start(), sub.disks, sub.to))
    }

    /// `Disk 4 must get to B, so disks 1-3 belong on C.`
    pub fn sentence(&self, goal: Move) -> String {
        match Self::needs(goal) {
            Some(SubTower { disks, to }) if goal != self.next_move() => {
                let belong = if disks.get() == 1 { "belongs" } else { "belong" };
                format!("{}, so {} {belong} on {to}.", self.aim(goal), tower(disks))
            }
            _ => format!("{}, and its way is clear.", self.aim(goal)),
        }
    }

    /// Why `disk` should not have gone where it did: the goal that decides where it belongs.
    pub fn objection(&self, disk: Disk) -> String {
        let lead = self.lead();
        let Some(&goal) = self.stack.iter().rev().find(|goal| goal.disk > disk) else {
            return match Self::needs(lead) {
                _ if disk > lead.disk => format!("Disk {disk} was already home."),
                Some(_) if lead != self.next_move() => self.sentence(lead),
                _ => format!("{}.", self.aim(lead)),
            };
        };
        match Self::needs(goal) {
            Some(SubTower { disks, to }) if goal == self.next_move() => {
                format!("{}, so {} must wait on {to}.", self.aim(goal), tower(disks))
            }
            _ => self.sentence(goal),
        }
    }

    fn aim(&self, goal: Move) -> String {
        let Move { disk, to, .. } = goal;
        if self.is_stopover(goal) {
            format!("Disk {disk} reaches {} sooner by way of {to}", self.home(disk))
        } else {
            format!("Disk {disk} must get to {to}")
        }
    }

    fn home(&self, disk: Disk) -> Rod {
        self.puzzle.goal().rod_of(disk)
    }
}
