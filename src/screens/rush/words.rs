//! Rush's text: its rules, its result, and what plain mode says.

use itertools::Itertools;

use super::{Run, Rush, RushResult};
use crate::coach::Chain;
use crate::context::{Context, Event};
use crate::game::{Try, Unfair};
use crate::humanize::nth;
use crate::keys::Action;
use crate::live::PAUSED_WORDS;
use crate::screen::{Question, Spoken};
use crate::text::{
    Message, Reasoning, Role, Scorecard, Sentence, Share, Speech, accent, answer_pace, bad,
    fact_rows, figure, muted, strong, why_unfair,
};

impl Rush {
    /// Three sentences: the task, what ends a run, and the score to beat.
    pub(super) fn rules(&self) -> [Sentence; 3] {
        let ends = muted("Three mistakes, or three minutes,").spoken_as("Three mistakes");
        let to_beat = match (self.record.unfair, self.old_best) {
            (Some(Unfair::Untimed), _) => muted("It has no clock, and so sets no best."),
            (Some(_), _) => muted("You have played this seed: no best."),
            (None, Some(best)) => muted("Your best ") + strong(best),
            (None, None) => Sentence::default(),
        };
        [
            strong("Make the best move in each scramble."),
            muted("The goal is always C. ") + ends + muted(" end the run."),
            to_beat,
        ]
    }
}

impl Spoken for Rush {
    fn describe(&self, _: &Context, speech: &mut Speech) {
        if !self.has_begun() {
            speech.line(format!("Rush. {}", self.rules().iter().join(" ")));
            return speech.line("Press Enter to start.");
        }
        if self.live.clock.is_paused {
            return speech.line(format!("{PAUSED_WORDS}, or type back to end the run."));
        }
        let (score, mistakes) = (self.run.score(), self.run.misses().count());
        speech.line(match self.run.answers.last() {
            None => "Make the best move towards C.".into(),
            Some(answer) if answer.is_right => format!("Right. Score {score}. New scramble."),
            Some(_) => format!("Mistake {mistakes} of {}. New scramble.", Run::LIVES),
        });
        speech.show(self.run.puzzle);
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        vec!["status"]
    }

    fn answer(&self, question: Question, _: &Context) -> Option<Speech> {
        let figures =
            format!("Score {}. Mistakes {}.", self.run.score(), self.run.misses().count());
        (question == Question::Status).then(|| Speech::of(figures))
    }

    fn note(&self, event: &Event, context: &Context) -> Option<Message> {
        self.live.note_on(Some(event), context)
    }
}

impl RushResult {
    pub(super) fn card(&self) -> Scorecard {
        let (record, is_new_best) = (self.record, self.is_new_best());
        let ending = match record.time {
            _ if self.run.lives() == 0 => "Three mistakes",
            Run::TIME => "Time is up",
            _ => "Run ended",
        };
        let best = self.old_best.map(|best| figure(if is_new_best { "Was" } else { "Best" }, best));
        let pace = record.pace().filter(|_| record.unfair != Some(Unfair::Untimed));
        Scorecard {
            headline: if is_new_best { accent("A new best") } else { strong(ending) },
            figure: record.score.to_string(),
            role: if is_new_best { Role::Accent } else { Role::Strong },
            aside: muted("right"),
            facts: fact_rows([
                vec![best, pace.map(|pace| figure("Pace", answer_pace(pace)))],
                vec![record.unfair.map(|unfair| muted(why_unfair(unfair)))],
            ]),
        }
    }

    pub fn share(&self) -> Share {
        let (record, answers) = (self.record, &self.run.answers);
        Share {
            kind: "rush",
            counts_as: if record.unfair.is_some() { Try::Practice } else { Try::First },
            title: strong(format!("Hanoi Rush, score {}", record.score)),
            figures: format!("hanoi rush --seed {}", record.seed).into(),
            marks: Share::marks(answers.len(), |at| answers[at].is_right),
            had_help: false,
            remark: Sentence::default(),
        }
    }

    /// `Mistake 2 of 3.`
    pub(super) fn miss_number(&self) -> Sentence {
        bad(nth("Mistake", self.selected, self.misses.len()) + ".")
    }

    /// The reasoning for the best move in the selected miss, headed by the move actually played.
    pub(super) fn reasoning(&self) -> Option<Reasoning> {
        let miss = self.misses.get(self.selected)?;
        Some(Reasoning::new(format!("You moved {}.", miss.played).into(), Chain::of(miss.puzzle)?))
    }
}

impl Spoken for RushResult {
    fn describe(&self, _: &Context, speech: &mut Speech) {
        let Some(reasoning) = self.reasoning().filter(|_| self.shows_miss) else {
            speech.line(format!("{}. Score {}.", self.card().headline, self.record.score));
            speech.lines_of((!self.misses.is_empty()).then_some("Type 1 for the first mistake."));
            return speech.row("Press Enter to restart, or type back.");
        };
        speech.line(self.miss_number());
        speech.show(self.misses[self.selected].puzzle);
        speech.line(reasoning.verdict);
        speech.row("Press Enter to retry it, or type why, another mistake's number, or back.");
    }

    fn words(&self, _: &Context) -> Vec<&'static str> {
        if self.misses.is_empty() {
            vec!["status", "share"]
        } else {
            vec!["why", "status", "share"]
        }
    }

    fn answer(&self, question: Question, _: &Context) -> Option<Speech> {
        Some(match question {
            Question::Status => {
                Speech::of(format!("Score {}. {}", self.record.score, self.card().spoken_facts()))
            }
            Question::Share => self.share().spoken(),
            Question::Why(None) => Speech::reason(&self.reasoning()?),
            Question::Why(Some(_)) | Question::List => return None,
        })
    }

    fn choices(&self) -> Vec<Action> {
        (0..self.misses.len()).map(Action::Select).collect()
    }
}
