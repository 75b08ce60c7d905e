//! What Practice says of each row of its menu, of the method, and of a round of drills.

use super::score::fact_rows;
use super::{Role, Scorecard, Sentence, Voice, answer_pace, figure, good, muted};
use crate::app::{Activity, Practice};
use crate::coach::{Lesson, RoundChoice, RoundReport, lessons};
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
    pub fn row_state(self, row: Activity) -> Sentence {
        match lesson_in(row) {
            Some(lesson) if self.context.history.has_finished(lesson) => good("✓ done"),
            Some(lesson) if lesson.extra => muted("extra"),
            _ => Sentence::default(),
        }
    }

    pub fn row_name(self, practice: &Practice, row: Activity) -> String {
        let RoundChoice { kind, disks } = practice.choice;
        let kind = kind.map_or("any kind".into(), |kind| kind.name().to_lowercase());
        let size = disks.map_or("any size".into(), |disks| counted(disks.get(), "disk"));
        lesson_in(row).map_or(format!("Drills: {kind}, {size}"), |lesson| lesson.title.clone())
    }

    pub fn row_about(self, practice: &Practice, row: Activity) -> Sentence {
        muted(lesson_in(row).map_or_else(|| self.about_drills(practice), |it| it.about.clone()))
    }

    fn about_drills(self, practice: &Practice) -> String {
        let dealt = practice.deal().len() as u64;
        let questions = counted(dealt, "question");
        match (practice.choice.kind, practice.progress.waiting() as u64) {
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

/// `None` for the row of drills.
fn lesson_in(row: Activity) -> Option<&'static Lesson> {
    if let Activity::Lesson(index) = row { lessons().get(index) } else { None }
}
