//! The Practice menu, and how a round of drills went.

use itertools::Itertools;

use super::{Question, Spoken, Told, figures};
use crate::app::{Action, DrillsReport, MenuAction, MenuRow, Practice};
use crate::plain::speech::Speech;
use crate::sentences::{METHOD, METHOD_FOR_A_TOWER, ROUND_COMPLETE, TO_WORK_ON};

impl Spoken for Told<'_, Practice> {
    fn describe(&self, speech: &mut Speech) {
        let Self { voice, of: practice } = *self;
        let has_done_core = voice.context.history.progress.next_lesson(false).is_none();
        speech.line(format!("Practice: {}.", voice.progress()));
        if has_done_core {
            speech.tip("You have finished the core course.");
        }
        for (number, row) in (1..).zip(rows()) {
            let (name, state) = (voice.row_name(practice, row), voice.row_state(row));
            let comma = if state.is_empty() { "" } else { ", " };
            speech.row(format!("{number}. {name}{comma}{state}."));
        }
        let chosen = practice.chosen(voice.context);
        let (name, about) = (voice.row_name(practice, chosen), voice.row_about(practice, chosen));
        speech.line(format!("Type a number, or press Enter for {name}. {about}"));
    }

    fn words(&self) -> &'static [&'static str] {
        &["why", "kind", "bigger", "smaller"]
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        let mut speech = Speech::of(format!("The method: {}", METHOD.join(" ")));
        speech.line(format!("For a whole tower: {}", METHOD_FOR_A_TOWER.join(" ")));
        (question == Question::Why(None)).then_some(speech)
    }

    fn choices(&self) -> Vec<Action> {
        rows().map(|row| MenuAction::Begin(row).into()).collect()
    }
}

/// Lessons come first, to have their own numbers. Drills come last, since their row can change.
fn rows() -> impl Iterator<Item = MenuRow> {
    let is_in_course = |row: &MenuRow| matches!(row, MenuRow::Lesson(_) | MenuRow::Challenge);
    MenuRow::all().into_iter().sorted_by_key(|row| !is_in_course(row))
}

impl Spoken for Told<'_, DrillsReport> {
    fn describe(&self, speech: &mut Speech) {
        let report = &self.of.0;
        speech.line(format!("{ROUND_COMPLETE}. {}", figures(self.voice.round_figures(report))));
        speech.line(format!("{TO_WORK_ON}: {}", report.advice));
        speech.line("Press Enter for another round, or type back.");
    }
}
