//! The player's progress in drills, rebuilt from the saved answers and the mistakes made in games.

use jiff::{SignedDuration, Timestamp};

use super::{Answer, Drill, DrillKind};
use crate::puzzle::Puzzle;

/// A missed drill is asked again until it gets a quick right answer at least this long after the miss.
const ANOTHER_DAY: SignedDuration = SignedDuration::from_hours(12);
/// The most missed drills kept to ask again, few enough to fit in one round. Beyond this, a drill since
/// answered right is dropped first, or else the oldest.
const MOST_DUE: usize = 5;
const MOST_MISTAKES: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    skills: [Skill; 4],
    /// Missed or slow drills, least recently asked first.
    due: Vec<Due>,
    /// Positions where the player wasted a move in a game, not yet asked as drills, oldest first.
    mistakes: Vec<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skill {
    pub level: u8,
    pub asked: u64,
    pub right: u64,
    /// The current streak: positive counts quick right answers, negative counts misses.
    run: i8,
    /// A bit for each of the last eight answers, set for a miss.
    recent: u8,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Due {
    drill: Drill,
    missed: Timestamp,
    /// Whether the drill was answered right and quickly within `ANOTHER_DAY` of the miss. Such a drill
    /// stays in the queue, to be asked once more.
    mended: bool,
}

impl Skill {
    const TOP_LEVEL: u8 = 8;
    /// First-move drills count as mastered at this level, as more disks make them no harder.
    const TOP_LEVEL_OF_FIRST_MOVES: u8 = 3;
    /// This many quick right answers in a row raise the level.
    const RUN_TO_RISE: i8 = 3;
    const RUN_TO_FALL: i8 = -2;

    pub fn recent_misses(self) -> usize {
        self.recent.count_ones() as usize
    }

    fn learn(&mut self, answer: &Answer) {
        self.asked += 1;
        self.right += u64::from(answer.right);
        self.recent = self.recent << 1 | u8::from(!answer.right);
        self.run = match answer.right {
            true => self.run.max(0) + i8::from(!answer.is_slow()),
            false => self.run.min(0) - 1,
        };
        let level = match self.run {
            Self::RUN_TO_RISE => self.level + 1,
            Self::RUN_TO_FALL => self.level - 1,
            _ => return,
        };
        self.level = level.clamp(1, Self::TOP_LEVEL);
        self.run = 0;
    }
}

impl Default for Skill {
    fn default() -> Self {
        Self { level: 1, asked: 0, right: 0, run: 0, recent: 0 }
    }
}

impl Progress {
    /// Records that the player wasted a move from `puzzle`'s start position in a game, so that a drill
    /// can ask about it.
    pub fn slipped(&mut self, puzzle: Puzzle) {
        self.mistakes.retain(|&known| known != puzzle);
        self.mistakes.push(puzzle);
        self.mistakes.drain(..self.mistakes.len().saturating_sub(MOST_MISTAKES));
    }

    /// Whether the player has reached the top level for `kind`, with no miss in its last eight answers.
    pub fn has_mastered(&self, kind: DrillKind) -> bool {
        let skill = self.skill(kind);
        let level = match kind {
            DrillKind::FirstMove => Skill::TOP_LEVEL_OF_FIRST_MOVES,
            _ => Skill::TOP_LEVEL,
        };
        skill.level >= level && skill.recent_misses() == 0
    }

    pub fn drills_answered(&self) -> u64 {
        self.skills.iter().map(|skill| skill.asked).sum()
    }

    pub fn skill(&self, kind: DrillKind) -> Skill {
        self.skills[kind as usize]
    }

    /// How many missed drills and mistakes from games still await a quick right answer.
    pub fn waiting(&self) -> usize {
        self.due.iter().filter(|due| !due.mended).count() + self.mistakes.len()
    }

    /// A name and a summary, such as `7 of 9 right, level 2`, for each kind of drill tried.
    pub fn drill_lines(&self) -> Vec<(&'static str, String)> {
        let line = |kind: DrillKind| {
            let Skill { level, asked, right, .. } = self.skill(kind);
            let level = if kind == DrillKind::OwnMistake {
                String::new()
            } else {
                format!(", level {level}")
            };
            (asked > 0).then(|| (kind.name(), format!("{right} of {asked} right{level}")))
        };
        DrillKind::ALL.into_iter().filter_map(line).collect()
    }

    /// The missed drills and game mistakes to mix into an ordinary round, leaving room for new drills.
    pub(super) fn comebacks(&self) -> Vec<Drill> {
        let missed = self.due(false).take(3);
        let mended = self.due(true).take(1);
        missed.chain(mended).chain(self.slips().take(2)).collect()
    }

    /// Every game mistake and missed drill that is waiting to be asked again.
    pub(super) fn backlog(&self) -> Vec<Drill> {
        self.slips().chain(self.due(false)).chain(self.due(true)).collect()
    }

    fn due(&self, mended: bool) -> impl Iterator<Item = Drill> {
        self.due.iter().filter(move |due| due.mended == mended).map(|due| due.drill)
    }

    fn slips(&self) -> impl Iterator<Item = Drill> {
        self.mistakes.iter().rev().map(|&puzzle| Drill { kind: DrillKind::OwnMistake, puzzle })
    }

    pub fn answered(&mut self, answer: &Answer, date: Timestamp) {
        let drill = answer.drill;
        self.skills[drill.kind as usize].learn(answer);
        if drill.kind == DrillKind::OwnMistake {
            self.mistakes.retain(|&puzzle| puzzle != drill.puzzle);
        }
        let known =
            self.due.iter().position(|due| due.drill == drill).map(|at| self.due.remove(at));
        if !answer.right || answer.is_slow() {
            self.due.push(Due { drill, missed: date, mended: false });
            if self.due.len() > MOST_DUE {
                self.due.remove(self.due.iter().position(|due| due.mended).unwrap_or(0));
            }
        } else if let Some(due) = known.filter(|due| date.duration_since(due.missed) < ANOTHER_DAY)
        {
            self.due.push(Due { mended: true, ..due });
        }
    }
}
