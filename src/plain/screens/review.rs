//! A won game: its result, and each mistake with its reason.

use super::{Question, Spoken, Told, facts, numbered};
use crate::app::{Action, Jump, Review, ReviewAction, ReviewOf};
use crate::plain::speech::Speech;
use crate::sentences::{NO_WASTE, headline, longest_pause, mistake_words, review_reasoning};
use crate::words::{counted, grouped, play_command, seconds};

impl Spoken for Told<'_, Review> {
    fn describe(&self, speech: &mut Speech) {
        let review = self.of;
        let Some(reasoning) = review_reasoning(review) else { return self.result(speech) };
        let (number, count) = (review.selected + 1, review.mistakes.len());
        speech
            .lines_of((count > 0).then(|| {
                format!("Mistake {number} of {count}: {}", self.mistake(review.selected))
            }));
        speech.lines_of(self.voice.stopover_words(review));
        speech.show(review.recording.remaining_after(review.shown));
        speech.line(format!("Best: {}.", reasoning.chain.next_move()));
        speech.row("Type why, retry, next for the next mistake, or back.");
    }

    fn words(&self) -> Vec<&'static str> {
        match self.of.of {
            _ if self.of.next_move().is_some() => vec!["review", "next", "previous", "back"],
            ReviewOf::Play => vec!["status", "review", "undo", "new 5", "share"],
            ReviewOf::Daily { .. } => vec!["status", "review", "share"],
            ReviewOf::Ladder { .. } => vec!["review", "next", "share"],
            ReviewOf::History => vec!["status", "review"],
        }
    }

    /// Among the mistakes, `next` is not the next puzzle, and `back` leads to the result.
    fn action_named(&self, word: &str) -> Option<Action> {
        let action = match word {
            "next" => ReviewAction::NextMistake,
            "previous" => ReviewAction::PreviousMistake,
            "back" => ReviewAction::Seek(Jump::End),
            _ => return None,
        };
        self.of.next_move().map(|_| action.into())
    }

    fn answer(&self, question: Question) -> Option<Speech> {
        let review = self.of;
        let mut speech = Speech::default();
        match (question, review.share()) {
            (Question::Status, _) if matches!(review.of, ReviewOf::Ladder { .. }) => {
                self.result(&mut speech)
            }
            (Question::Status, _) => {
                let [pause, _] = longest_pause(&review.recording);
                let card = self.voice.time_card(review);
                let lead =
                    (!card.aside.is_empty()).then(|| format!(", {} on your best", card.aside));
                let time =
                    format!("Time {}{}.", seconds(review.figures.time), lead.unwrap_or_default());
                speech.lines_of([format!("{time} {}", facts(card)), pause.to_string()]);
            }
            (Question::Share, Some(share)) => speech.share(&share),
            (Question::Share, None) => speech.quote(play_command(review.figures.puzzle)),
            (Question::List | Question::Why(None), _) if review.mistakes.is_empty() => {
                speech.line(NO_WASTE);
            }
            (Question::List, _) => {
                speech = numbered("Mistake", review.mistakes.len(), review.selected, |it| {
                    self.mistake(it)
                });
            }
            (Question::Why(_), _) => speech.reason(&review_reasoning(review)?),
        }
        Some(speech)
    }

    fn choices(&self) -> Vec<Action> {
        (0..self.of.mistakes.len()).map(|index| ReviewAction::ChooseMistake(index).into()).collect()
    }
}

impl Told<'_, Review> {
    fn result(&self, speech: &mut Speech) {
        let Review { figures, placing, mistakes, of, .. } = self.of;
        let remarks = [
            figures.is_perfect().then(|| " Perfect.".to_string()),
            (figures.wasted() > 0).then(|| format!(" {} wasted.", grouped(figures.wasted()))),
            figures.assisted.then(|| " With help.".into()),
            (figures.wasted() == 0 && figures.undos > 0).then(|| " With undo.".into()),
        ];
        let remarks: String = remarks.into_iter().flatten().collect();
        speech.line(format!("Solved in {}.{remarks}", counted(figures.moves, "move")));
        speech.lines_of(placing.is_new_best.then_some("New best."));
        if let ReviewOf::Ladder { rung, feat, next } = *of {
            speech.line(format!("{}.", self.voice.way_to_star(self.of).unwrap_or("A star".into())));
            speech.lines_of(mistakes.is_empty().then(|| rung.idea()));
            speech.lines_of(feat.map(|_| format!("{}.", headline(self.of))));
            speech.line(format!("{}.", self.voice.next_after_win(next)));
        }
        if !mistakes.is_empty() {
            speech.line(format!("Type review for {}.", counted(mistakes.len() as u64, "mistake")));
        }
        speech.row(match of {
            ReviewOf::Play => "Type status for your time, next for another puzzle, or help.",
            ReviewOf::Daily { .. } => "Type status for your time, share, back, or help.",
            ReviewOf::Ladder { .. } => "Type next, again or back.",
            ReviewOf::History => "Type status, replay or back.",
        });
    }

    fn mistake(&self, index: usize) -> String {
        mistake_words(self.of, index).to_string()
    }
}
