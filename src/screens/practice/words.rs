//! The text of the Practice menu: its rows and the two solving methods.

use super::Practice;
use crate::coach::{DrillKind, History, Lesson, RoundChoice, lessons};
use crate::context::Context;
use crate::humanize::counted;
use crate::keys::Action;
use crate::places::{Activity, Tab};
use crate::screen::{Question, Spoken};
use crate::text::{FigureList, Sentence, Speech, good, muted, out_of, strong};

/// The two solving methods, as a title and steps. Each step must fit one row of the smallest window.
pub const METHODS: [(&str, [&str; 4]); 2] = [
    (
        "To solve any scramble",
        [
            "Find the largest disk off its goal.",
            "Smaller disks must clear its way.",
            "Do the same for the largest of those,",
            "until you reach one that can move.",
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

/// `None` for the row of drills.
pub fn lesson_in(row: Activity) -> Option<&'static Lesson> {
    if let Activity::Lesson(index) = row { lessons().get(index) } else { None }
}

pub fn row_state(row: Activity, history: &History) -> Sentence {
    match lesson_in(row) {
        Some(lesson) if history.has_finished(lesson) => good("✓ done"),
        Some(lesson) if lesson.extra => muted("extra"),
        _ => Sentence::default(),
    }
}

impl Practice {
    pub(super) fn row_name(&self, row: Activity) -> String {
        let RoundChoice { kind, disks } = self.choice;
        let kind = kind.map_or("any kind".into(), |kind| kind.name().to_lowercase());
        let size = disks.map_or("any size".into(), |disks| counted(disks.get(), "disk"));
        lesson_in(row).map_or(format!("Drills: {kind}, {size}"), |lesson| lesson.title.clone())
    }

    pub(super) fn row_about(&self, row: Activity) -> Sentence {
        muted(lesson_in(row).map_or_else(|| self.about_drills(), |lesson| lesson.about.clone()))
    }

    fn about_drills(&self) -> String {
        let dealt = self.deal().len() as u64;
        let questions = counted(dealt, "question");
        match (self.choice.kind, self.progress.waiting() as u64) {
            _ if dealt == 0 => "No such mistakes are waiting. Choose another kind or size.".into(),
            (Some(kind), _) => format!("{questions} on {}.", kind.about()),
            (None, 0) => format!("{questions} that grow with you."),
            (None, old) => format!("{questions}, with {} to put right.", counted(old, "old one")),
        }
    }

    fn figures(&self, history: &History) -> FigureList {
        let asked = self.progress.drills_answered();
        let right: u64 = DrillKind::ALL.iter().map(|&kind| self.progress.skill(kind).right).sum();
        FigureList::of([
            ("Lessons", out_of(history.lessons_finished(), lessons().len())),
            ("Drills right", (asked > 0).then(|| strong(format!("{right} of {asked}")))),
        ])
    }
}

impl Spoken for Practice {
    fn describe(&self, context: &Context, speech: &mut Speech) {
        speech.line(format!("Practice. {}", self.figures(&context.history).spoken()));
        if Activity::next_step(&context.history).tab() != Tab::Practice {
            speech.tip(format!("{}.", context.next_step_words(Tab::Practice)));
        }
        for (number, row) in (1..).zip(Self::rows()) {
            let state = row_state(row, &context.history);
            let comma = if state.is_empty() { "" } else { ", " };
            speech.row(format!("{number}. {}{comma}{state}.", self.row_name(row)));
        }
        let selected = self.selected(context);
        let (name, about) = (self.row_name(selected), self.row_about(selected));
        speech.line(format!("Type a number, or press Enter for {name}. {about}"));
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        let status = (self.progress.drills_answered() > 0).then_some("status");
        ["why", "kind", "bigger", "smaller"].into_iter().chain(status).collect()
    }

    fn answer(&self, question: Question, _: &Context) -> Option<Speech> {
        let lines: Vec<String> = match question {
            Question::Why(None) => {
                METHODS.map(|(title, steps)| format!("{title}. {}", steps.join(" "))).into()
            }
            Question::Status => (self.progress.drill_lines().iter())
                .map(|(name, score)| format!("{name}: {score}."))
                .collect(),
            _ => Vec::new(),
        };
        (!lines.is_empty()).then(|| Speech::of_lines(lines))
    }

    fn choices(&self) -> Vec<Action> {
        Self::rows().into_iter().map(Action::Begin).collect()
    }
}
