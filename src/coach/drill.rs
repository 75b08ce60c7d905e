use std::time::Duration;

use fastrand::Rng;

use super::{Demand, Progress};
use crate::puzzle::{DiskCount, Position, Puzzle, Rod};
use crate::solver::{Plan, distance};
use crate::words::counted;

const ROUND: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillKind {
    FirstMove,
    BestMove,
    Endgame,
    OwnMistake,
}

/// One question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Drill {
    pub kind: DrillKind,
    pub puzzle: Puzzle,
}

/// How the first try at a drill went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Answer {
    pub drill: Drill,
    pub right: bool,
    pub time: Duration,
}

/// Which ends of a puzzle to deal at random.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scramble {
    Start,
    StartAndGoal,
}

impl DrillKind {
    pub const ALL: [Self; 4] = [Self::FirstMove, Self::BestMove, Self::Endgame, Self::OwnMistake];
    /// The kinds that can be made up at any level.
    const INVENTED: [Self; 3] = [Self::FirstMove, Self::BestMove, Self::Endgame];

    pub fn name(self) -> &'static str {
        match self {
            Self::FirstMove => "First move",
            Self::BestMove => "Best move",
            Self::Endgame => "Endgame",
            Self::OwnMistake => "Your mistakes",
        }
    }

    fn tip(self) -> &'static str {
        match self {
            Self::FirstMove => "odd towers start on the goal rod, even ones on the spare",
            Self::BestMove => "find the largest misplaced disk, and work down from it",
            Self::Endgame => "look for the largest misplaced disk again after each move",
            Self::OwnMistake => "stop to ask which disk you are clearing the way for",
        }
    }
}

impl Drill {
    pub fn demand(self) -> Demand {
        if self.kind == DrillKind::Endgame { Demand::Shortest } else { Demand::BestMove }
    }

    pub fn question(self) -> String {
        let goal = self.puzzle.goal().tower_rod();
        let to = goal.map_or("the pictured goal".into(), |rod| rod.to_string());
        match self.kind {
            DrillKind::FirstMove => {
                let disks = counted(self.puzzle.disk_count().get(), "disk");
                format!("A tower of {disks} is going to {to}. Make the first move.")
            }
            DrillKind::BestMove => format!("Every disk is going to {to}. Make the one best move."),
            DrillKind::Endgame => {
                format!("Finish on {to} in {}.", counted(distance(self.puzzle), "move"))
            }
            DrillKind::OwnMistake => {
                format!("You once slipped here on the way to {to}. Make the best move.")
            }
        }
    }

    fn invent(kind: DrillKind, level: u8, rng: &mut Rng) -> Self {
        let to = any_rod(rng);
        let tower_puzzle = |disks| Puzzle::towers(DiskCount::clamped(disks), to.left(), to);
        let puzzle = match kind {
            DrillKind::FirstMove => {
                let from = if rng.bool() { to.left() } else { to.right() };
                Puzzle::towers(DiskCount::clamped(2 + level + rng.u8(0..3)), from, to)
            }
            DrillKind::BestMove | DrillKind::OwnMistake => {
                let both = level >= 5 && rng.u8(0..3) == 0;
                let scramble = if both { Scramble::StartAndGoal } else { Scramble::Start };
                scramble.deal(tower_puzzle(2 + level), rng)
            }
            DrillKind::Endgame => {
                let plan = Plan::new(Scramble::Start.deal(tower_puzzle(3 + level / 2), rng));
                let played = plan.distance().saturating_sub(u64::from(5 + 2 * level));
                plan.position_after(played)
                    .map_or(plan.puzzle(), |at| plan.puzzle().starting_at(at))
            }
        };
        Self { kind, puzzle }
    }
}

impl Answer {
    /// Right, but after long enough that it is worth asking again.
    pub fn is_slow(&self) -> bool {
        let effort = match self.drill.demand() {
            Demand::BestMove => self.drill.puzzle.disk_count().get().into(),
            Demand::Finish | Demand::Shortest => distance(self.drill.puzzle),
        };
        self.right && self.time.as_secs() >= effort.saturating_mul(2).saturating_add(6)
    }
}

impl Scramble {
    /// A new puzzle of the size of `like`, whose largest disk has to move.
    pub fn deal(self, like: Puzzle, rng: &mut Rng) -> Puzzle {
        let disks = like.disk_count();
        let tower = Position::tower(disks, like.goal().tower_rod().unwrap_or(Rod::C));
        let mut scrambled = || loop {
            let position = Position::from_fn(disks, |_| any_rod(rng));
            if position.tower_rod().is_none() || disks.get() == 1 {
                return position;
            }
        };
        loop {
            let goal = if self == Self::Start { tower } else { scrambled() };
            let is_worthy = |puzzle: &Puzzle| {
                *puzzle != like && puzzle.largest_misplaced() == Some(disks.largest())
            };
            if let Some(puzzle) = Puzzle::new(scrambled(), goal).filter(is_worthy) {
                return puzzle;
            }
        }
    }
}

fn any_rod(rng: &mut Rng) -> Rod {
    Rod::ALL[usize::from(rng.u8(0..3))]
}

/// A round that depends on nothing but the seed and the progress.
pub fn deal_round(progress: &Progress, seed: u64) -> Vec<Drill> {
    let answered: u64 = DrillKind::ALL.map(|kind| progress.skill(kind).asked).iter().sum();
    let mut rng = Rng::with_seed(seed ^ answered.rotate_left(32));
    let mut round = progress.comebacks();
    let weighted: Vec<DrillKind> = DrillKind::INVENTED
        .into_iter()
        .flat_map(|kind| std::iter::repeat_n(kind, 1 + progress.skill(kind).recent_misses()))
        .collect();
    let mut one_of_each = DrillKind::INVENTED.into_iter();
    while round.len() < ROUND {
        let kind = one_of_each.next().unwrap_or_else(|| weighted[rng.usize(..weighted.len())]);
        // Every kind has more puzzles at its first level than a round has places.
        let mut candidates =
            std::iter::repeat_with(|| Drill::invent(kind, progress.skill(kind).level, &mut rng));
        let fresh = candidates.find(|drill| !round.contains(drill));
        round.extend(fresh);
    }
    rng.shuffle(&mut round);
    round
}

/// How a round went.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RoundReport {
    pub right: usize,
    pub asked: usize,
    /// The mean time to answer.
    pub pace: Duration,
    pub advice: String,
}

impl RoundReport {
    pub fn of(answers: &[Answer]) -> Self {
        let trouble = |kind: DrillKind| {
            let of_kind = || answers.iter().filter(move |answer| answer.drill.kind == kind);
            (of_kind().filter(|a| !a.right).count(), of_kind().filter(|a| a.is_slow()).count())
        };
        let worst = DrillKind::ALL.into_iter().max_by_key(|&kind| trouble(kind));
        let advice = match worst.map(|kind| (kind, trouble(kind))) {
            None | Some((_, (0, 0))) => {
                "Nothing went wrong. Keep going, and the drills grow.".into()
            }
            Some((kind, (0, _))) => format!("{}, for speed: {}.", kind.name(), kind.tip()),
            Some((kind, _)) => format!("{}: {}.", kind.name(), kind.tip()),
        };
        let time: Duration = answers.iter().map(|answer| answer.time).sum();
        Self {
            right: answers.iter().filter(|answer| answer.right).count(),
            asked: answers.len(),
            pace: time / answers.len().max(1) as u32,
            advice,
        }
    }
}
