//! Chooses the drills for a round of practice.

use super::{Dice, Drill, DrillKind, Progress, Scramble};
use crate::puzzle::{DiskCount, Puzzle};
use crate::solver::Plan;

const ROUND: usize = 10;
/// The most attempts to generate a drill for one round. With few disks there may not be enough distinct
/// positions to fill the round, so the search has to give up.
const MOST_TRIES: usize = 400;
const LEVEL_FOR_SCRAMBLED_GOALS: u8 = 5;
/// The kinds of drill that are generated, as opposed to taken from the player's own games.
const INVENTED: [DrillKind; 3] = [DrillKind::FirstMove, DrillKind::BestMove, DrillKind::Endgame];

/// The player's options for a round of drills. A `None` field is chosen from their progress.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RoundChoice {
    pub kind: Option<DrillKind>,
    pub disks: Option<DiskCount>,
}

/// Deals a round of drills, deterministically and with no start position repeated. The round is empty
/// only if `choice` asks for the player's own mistakes and none match.
pub fn deal_round(progress: &Progress, choice: RoundChoice, seed: u64) -> Vec<Drill> {
    let mut dice = Dice::new(seed ^ progress.drills_answered().rotate_left(32));
    let kinds: Vec<DrillKind> = INVENTED
        .into_iter()
        .filter(|&kind| choice.kind.is_none_or(|chosen| chosen == kind))
        .flat_map(|kind| std::iter::repeat_n(kind, weight(progress, kind)))
        .collect();
    let invented = std::iter::from_fn(|| {
        let kind = (!kinds.is_empty()).then(|| dice.pick(&kinds))?;
        Some(invent(kind, progress.skill(kind).level, choice.disks, &mut dice))
    });

    let mut round: Vec<Drill> = Vec::new();
    for drill in old_questions(progress, choice).into_iter().chain(invented.take(MOST_TRIES)) {
        if round.iter().all(|other| other.puzzle.start() != drill.puzzle.start()) {
            round.push(drill);
        }
        if round.len() == ROUND {
            break;
        }
    }
    dice.shuffled(round)
}

fn old_questions(progress: &Progress, choice: RoundChoice) -> Vec<Drill> {
    let is_mistakes = choice.kind == Some(DrillKind::OwnMistake);
    let mut drills = if is_mistakes { progress.backlog() } else { progress.comebacks() };
    drills.retain(|drill| {
        (is_mistakes || choice.kind.is_none_or(|kind| kind == drill.kind))
            && choice.disks.is_none_or(|disks| disks == drill.puzzle.disk_count())
    });
    drills
}

/// How often `kind` is dealt, relative to the others. A first-move drill has only two possible answers,
/// so it needs the least practice.
fn weight(progress: &Progress, kind: DrillKind) -> usize {
    let (usual, mastered) = if kind == DrillKind::FirstMove { (20, 1) } else { (40, 10) };
    if progress.has_mastered(kind) {
        mastered
    } else {
        usual * (1 + progress.skill(kind).recent_misses())
    }
}

fn invent(kind: DrillKind, level: u8, disks: Option<DiskCount>, dice: &mut Dice) -> Drill {
    let to = dice.rod();
    let from = dice.pick(&[to.left(), to.right()]);
    let tower = |usual| Puzzle::towers(disks.unwrap_or(DiskCount::clamped(usual)), from, to);
    let puzzle = match kind {
        DrillKind::FirstMove => tower(level + dice.pick(&[1, 2, 3, 4])),
        DrillKind::BestMove | DrillKind::OwnMistake => {
            let both = level >= LEVEL_FOR_SCRAMBLED_GOALS && dice.roll().is_multiple_of(3);
            let scramble = if both { Scramble::StartAndGoal } else { Scramble::Start };
            scramble.deal(tower(2 + level), dice)
        }
        DrillKind::Endgame => {
            let plan = Plan::new(Scramble::Start.deal(tower(3 + level / 2), dice));
            let played =
                plan.distance().saturating_sub((2 * level + dice.pick(&[3, 4, 5, 6])).into());
            plan.position_after(played).map_or(plan.puzzle(), |at| plan.puzzle().starting_at(at))
        }
    };
    Drill { kind, puzzle }
}
