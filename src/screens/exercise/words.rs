//! The words of an exercise: its task, and the feedback on each move.

use super::{Exercise, Exercising, Outcome};
use crate::coach::{Aid, Chain, Requirement, ShortCut};
use crate::context::{Context, Event};
use crate::puzzle::Move;
use crate::screen::{Question, Spoken};
use crate::text::{Message, Reasoning, SHORTEST_WAY, Sentence, Speech, accent, goal_words, good};

/// How many moves [`Aid::Opening`] lasts.
const OPENING_MOVES: usize = 3;

pub struct Task<'a> {
    pub exercise: &'a Exercise,
    pub title: String,
    pub question: Sentence,
    /// The remark to show on a pass. If `None`, a right move is explained instead.
    pub moral: Option<Sentence>,
    pub short_cut: Option<ShortCut>,
    pub aid: Option<Aid>,
    /// Whether this is a drill. A drill's question already names the goal, and the player may skip the
    /// drill after a mistake.
    pub is_drill: bool,
}

impl<'a> Task<'a> {
    pub fn new(exercise: &'a Exercise, title: String, question: Sentence) -> Self {
        Self { exercise, title, question, moral: None, short_cut: None, aid: None, is_drill: false }
    }

    /// The message under the board: praise for a pass, or else the lesson's running guidance (`aid`),
    /// or else a note on the last event.
    pub(super) fn message(&self, context: &Context) -> Option<Message> {
        let note = self.exercise.live.note.as_ref();
        // After a move or an undo, prefer the lesson's guidance (`aid`) to the coach's "Good."
        let is_routine = matches!(note, None | Some(Event::Moved(..) | Event::Undone(_)));
        self.praise()
            .or_else(|| self.aid().filter(|_| is_routine))
            .or_else(|| self.note(note, context))
    }

    /// Whether the message is worth hiding the question for. The aid before the first move is not, and
    /// nor is the coach's "Good."
    pub(super) fn has_news(&self) -> bool {
        match self.exercise.live.note {
            Some(Event::Moved(_, Some(_))) => self.praise().or(self.aid()).is_some(),
            Some(_) => true,
            None => !self.exercise.live.game.is_untouched(),
        }
    }

    fn note(&self, event: Option<&Event>, context: &Context) -> Option<Message> {
        let Some(Event::TakenBack(back, chain)) = event else {
            return self.exercise.live.note_on(event, context);
        };
        // Name the rejected move: a plain-mode player cannot see the disk fly back, and may have typed
        // several moves at once.
        let Move { disk, from, to } = back;
        let spoken = format!(
            "That is allowed, but not the shortest way, so disk {disk} is taken back from {from} to {to}."
        );
        let verdict = accent("Not the shortest way: taken back.").spoken_as(spoken);
        Some(match self.short_cut_says() {
            // In the middle of a tower the rule of thumb is the whole answer.
            Some(rule) if self.exercise.requirement == Requirement::Shortest => {
                Message::Words(vec![verdict, rule])
            }
            short_cut => {
                Message::Reason(Reasoning { short_cut, ..Reasoning::new(verdict, chain.clone()) })
            }
        })
    }

    fn praise(&self) -> Option<Message> {
        let exercise = self.exercise;
        exercise.outcome().filter(|&outcome| outcome == Outcome::Passed)?;
        let verdict = good(match exercise.requirement {
            Requirement::BestMove => "Right.",
            Requirement::Finish | Requirement::Shortest => "Solved.",
        });
        let remark = match (&self.moral, exercise.reason_for_answer()) {
            (Some(moral), _) => moral.clone(),
            (None, Some(chain)) => return Some(Message::Reason(Reasoning::past(verdict, chain))),
            (None, None) if exercise.requirement == Requirement::BestMove => {
                "Two ways are equally short from there.".into()
            }
            (None, None) => SHORTEST_WAY.into(),
        };
        Some(verdict.then(Some(remark)).into())
    }

    fn aid(&self) -> Option<Message> {
        Some(match self.aid? {
            Aid::Chain => {
                let chain = Chain::of(self.exercise.live.game.remaining())?;
                Message::Reason(Reasoning::new(Sentence::default(), chain))
            }
            Aid::Opening if self.exercise.live.game.moves().len() >= OPENING_MOVES => {
                return None;
            }
            Aid::ShortCut | Aid::Opening => self.short_cut_says()?.into(),
        })
    }

    fn short_cut_says(&self) -> Option<Sentence> {
        let game = &self.exercise.live.game;
        let says = |between_digits| {
            self.short_cut?.says(game.puzzle(), game.moves().len() as u64, between_digits)
        };
        // Space out binary digits for speech, or a screen reader would read 010 as ten.
        Some(Sentence::from(says("")?).spoken_as(says(" ")?))
    }
}

impl<S: Exercising> Spoken for S {
    fn describe(&self, context: &Context, speech: &mut Speech) {
        let task = self.task(context);
        let game = &task.exercise.live.game;
        let goal = game.puzzle().goal();
        speech.line(format!("{}.", task.title));
        speech.line(&task.question);
        speech.show(game.remaining());
        speech.lines_of(goal.tower_rod().filter(|_| !task.is_drill).map(|_| goal_words(goal)));
        match (task.praise(), task.aid()) {
            (Some(praise), _) => {
                speech.verdict(praise);
                speech.line("Press Enter to go on.");
            }
            // Skip the reason for the first move, as the lesson's own text has just given it.
            (None, Some(Message::Reason(_))) if game.moves().is_empty() => {}
            (None, Some(Message::Reason(reasoning))) => speech.extend(Speech::reason(&reasoning)),
            (None, Some(aid)) => speech.verdict(aid),
            (None, None) if task.is_drill && task.exercise.stumbled => {
                speech.row("Type next to leave this drill.");
            }
            (None, None) => {}
        }
    }

    fn words(&self, context: &Context) -> Vec<&'static str> {
        match self.task(context).exercise.outcome() {
            None => vec!["hint", "why", "restart"],
            Some(Outcome::Passed) => vec!["why", "restart"],
            Some(Outcome::Failed) => vec!["restart"],
        }
    }

    /// Answers `why` only after a pass. Before that, `why` is a hint, so it is left for the app to
    /// handle as an action and count as help.
    fn answer(&self, question: Question, context: &Context) -> Option<Speech> {
        let task = self.task(context);
        let praise = task.praise().filter(|_| question == Question::Why(None))?;
        let mut speech = Speech::default();
        match task.exercise.reason_for_answer() {
            Some(chain) => speech = Speech::reason(&Reasoning::past(Sentence::default(), chain)),
            None => speech.verdict(praise),
        }
        Some(speech)
    }

    /// Omits the coach's verdict on an accepted move, as praise after every move would be tiresome.
    fn note(&self, event: &Event, context: &Context) -> Option<Message> {
        self.task(context)
            .note(Some(event), context)
            .filter(|_| !matches!(event, Event::Moved(_, Some(_))))
    }
}
