//! A lesson's step, a drill or a retry.

use super::{Question, Spoken};
use crate::app::{Event, LiveGame, Outcome};
use crate::plain::board::goal;
use crate::plain::speech::Speech;
use crate::sentences::{Message, Reasoning, Sentence, Task, Voice};

pub struct Exercising<'a> {
    task: Task<'a>,
    /// A drill's question names its goal, and a miss need not be put right.
    is_drill: bool,
}

impl<'a> Exercising<'a> {
    pub fn with_goal(task: Task<'a>) -> Self {
        Self { task, is_drill: false }
    }

    pub fn drill(task: Task<'a>) -> Self {
        Self { task, is_drill: true }
    }
}

impl Spoken for Exercising<'_> {
    fn describe(&self, speech: &mut Speech) {
        let Task { exercise, title, question, .. } = &self.task;
        let game = &exercise.live.game;
        let target = game.puzzle().goal();
        speech.line(format!("{title}."));
        speech.line(question);
        speech.show(game.remaining());
        speech.lines_of(target.tower_rod().filter(|_| !self.is_drill).map(|_| goal(target)));
        match (self.task.praise(), self.task.aid()) {
            (Some(praise), _) => {
                speech.verdict(praise);
                speech.line("Press Enter to go on.");
            }
            // The lesson's own text has just given the reason for the first move.
            (None, Some(Message::Reason(_))) if game.moves().is_empty() => {}
            (None, Some(Message::Reason(reasoning))) => speech.reason(&reasoning),
            (None, Some(aid)) => speech.verdict(aid),
            (None, None) if self.is_drill && exercise.stumbled => {
                speech.row("Type next to leave this drill.");
            }
            (None, None) => {}
        }
    }

    fn words(&self) -> Vec<&'static str> {
        match self.task.exercise.outcome() {
            None => vec!["hint", "why", "restart"],
            Some(Outcome::Passed) => vec!["why", "restart"],
            Some(Outcome::Failed) => vec!["restart"],
        }
    }

    /// Answers `why` only after a pass. Before that it is a hint, which has to go through the app
    /// to be counted.
    fn answer(&self, question: Question) -> Option<Speech> {
        let praise = self.task.praise().filter(|_| question == Question::Why(None))?;
        let mut speech = Speech::default();
        match self.task.exercise.reason_for_answer() {
            Some(chain) => speech.reason(&Reasoning::past(Sentence::default(), chain)),
            None => speech.verdict(praise),
        }
        Some(speech)
    }

    fn live(&self) -> Option<&LiveGame> {
        Some(&self.task.exercise.live)
    }

    /// A move that stands is a good one, and saying so each time would only tire.
    fn note(&self, _: Voice, event: &Event) -> Option<Message> {
        self.task.note(Some(event)).filter(|_| !matches!(event, Event::Moved(_, Some(_))))
    }
}
