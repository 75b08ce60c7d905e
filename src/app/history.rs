use crate::coach::{Mark, Milestone, Progress};
use crate::game::{Dailies, Game, Records, RushRecord};
use crate::store::Past;

/// What the player has achieved.
#[derive(Debug, Default)]
pub struct History {
    pub records: Records,
    pub progress: Progress,
    /// As this window last read or saved them.
    pub dailies: Dailies,
    pub rushes: Vec<RushRecord>,
    /// The saved history has been read. Until then, this holds only what has happened since launch.
    pub(super) is_whole: bool,
    /// The milestones since launch.
    learned: Vec<Milestone>,
}

/// After this many wins, nobody needs telling how to move.
const WINS_TO_KNOW_THE_GAME: usize = 3;
/// After this many perfect ones, nobody needs sending to the lessons.
const WINS_TO_KNOW_THE_METHOD: u64 = 3;

impl History {
    /// In Play, on the ladder and at the daily puzzle.
    pub(super) fn wins(&self) -> usize {
        let climbed = self.progress.ladder.count(Mark::Solved, None);
        self.records.wins().len() + climbed + self.dailies.solved().count()
    }

    pub fn is_newcomer(&self) -> bool {
        self.is_whole && !self.knows_the_game()
    }

    pub(super) fn knows_the_game(&self) -> bool {
        self.wins() >= WINS_TO_KNOW_THE_GAME
    }

    /// Whether the core course has a lesson left to offer.
    pub fn has_lessons_left(&self) -> bool {
        self.is_whole && self.progress.next_core_lesson().is_some()
    }

    pub(super) fn knows_the_method(&self) -> bool {
        let perfect: u64 = self.records.standings().values().map(|it| it.perfect).sum();
        let stars = self.progress.ladder.count(Mark::Star, None) + self.dailies.perfect_days();
        perfect + stars as u64 >= WINS_TO_KNOW_THE_METHOD
    }

    /// Whether the player has solved any daily puzzle.
    pub fn plays_dailies(&self) -> bool {
        self.dailies.solved().next().is_some()
    }

    /// Whether the puzzle of `game` has been played before, in Play or as a daily puzzle.
    pub(super) fn has_earlier_try(&self, game: &Game) -> bool {
        let is_same = |daily: &Game| daily.has_started() && daily.puzzle() == game.puzzle();
        self.records.has_earlier_try(game) || self.dailies.0.values().any(is_same)
    }

    pub(super) fn learn(&mut self, milestone: Milestone) {
        self.progress.add(&milestone);
        self.learned.push(milestone);
    }

    /// Merges the history that was saved before launch with what has happened since.
    pub(super) fn add_past(&mut self, past: Past) {
        let Past { records, progress, dailies, rushes } = past;
        let since_launch = std::mem::replace(&mut self.records, records);
        self.records.append(since_launch);
        dailies.0.into_iter().for_each(|(date, game)| self.dailies.correct(date, game));
        self.rushes.splice(..0, rushes);
        self.is_whole = true;
        self.progress = progress;
        self.learned.iter().for_each(|milestone| self.progress.add(milestone));
    }
}
