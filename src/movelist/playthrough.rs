//! Plays a list of moves and gives its verdict, independently of how the list was written.

use crate::puzzle::{Disk, IllegalMove, Move, Position, Puzzle, Rod, Rules};
use crate::solver::{distance, waste};

/// Wasted moves are looked for once per this many moves, as the check is slower than parsing.
const AUDIT_EVERY: usize = 512;

/// The state of a list of moves that is being played and checked one move at a time.
#[derive(Clone, Debug)]
pub struct Playthrough {
    pub puzzle: Puzzle,
    pub position: Position,
    pub made: u64,
    pub first_wasteful: Option<(Place, Move)>,
    /// The number of moves after which the goal was first reached.
    pub solved_after: Option<u64>,
    pub illegal: Option<Illegal>,
    /// The first `keep` legal moves.
    pub kept: Vec<Move>,
    keep: usize,
    /// Which routes the moves have used, indexed by source rod and then by target rod.
    routes_taken: [[bool; 3]; 3],
    unaudited: Vec<(Place, Move)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    pub number: u64,
    pub line: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Illegal {
    pub place: Place,
    pub from: Rod,
    pub to: Rod,
    pub reason: IllegalMove,
}

/// The variants are ordered from best to worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Verdict {
    Optimal,
    Solved,
    Unfinished,
    Illegal,
}

impl Playthrough {
    pub(super) fn new(puzzle: Puzzle, keep: usize) -> Self {
        Self {
            puzzle,
            position: puzzle.start(),
            made: 0,
            first_wasteful: None,
            solved_after: puzzle.is_solved().then_some(0),
            illegal: None,
            kept: Vec::new(),
            keep,
            routes_taken: Default::default(),
            unaudited: Vec::new(),
        }
    }

    pub(super) fn play(&mut self, from: Rod, to: Rod, disk: Option<Disk>, line: u64) {
        if self.illegal.is_some() {
            return;
        }
        let place = Place { number: self.made + 1, line };
        let rules = self.puzzle.rules();
        let played = match disk.map(|disk| Move { disk, from, to }) {
            Some(step) => rules.apply(&mut self.position, step).map(|()| step),
            None => rules.play(&mut self.position, from, to),
        };
        let step = match played {
            Ok(step) => step,
            Err(reason) => {
                self.illegal = Some(Illegal { place, from, to, reason });
                return;
            }
        };
        self.made += 1;
        self.routes_taken[from.index()][to.index()] = true;
        if self.kept.len() < self.keep {
            self.kept.push(step);
        }
        if self.position == self.puzzle.goal() {
            self.solved_after.get_or_insert(self.made);
        }
        if self.first_wasteful.is_none() {
            self.unaudited.push((place, step));
            if self.unaudited.len() == AUDIT_EVERY {
                self.audit();
            }
        }
    }

    /// Looks for the first wasteful move in `unaudited`. Total waste never falls, so this steps back
    /// from the latest move until the waste is 0.
    pub(super) fn audit(&mut self) {
        let mut position = self.position;
        let mut made = self.made;
        while waste(self.puzzle, position, made) > 0
            && let Some((place, step)) = self.unaudited.pop()
        {
            self.first_wasteful = Some((place, step));
            position = position.with(step.disk, step.from);
            made -= 1;
        }
        self.unaudited.clear();
    }

    pub fn remaining(&self) -> Puzzle {
        self.puzzle.starting_at(self.position)
    }

    /// The moves wasted so far: how far the best finish from here would exceed the shortest solution.
    pub fn wasted(&self) -> u64 {
        waste(self.puzzle, self.position, self.made)
    }

    /// Whether these moves would be a shortest solution under `rules`.
    pub(super) fn is_optimal_under(&self, rules: Rules) -> bool {
        let is_taken = |(from, to): (Rod, Rod)| self.routes_taken[from.index()][to.index()];
        self.verdict().reaches_goal()
            && !rules.closed_routes().any(is_taken)
            && self.puzzle.under(rules).map(distance) == Some(self.made)
    }

    /// The verdict, count of legal moves and final position. Two lists agree if these are equal.
    pub(super) fn outcome(&self) -> (Verdict, u64, Position) {
        (self.verdict(), self.made, self.position)
    }

    pub fn verdict(&self) -> Verdict {
        match self.first_wasteful {
            _ if self.illegal.is_some() => Verdict::Illegal,
            _ if !self.remaining().is_solved() => Verdict::Unfinished,
            Some(_) => Verdict::Solved,
            None => Verdict::Optimal,
        }
    }
}

impl Verdict {
    pub fn reaches_goal(self) -> bool {
        matches!(self, Self::Optimal | Self::Solved)
    }
}
