//! A run of Rush, and its misses afterwards.

use itertools::Itertools;

use super::play::PAUSED;
use super::{Question, Spoken, Told, facts};
use crate::app::{Action, ListAction, LiveGame, Rush, RushResult};
use crate::coach::Chain;
use crate::plain::speech::Speech;
use crate::sentences::{Reasoning, miss_words, rush_card};

impl Spoken for Told<'_, Rush> {
    fn describe(&self, speech: &mut Speech) {
        let Self { voice, of: rush } = *self;
        if !rush.has_begun() {
            speech.line(format!("Rush. {}", voice.rush_rules(rush).iter().join(" ")));
            return speech.line("Press Enter to start.");
        }
        if rush.live.clock.is_paused {
            return speech.line(format!("{PAUSED}, or type back to end the run."));
        }
        let (score, lives) = (rush.run.score(), rush.run.lives());
        speech.line(match rush.run.answers.last() {
            None => "Make the best move towards C.".into(),
            Some(answer) if answer.is_right => format!("Right. Score {score}. New position:"),
            Some(_) if lives == 1 => "Missed. 1 life left. New position:".into(),
            Some(_) => format!("Missed. {lives} lives left. New position:"),
        });
        speech.show(rush.run.puzzle);
    }

    fn words(&self) -> Vec<&'static str> {
        vec!["status"]
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        let run = &self.of.run;
        let figures = format!("Score: {}. Lives: {}.", run.score(), run.lives());
        (question == Question::Status).then(|| Speech::of(figures))
    }

    fn live(&self) -> Option<&LiveGame> {
        Some(&self.of.live)
    }
}

impl Spoken for Told<'_, RushResult> {
    fn describe(&self, speech: &mut Speech) {
        let result = self.of;
        speech.line(format!("{}. Score {}.", rush_card(result).headline, result.record.score));
        let Some((miss, reasoning)) = result.misses.get(result.selected).zip(self.reasoning())
        else {
            return speech.row("Type again or back.");
        };
        speech.line(format!("Miss {} of {}.", result.selected + 1, result.misses.len()));
        speech.show(miss.puzzle);
        speech.line(reasoning.verdict);
        speech.row("Type why, retry, another miss's number, again or back.");
    }

    fn words(&self) -> Vec<&'static str> {
        if self.of.misses.is_empty() {
            vec!["status", "share"]
        } else {
            vec!["why", "status", "share"]
        }
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        let mut speech = Speech::default();
        match question {
            Question::Status => speech.line(format!(
                "Score {}. {}",
                self.of.record.score,
                facts(rush_card(self.of))
            )),
            Question::Share => speech.share(&self.of.share),
            Question::Why(None) => speech.reason(&self.reasoning()?),
            Question::Why(Some(_)) | Question::List => return None,
        }
        Some(speech)
    }

    fn choices(&self) -> Vec<Action> {
        (0..self.of.misses.len()).map(|index| ListAction::Choose(index).into()).collect()
    }
}

impl Told<'_, RushResult> {
    fn reasoning(&self) -> Option<Reasoning> {
        let miss = self.of.misses.get(self.of.selected)?;
        Some(Reasoning::new(miss_words(miss), Chain::of(miss.puzzle)?))
    }
}
