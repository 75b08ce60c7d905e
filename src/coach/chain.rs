//! The reasoning that leads to the best move, disk by disk from the largest down. Hints, verdicts and
//! reviews all use it.

use super::Choice;
use crate::puzzle::{Disk, DiskCount, Move, Puzzle, Rod};
use crate::solver::{Way, gather_distance, ways};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Chain {
    puzzle: Puzzle,
    /// How each disk that must move will travel, largest first. Each waits for the smaller ones, so the
    /// last entry gives the move to make now.
    ways: Vec<Way>,
    /// The disk that a mistake sent, or set about sending, to another rod than the chain says.
    strayed: Option<Disk>,
}

/// One disk's part in the reasoning: whether it has to move, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Link {
    /// This disk and every larger one are already on their goal rods.
    Home(Disk),
    /// This disk has to move, and the smaller disks have to wait on the remaining rod.
    Moves(Move),
    /// This disk can go straight or by way of the third rod, and both counts are worth giving.
    Chooses(Choice),
    /// The first of two moves, for a disk that the rules forbid to move directly.
    GoesRound(Move),
    /// This disk is already on the rod where it must wait while a larger disk moves.
    Stays(Disk, Rod),
}

/// The smallest `disks` disks, which have to be gathered on the rod `to`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SubTower {
    pub disks: DiskCount,
    pub to: Rod,
}

impl Chain {
    /// `None` for a solved puzzle.
    pub fn of(puzzle: Puzzle) -> Option<Self> {
        Some(Self { puzzle, ways: ways(puzzle), strayed: None })
            .filter(|chain| !chain.ways.is_empty())
    }

    /// The chain as an answer to a mistake, which is the first of the moves `played` from its position. If
    /// that move set about sending a disk the other way, the disk's link gives both counts, however far apart
    /// they are. That is not so in the classic game with a tower for its goal, which never needs a count.
    pub fn against(self, played: &[Move]) -> Self {
        let Some(&first) = played.first().filter(|_| self.may_go_round()) else { return self };
        let (before, rules) = (self.puzzle.start(), self.puzzle.rules());
        let clears_the_way = |SubTower { disks, to }| {
            let left = |position| gather_distance(position, disks, to, rules);
            left(before.with(first.disk, first.to)) < left(before)
        };
        let has_strayed = |best: &Move| {
            let step =
                played.iter().find(|step| step.disk == best.disk).filter(|&step| step != best);
            step.is_some_and(|&step| step == first || Self::needs(step).is_some_and(clears_the_way))
        };
        let strayed = self.moves().find(has_strayed).map(|best| best.disk);
        Self { strayed, ..self }
    }

    /// The choice that the player got wrong, in the moves given to [`Self::against`].
    pub fn wrong_choice(&self) -> Option<Choice> {
        Choice::behind(*self.ways.iter().find(|way| Some(way.disk) == self.strayed)?, self.puzzle)
    }

    /// Whether a disk may have to go by way of the third rod, here or later in the same puzzle.
    pub fn may_go_round(&self) -> bool {
        !self.puzzle.rules().are_all_open() || self.puzzle.goal().tower_rod().is_none()
    }

    pub fn disk_count(&self) -> DiskCount {
        self.puzzle.disk_count()
    }

    /// The first move of each disk that has to move, largest disk first.
    pub fn moves(&self) -> impl DoubleEndedIterator<Item = Move> {
        self.ways.iter().map(|way| way.first_move())
    }

    /// A link for each disk, largest first.
    pub fn links(&self) -> Vec<Link> {
        let mut ways = self.ways.iter().copied().peekable();
        let link = |disk: Disk| match ways.next_if(|way| way.disk == disk) {
            Some(way) => self.link(way),
            None if disk > self.lead().disk => Link::Home(disk),
            None => Link::Stays(disk, self.puzzle.start().rod_of(disk)),
        };
        self.disk_count().iter().rev().map(link).collect()
    }

    /// The first move of the largest misplaced disk.
    pub fn lead(&self) -> Move {
        self.ways[0].first_move()
    }

    pub fn next_move(&self) -> Move {
        self.ways[self.ways.len() - 1].first_move()
    }

    /// Where the smaller disks must wait while `step` is played.
    pub fn needs(step: Move) -> Option<SubTower> {
        step.disk.smaller().map(|disks| SubTower { disks, to: step.from.third(step.to) })
    }

    /// The tower that the next move helps to build: the smallest one of two or more disks that clears
    /// the way for a larger disk. Failing that, the tower that the goal position needs, if any.
    pub fn sub_tower(&self) -> Option<SubTower> {
        let mut waiting = self.moves().rev().skip(1);
        if let Some(step) = waiting.find(|step| step.disk.number() > 2) {
            return Self::needs(step);
        }
        let Way { disk, to, .. } = self.ways[0];
        let last_tower = self.puzzle.goal().pile_on(to).filter(|pile| pile.largest() >= disk);
        last_tower.map(|disks| SubTower { disks, to })
    }

    /// How many moves it takes to complete `sub_tower`, or 1 if there is no sub-tower.
    pub fn moves_to_finish_sub_tower(&self) -> u64 {
        self.sub_tower().map_or(1, |sub| self.moves_to_gather(sub))
    }

    /// How many moves come before the first move of a disk numbered above `disks`. `None` if no such
    /// disk has to move.
    pub fn moves_before_one_above(&self, disks: DiskCount) -> Option<u64> {
        let step = self.moves().rfind(|step| step.disk > disks.largest())?;
        Self::needs(step).map(|sub| self.moves_to_gather(sub))
    }

    fn moves_to_gather(&self, SubTower { disks, to }: SubTower) -> u64 {
        gather_distance(self.puzzle.start(), disks, to, self.puzzle.rules())
    }

    fn link(&self, way: Way) -> Link {
        let choice = match self.strayed == Some(way.disk) {
            true => Choice::behind(way, self.puzzle),
            false => Choice::to_count(way, self.puzzle),
        };
        match choice {
            Some(choice) => Link::Chooses(choice),
            None if way.is_round => Link::GoesRound(way.first_move()),
            None => Link::Moves(way.first_move()),
        }
    }
}

impl Link {
    pub fn choice(self) -> Option<Choice> {
        if let Self::Chooses(choice) = self { Some(choice) } else { None }
    }

    pub fn disk(self) -> Disk {
        match self {
            Self::Home(disk) | Self::Stays(disk, _) => disk,
            Self::Moves(step) | Self::GoesRound(step) => step.disk,
            Self::Chooses(choice) => choice.way.disk,
        }
    }
}
