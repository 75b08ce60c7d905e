//! What Practice says of each row of its menu, of the method, and of a round of drills.

use super::score::fact_rows;
use super::{Role, Scorecard, Sentence, Voice, accent, answer_pace, figure, good, muted, strong};
use crate::app::{MenuRow, Practice, challenge};
use crate::coach::{RoundChoice, RoundReport, lessons};
use crate::game::{DayState, RushRecord};
use crate::words::counted;

/// Each with its title. A step fits one row of the smallest window.
pub const METHODS: [(&str, [&str; 4]); 2] = [
    (
        "To gather a tower from anywhere",
        [
            "Find the largest misplaced disk.",
            "Smaller ones wait on its spare rod.",
            "Ask the same of them, going down.",
            "Play the last move of that chain.",
        ],
    ),
    (
        "To move a whole tower",
        [
            "Odd tower: first move to the goal.",
            "Even tower: first to the spare.",
            "Disk 1 makes every second move,",
            "round and round the same circle.",
        ],
    ),
];

impl Voice<'_> {
    pub fn next_row(self, practice: &Practice) -> Sentence {
        let next = MenuRow::next_for(&self.context.history, self.context.today());
        let name = match next {
            MenuRow::Lesson(index) if !lessons()[index].extra => {
                format!("lesson {}, {}", index + 1, self.row_name(practice, next))
            }
            MenuRow::Daily => "today's puzzle".into(),
            MenuRow::Drills => "a round of drills".into(),
            MenuRow::Rush | MenuRow::Lesson(_) | MenuRow::Challenge => {
                self.row_name(practice, next)
            }
        };
        accent("Next: ") + strong(name)
    }

    pub fn row_state(self, row: MenuRow) -> Sentence {
        let history = &self.context.history;
        match row {
            MenuRow::Daily => match history.dailies.state(self.context.today()) {
                DayState::Unplayed => muted("not played yet"),
                DayState::Unfinished => accent("unfinished"),
                DayState::Solved => good("✓ solved"),
                DayState::Perfect => good("★ perfect"),
            },
            MenuRow::Rush => {
                let best = RushRecord::best_score(&history.rushes);
                best.map_or(Sentence::default(), |best| muted(format!("best {best}")))
            }
            MenuRow::Lesson(index) if history.progress.has_finished(&lessons()[index]) => {
                good("✓ done")
            }
            MenuRow::Lesson(index) if lessons()[index].extra => muted("extra"),
            MenuRow::Drills | MenuRow::Lesson(_) | MenuRow::Challenge => Sentence::default(),
        }
    }

    pub fn row_name(self, practice: &Practice, row: MenuRow) -> String {
        match row {
            MenuRow::Daily => "Daily puzzle".into(),
            MenuRow::Rush => "Rush".into(),
            MenuRow::Lesson(index) => lessons()[index].title.clone(),
            MenuRow::Challenge => {
                format!("Play {} disks perfectly", challenge(&self.context.history))
            }
            MenuRow::Drills => {
                let RoundChoice { kind, disks } = practice.choice;
                let kind = kind.map_or("any kind".into(), |kind| kind.name().to_lowercase());
                let size = disks.map_or("any size".into(), |disks| counted(disks.get(), "disk"));
                format!("Drills: {kind}, {size}")
            }
        }
    }

    pub fn row_about(self, practice: &Practice, row: MenuRow) -> Sentence {
        muted(match row {
            MenuRow::Daily
                if self.context.history.dailies.state(self.context.today()).is_solved() =>
            {
                "Your result, with lines to share. The next puzzle comes at midnight.".into()
            }
            MenuRow::Daily => "The same scramble for everyone today. Your first try counts.".into(),
            MenuRow::Rush if self.context.is_plain => {
                "One best move after another, until three misses.".into()
            }
            MenuRow::Rush => {
                "One best move after another, for three minutes or three misses.".into()
            }
            MenuRow::Lesson(index) => lessons()[index].about.clone(),
            MenuRow::Challenge => {
                "In Play, where no slip is taken back. A lesson does not count.".into()
            }
            MenuRow::Drills => self.about_drills(practice),
        })
    }

    fn about_drills(self, practice: &Practice) -> String {
        let progress = &self.context.history.progress;
        let dealt = practice.deal(progress).len() as u64;
        let questions = counted(dealt, "question");
        match (practice.choice.kind, progress.waiting() as u64) {
            _ if dealt == 0 => "No such mistakes are waiting. Choose another kind or size.".into(),
            (Some(kind), _) => format!("{questions} on {}.", kind.about()),
            (None, 0) => format!("{questions} that grow with you."),
            (None, old) => format!("{questions}, with {} to put right.", counted(old, "old one")),
        }
    }

    pub fn round_card(self, report: &RoundReport) -> Scorecard {
        let RoundReport { right, asked, pace, .. } = *report;
        // An untimed round has no pace.
        let pace = (!self.context.is_plain).then(|| figure("Pace", answer_pace(Some(pace))));
        Scorecard {
            headline: good("Round complete"),
            figure: right.to_string(),
            honour: if right == asked { Role::Good } else { Role::Strong },
            aside: format!("of {asked} right").into(),
            facts: fact_rows([vec![pace]]),
        }
    }
}
