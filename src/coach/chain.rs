//! The reason for the best move, from the largest disk down. Every hint, verdict and review that
//! gives a reason gives this one.

use crate::puzzle::{Disk, DiskCount, Move, Puzzle, Rod};
use crate::solver::{gather_distance, lead_move};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    puzzle: Puzzle,
    /// Largest disk first. Each waits for those after it, so the last is the move to make now.
    moves: Vec<Move>,
}

/// What the chain says of one disk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// It and every larger disk are where the goal has them.
    Home(Disk),
    /// It has to move, and the smaller disks have to wait on the remaining rod.
    Moves(Move),
    /// The same, for a disk that gets home sooner by two moves than by one. This is the first.
    StopsOver(Move),
    /// It is already on the rod where it has to wait.
    Stays(Disk, Rod),
}

/// The smallest `disks`, on their way to one rod.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SubTower {
    pub disks: DiskCount,
    pub to: Rod,
}

impl Chain {
    /// `None` for a solved puzzle.
    pub fn of(puzzle: Puzzle) -> Option<Self> {
        let mut step = lead_move(puzzle)?;
        let mut moves = vec![step];
        for disk in step.disk.smaller().into_iter().flat_map(|disks| disks.iter().rev()) {
            let (from, to) = (puzzle.start().rod_of(disk), step.from.third(step.to));
            if from != to {
                step = Move { disk, from, to };
                moves.push(step);
            }
        }
        Some(Self { puzzle, moves })
    }

    pub fn disk_count(&self) -> DiskCount {
        self.puzzle.disk_count()
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// One for each disk, largest first.
    pub fn links(&self) -> Vec<Link> {
        let lead = self.lead();
        let mut moves = self.moves.iter().copied().peekable();
        let link = |disk: Disk| match moves.next_if(|step| step.disk == disk) {
            Some(step) if step == lead => self.lead_link(),
            Some(step) => Link::Moves(step),
            None if disk > lead.disk => Link::Home(disk),
            None => Link::Stays(disk, self.puzzle.start().rod_of(disk)),
        };
        self.disk_count().iter().rev().map(link).collect()
    }

    /// The move of the largest misplaced disk.
    pub fn lead(&self) -> Move {
        self.moves[0]
    }

    pub fn lead_link(&self) -> Link {
        let lead = self.lead();
        let goes_home = lead.to == self.puzzle.goal().rod_of(lead.disk);
        if goes_home { Link::Moves(lead) } else { Link::StopsOver(lead) }
    }

    pub fn next_move(&self) -> Move {
        self.moves[self.moves.len() - 1]
    }

    /// Where the smaller disks must wait while `step` is played.
    pub fn needs(step: Move) -> Option<SubTower> {
        step.disk.smaller().map(|disks| SubTower { disks, to: step.from.third(step.to) })
    }

    /// The tower of two or more disks that the next move helps to build, if it builds one.
    pub fn sub_tower(&self) -> Option<SubTower> {
        let mut waiting = self.moves.iter().rev().skip(1);
        if let Some(&step) = waiting.find(|step| step.disk.number() > 2) {
            return Self::needs(step);
        }
        let Move { disk, to, .. } = self.lead();
        let last_tower = self.puzzle.goal().pile_on(to).filter(|pile| pile.largest() >= disk);
        last_tower.map(|disks| SubTower { disks, to })
    }

    /// The moves until the sub-tower stands complete, or 1 where there is none.
    pub fn moves_to_finish_sub_tower(&self) -> u64 {
        self.sub_tower().map_or(1, |sub| gather_distance(self.puzzle.start(), sub.disks, sub.to))
    }
}

impl Link {
    pub fn disk(self) -> Disk {
        match self {
            Self::Home(disk) | Self::Stays(disk, _) => disk,
            Self::Moves(step) | Self::StopsOver(step) => step.disk,
        }
    }
}
