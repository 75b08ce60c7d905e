//! The figures on each page of Stats, and what is said of a game there.

use super::score::why_unfair;
use super::{Role, Sentence, Voice, accent, bad, grade, muted, strong};
use crate::app::{DeletingAction, Stats, StatsPage, StatsRemark};
use crate::coach::{DrillKind, lessons};
use crate::game::{Category, Ending, Entry, Overview, RushRecord, Standing};
use crate::words::{counted, grouped};

/// Figures, each with its name. One that cannot be had yet is `-`.
pub type FigureList = Vec<(&'static str, Sentence)>;

pub const NO_GAMES: [&str; 2] =
    ["No games here yet.", "Win one in Play to see your best, averages and replays."];
pub const NO_RUNS: [&str; 2] = ["No runs yet.", "Rush is in Practice."];

pub fn page_name(page: StatsPage, is_brief: bool) -> String {
    match page {
        StatsPage::Daily => "Daily".into(),
        StatsPage::Rush => "Rush".into(),
        StatsPage::Practice => "Practice".into(),
        StatsPage::Games(Category { disks, scrambled: true }) => format!("{disks} scrambled"),
        StatsPage::Games(Category { disks, .. }) if is_brief => disks.to_string(),
        StatsPage::Games(Category { disks, .. }) => counted(disks.get(), "disk"),
    }
}

/// An unsolved game's waste is not given: that would be help.
pub fn outcome(stats: &Stats, entry: Entry) -> (Role, String) {
    match entry.ending {
        Ending::Left => (Role::Muted, "left".into()),
        Ending::Unfinished(_) => (Role::Strong, "unfinished".into()),
        Ending::Won if stats.is_best(entry) => (Role::Accent, "best".into()),
        Ending::Won => grade(&entry.record.figures),
    }
}

impl Voice<'_> {
    /// The best, the averages and the counts of a category.
    pub fn game_figures(self, overview: &Overview) -> FigureList {
        let Standing { games, perfect, streak, longest_streak, best } = overview.standing;
        let show = |score: Option<_>| score.map_or("-".into(), |it| overview.category.show(it));
        let of = if self.is_brief { "/" } else { " of " };
        let best_name =
            if overview.category.scrambled && !self.is_brief { "Best, a move" } else { "Best" };
        let mut figures = vec![
            (best_name, accent(show(best.and_then(|best| best.figures.score())))),
            ("Last 5", strong(show(overview.last_5))),
            ("Last 12", strong(show(overview.last_12))),
            ("Perfect", strong(format!("{}{of}{}", grouped(perfect), grouped(games)))),
            ("Left", strong(grouped(overview.left as u64))),
        ];
        if !self.is_brief {
            figures.push(("Streak", strong(format!("{streak}, longest {longest_streak}"))));
        }
        figures
    }

    pub fn daily_figures(self) -> FigureList {
        let dailies = &self.context.history.dailies;
        vec![
            ("Streak", accent(dailies.streak(self.context.today()))),
            ("Longest", strong(dailies.longest_streak())),
            ("Solved", strong(dailies.solved().count())),
            ("Perfect", strong(dailies.perfect_days())),
        ]
    }

    pub fn rush_figures(self) -> FigureList {
        let runs = &self.context.history.rushes;
        let mean = |count| {
            strong(RushRecord::average(runs, count).map_or("-".into(), |mean| format!("{mean:.1}")))
        };
        vec![
            ("Best", accent(RushRecord::best_score(runs).map_or("-".into(), |it| it.to_string()))),
            ("Last 5", mean(5)),
            ("Last 12", mean(12)),
            ("Runs", strong(runs.len())),
        ]
    }

    /// `3 of 8 lessons, 7 of 10 drills right`.
    pub fn progress(self) -> Sentence {
        let progress = &self.context.history.progress;
        let mut words = format!("{} of {} lessons", progress.lessons_finished(), lessons().len());
        let asked = progress.drills_answered();
        if asked > 0 && !self.is_brief {
            let right: u64 = DrillKind::ALL.iter().map(|&kind| progress.skill(kind).right).sum();
            words += &format!(", {right} of {asked} drills right");
        }
        muted(words)
    }

    /// About the selected game: at length, and in short.
    pub fn stats_remark(self, stats: &Stats) -> Option<[Sentence; 2]> {
        let no_moves =
            ["This game is from before moves were kept, and has none.", "Its moves were not kept."];
        let (role, wordings) = match (stats.remark, stats.entry()) {
            (Some(StatsRemark::Deleted), _) => (Role::Strong, ["The game is deleted."; 2]),
            (Some(StatsRemark::MovesNotKept), _) => (Role::Bad, no_moves),
            (Some(StatsRemark::MovesLost), _) => {
                (Role::Bad, ["Its moves are missing or damaged."; 2])
            }
            (Some(StatsRemark::NotWon), _) => {
                (Role::Bad, ["Only a finished game has a review."; 2])
            }
            (Some(StatsRemark::PlayedElsewhere), _) => {
                (Role::Bad, ["It has gone on in another window."; 2])
            }
            (Some(StatsRemark::DeletedElsewhere), _) => {
                (Role::Bad, ["It was deleted in another window."; 2])
            }
            (_, None) => return None,
            (Some(StatsRemark::AskToDelete), Some(entry)) => {
                let question = self.ask_to_delete(stats.is_best(entry));
                return Some([question.clone(), question]);
            }
            (None, Some(entry)) if !entry.record.has_replay => (Role::Muted, no_moves),
            (None, Some(entry)) if entry.is_won() => {
                let words =
                    format!("Its time is {}.", why_unfair(entry.record.figures.why_unfair()?));
                return Some([muted(&words), muted(&words)]);
            }
            (None, Some(entry)) if entry.record.figures.assisted => return None,
            (None, Some(_)) => (
                Role::Muted,
                [
                    "A replay shows wasted moves, so it marks this game as assisted.",
                    "A replay marks it as assisted.",
                ],
            ),
        };
        Some(wordings.map(|words| role.of(words)))
    }

    fn ask_to_delete(self, is_best: bool) -> Sentence {
        let how = match self.context.is_plain {
            true => Some("Type yes or no.".into()),
            false => self.key(DeletingAction::Confirm).map(|key| format!("{key} deletes it.")),
        };
        bad(if is_best { "Delete your best?" } else { "Delete for good?" }).then(how)
    }
}
