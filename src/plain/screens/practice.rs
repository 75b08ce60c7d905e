//! The Practice menu, and how a round of drills went.

use super::{Question, Spoken, Told, figures};
use crate::app::{Action, AppAction, DrillsReport, Practice, Tab};
use crate::plain::speech::Speech;
use crate::sentences::METHODS;

impl Spoken for Told<'_, Practice> {
    fn describe(&self, speech: &mut Speech) {
        let Self { voice, of: practice } = *self;
        speech.line(format!("Practice. {}", figures(voice.practice_figures(&self.of.progress))));
        if voice.context.history.next_step().tab() != Tab::Practice {
            speech.tip(format!("{}.", voice.next_step()));
        }
        for (number, row) in (1..).zip(Practice::rows()) {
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
        Practice::rows().into_iter().map(|row| AppAction::Begin(row).into()).collect()
    }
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
