//! The figures on each page of Stats, and what is said of a game there.

use itertools::Itertools;

use super::score::no_record;
use super::{Role, Sentence, Voice, accent, bad, grade, muted, strong};
use crate::app::{Stats, StatsPage, StatsRemark};
use crate::coach::{Chapter, DrillKind, Mark, Progress, Rung, lessons};
use crate::game::{Category, GameState, Overview, Record, RushRecord, Standing, Totals};
use crate::words::{counted, grouped, stopwatch};

/// Figures, each with its name.
pub type FigureList = Vec<(&'static str, Sentence)>;

const NO_GAMES: [&str; 2] =
    ["No games here yet.", "Win one in Play to see your best, averages and replays."];
const NO_RUNGS: [&str; 2] = ["Nothing solved on the ladder yet.", "It is in Puzzles."];
const NO_DAILIES: [&str; 2] = ["No daily puzzle solved yet.", "Today's is in Puzzles."];
const NO_RUNS: [&str; 2] = ["No runs yet.", "Rush is in Puzzles."];
const NOT_READ: [&str; 2] =
    ["These games cannot be read just now.", "The data folder is slow or failing."];
const NO_PRACTICE: [&str; 2] = ["No practice yet.", "Lessons and drills are in Practice."];

/// Leaves out those that cannot be had yet.
fn known<const N: usize>(figures: [(&'static str, Option<Sentence>); N]) -> FigureList {
    figures.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
}

fn unless_zero(count: u64) -> Option<Sentence> {
    (count > 0).then(|| strong(grouped(count)))
}

fn out_of(count: usize, all: usize) -> Option<Sentence> {
    (count > 0).then(|| strong(format!("{count} of {all}")))
}

pub fn page_name(page: StatsPage, is_brief: bool) -> String {
    match page {
        StatsPage::Ladder => "Ladder".into(),
        StatsPage::Daily => "Daily".into(),
        StatsPage::Rush => "Rush".into(),
        StatsPage::Practice => "Practice".into(),
        StatsPage::Games(category) => category_name(category, is_brief),
    }
}

pub fn category_name(
    category @ Category { disks, scrambled, .. }: Category,
    is_brief: bool,
) -> String {
    let size = match scrambled {
        true => format!("{disks} scrambled"),
        false if is_brief => disks.to_string(),
        false => counted(disks.get(), "disk"),
    };
    [size].into_iter().chain(category.variant()).join(if is_brief { " " } else { ", " })
}

/// An unsolved game's waste is not given: that would be help.
pub fn outcome(stats: &Stats, entry: Record) -> (Role, String) {
    match entry.state {
        GameState::Left | GameState::GivenUp => (Role::Muted, "left".into()),
        GameState::Unfinished => (Role::Strong, "unfinished".into()),
        GameState::Won if stats.is_best(entry) => (Role::Accent, "best".into()),
        GameState::Won => grade(&entry.figures),
    }
}

impl Voice<'_> {
    /// The figures at the head of the page, or else the words for a page that has nothing on it.
    pub fn page_figures(self, stats: &Stats) -> Result<FigureList, [&'static str; 2]> {
        let (figures, words) = match (&stats.overview, stats.page) {
            (Some(overview), _) if overview.totals.attempts == 0 => return Err(NO_GAMES),
            (Some(overview), _) => return Ok(self.game_figures(overview)),
            (None, StatsPage::Ladder) => (self.ladder_figures(), NO_RUNGS),
            (None, StatsPage::Daily) => (self.daily_figures(), NO_DAILIES),
            (None, StatsPage::Rush) => (rush_figures(&stats.runs), NO_RUNS),
            (None, StatsPage::Practice) => (self.practice_figures(&stats.progress), NO_PRACTICE),
            (None, StatsPage::Games(_)) => return Err(NOT_READ),
        };
        if figures.is_empty() { Err(words) } else { Ok(figures) }
    }

    /// The best, the averages and the counts of a category.
    fn game_figures(self, overview: &Overview) -> FigureList {
        let Standing { streak, best, .. } = overview.standing;
        let Totals { wins, perfect, left, longest_streak, .. } = overview.totals;
        let [last_5, last_12] = overview.standing.averages();
        let of = if self.is_brief { "/" } else { " of " };
        let in_full = |count| unless_zero(count).filter(|_| !self.is_brief);
        known([
            ("Best", best.and_then(|best| best.figures.score()).map(stopwatch).map(accent)),
            ("Last 5", last_5.map(stopwatch).map(strong)),
            ("Last 12", last_12.map(stopwatch).map(strong)),
            (
                "Perfect",
                (wins > 0).then(|| strong(format!("{}{of}{}", grouped(perfect), grouped(wins)))),
            ),
            ("In a row", in_full(streak)),
            ("Longest", in_full(longest_streak).filter(|_| longest_streak > streak)),
            ("Left unsolved", in_full(left)),
        ])
    }

    pub fn ladder_figures(self) -> FigureList {
        let ladder = &self.context.history.ladder;

        let is_finished = |&it: &Chapter| ladder.count(Mark::Solved, Some(it)) == Chapter::LENGTH;
        known([
            ("Solved", out_of(ladder.solved(), Rung::COUNT)),
            ("Stars", unless_zero(ladder.count(Mark::Star, None) as u64)),
            ("Chapters", out_of(Chapter::all().filter(is_finished).count(), Chapter::COUNT)),
        ])
    }

    fn daily_figures(self) -> FigureList {
        let dailies = &self.context.history.dailies;
        let (streak, longest) = (dailies.streak(self.context.today()), dailies.longest_streak());
        known([
            ("In a row", (streak > 0).then(|| accent(streak))),
            ("Longest", unless_zero(longest).filter(|_| longest > streak)),
            ("Solved", unless_zero(dailies.solved().count() as u64)),
            ("Perfect", unless_zero(dailies.perfect_days() as u64)),
            ("Late", unless_zero(dailies.late.len() as u64)),
        ])
    }

    pub fn practice_figures(self, progress: &Progress) -> FigureList {
        let (done, asked) = (self.context.history.lessons_finished(), progress.drills_answered());
        let right: u64 = DrillKind::ALL.iter().map(|&kind| progress.skill(kind).right).sum();
        known([
            ("Lessons", out_of(done, lessons().len())),
            ("Drills right", (asked > 0).then(|| strong(format!("{right} of {asked}")))),
        ])
    }

    /// About the selected game.
    pub fn stats_remark(self, stats: &Stats) -> Option<Sentence> {
        const NO_MOVES: &str = "Its moves were not kept.";
        Some(match (stats.remark, stats.entry()) {
            (Some(StatsRemark::Deleted), _) => strong("The game is deleted."),
            (Some(StatsRemark::MovesNotKept), _) => bad(NO_MOVES),
            (Some(StatsRemark::NotWon), _) => bad("Only a finished game has a review."),
            (Some(StatsRemark::ChangedElsewhere), _) => bad("Another window has changed it."),
            (_, None) => return None,
            (Some(StatsRemark::AskToDelete), Some(entry)) => {
                self.ask_to_delete(stats.is_best(entry))
            }
            (None, Some(entry)) if !entry.has_replay => muted(NO_MOVES),
            (None, Some(entry)) if entry.is_won() => no_record(&entry.figures)? + muted("."),
            (None, Some(entry)) if entry.figures.assisted => return None,
            (None, Some(_)) => muted("A replay marks it as assisted."),
        })
    }

    fn ask_to_delete(self, is_best: bool) -> Sentence {
        let how = self.context.is_plain.then_some("Type yes or no.");
        bad(if is_best { "Delete your best game?" } else { "Delete this game for good?" }).then(how)
    }
}

fn rush_figures(runs: &[RushRecord]) -> FigureList {
    let mean = |count| RushRecord::average(runs, count).map(|mean| strong(format!("{mean:.1}")));
    known([
        ("Best", RushRecord::best_score(runs).map(accent)),
        ("Last 5", mean(5)),
        ("Last 12", mean(12)),
        ("Runs", unless_zero(runs.len() as u64)),
    ])
}
