//! The Practice menu, and how a round of drills went.

use itertools::Itertools;

use super::{Question, Spoken, Told, figures};
use crate::app::{Action, DrillsReport, MenuAction, MenuRow, Practice};
use crate::plain::speech::Speech;
use crate::sentences::METHODS;

impl Spoken for Told<'_, Practice> {
    fn describe(&self, speech: &mut Speech) {
        let Self { voice, of: practice } = *self;
        let has_done_core = voice.context.history.progress.next_lesson(false).is_none();
        speech.line(format!("Practice. {}", figures(voice.practice_figures())));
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

    fn words(&self) -> Vec<&'static str> {
        vec!["why", "kind", "bigger", "smaller"]
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        let mut speech = Speech::default();
        speech.lines_of(METHODS.map(|(title, steps)| format!("{title}: {}", steps.join(" "))));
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
        let card = self.voice.round_card(report);
        speech.line(format!("{}: {} {}.", card.headline, card.figure, card.aside));
        speech.line(&report.advice);
        speech.line("Press Enter for another round, or type back.");
    }
}
