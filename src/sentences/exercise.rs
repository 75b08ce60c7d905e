//! A lesson's step, a drill or a retry: the task, and the feedback.

use super::{Message, Reasoning, Sentence, Voice, bad, good, muted};
use crate::app::{Drills, Event, Exercise, Lesson, Outcome, PlayAction, Retry, Slips};
use crate::coach::{Aid, Chain, DrillKind, Requirement, ShortCut, Step, lessons};

pub struct Task<'a> {
    voice: Voice<'a>,
    pub exercise: &'a Exercise,
    pub title: String,
    pub question: String,
    /// Said on a pass. Without one, a right move gets its reason.
    moral: Option<String>,
    short_cut: Option<ShortCut>,
    aid: Option<Aid>,
}

impl<'a> Task<'a> {
    pub fn of_lesson(voice: Voice<'a>, screen: &'a Lesson) -> Self {
        let lesson = &lessons()[screen.index];
        let (number, count) = (screen.step + 1, lesson.steps.len());
        let name =
            if lesson.extra { "Extra".into() } else { format!("Lesson {}", screen.index + 1) };
        let title = if voice.is_brief {
            format!("{name}, {number}/{count}")
        } else {
            format!("{name}: {}, step {number} of {count}", lesson.title)
        };
        let Step { short_cut, aid, ref text, ref spoken, ref moral, puzzle, .. } = *screen.task();
        let is_parting = number == count && !puzzle.rules().are_all_open();
        let way_on = voice.invite(PlayAction::NextRules, "in Play for more").filter(|_| is_parting);
        let spoken = spoken.clone().filter(|_| voice.context.is_plain);
        let question = spoken.unwrap_or_else(|| voice.app.keymap.fill(text));
        Self {
            voice,
            exercise: &screen.exercise,
            title,
            question,
            moral: Some(Sentence::from(moral.as_str()).then(way_on).to_string()),
            short_cut,
            aid,
        }
    }

    pub fn of_drill(voice: Voice<'a>, drills: &'a Drills) -> Self {
        let Drills { round, current, answers, exercise } = drills;
        let drill = round[*current];
        let is_slow = answers.get(*current).is_some_and(|answer| answer.is_slow());
        let short_cut = (drill.kind == DrillKind::FirstMove).then_some(ShortCut::OddAndEven);
        let moral = match short_cut {
            _ if exercise.stumbled => {
                Some("After a hint or a slip it counts as missed, and will come back.".into())
            }
            _ if is_slow => Some("It took a while, so it will come back.".into()),
            short_cut => short_cut.and_then(|short_cut| short_cut.says(drill.puzzle, 0, "")),
        };
        let title = format!("Drill {} of {}", current + 1, round.len());
        Self { voice, exercise, title, question: drill.question(), moral, short_cut, aid: None }
    }

    pub fn of_retry(voice: Voice<'a>, retry: &'a Retry) -> Self {
        let Retry { slips, current, exercise } = retry;
        let (title, setting) = match slips {
            Slips::Mistakes(_, mistakes) => (
                format!("Mistake {} of {}", current + 1, mistakes.len()),
                format!("You stood here before move {}. ", mistakes[*current].moves.start + 1),
            ),
            Slips::Misses(misses) => {
                (format!("Miss {} of {}", current + 1, misses.len()), String::new())
            }
        };
        let question = setting + "Find the best move.";
        Self { voice, exercise, title, question, moral: None, short_cut: None, aid: None }
    }

    /// The one thing most worth saying now.
    pub fn message(&self) -> Option<Message> {
        let note = self.exercise.live.note.as_ref();
        // An aid says more than the coach's praise does.
        let has_no_news = matches!(note, None | Some(Event::Moved(..) | Event::Undone(_)));
        self.praise().or_else(|| self.aid().filter(|_| has_no_news)).or_else(|| self.note(note))
    }

    pub fn note(&self, event: Option<&Event>) -> Option<Message> {
        let Some(Event::TakenBack(back, chain)) = event else {
            return self.voice.note(&self.exercise.live, event);
        };
        // A listener has not seen the disk fly back, and may have typed several moves.
        let verdict = match self.voice.context.is_plain {
            true => format!("Not {} to {}: it stays on {}.", back.disk, back.from, back.to),
            false => "Not that one.".into(),
        };
        let reasoning = Reasoning::new(bad(verdict), chain.clone());
        Some(Message::Reason(Reasoning { short_cut: self.short_cut_says(), ..reasoning }))
    }

    /// `None` until the task is passed.
    pub fn praise(&self) -> Option<Message> {
        let exercise = self.exercise;
        exercise.outcome().filter(|&outcome| outcome == Outcome::Passed)?;
        let verdict = good(match exercise.requirement {
            Requirement::BestMove => "Right.",
            Requirement::Shortest if exercise.stumbled => "Solved, with help.",
            Requirement::Finish | Requirement::Shortest => "Solved.",
        });
        let remark = match (&self.moral, exercise.reason_for_answer()) {
            (Some(moral), _) => moral,
            (None, Some(chain)) => return Some(Message::Reason(Reasoning::past(verdict, chain))),
            (None, None) if exercise.requirement == Requirement::BestMove => {
                "Two ways are equally short from there."
            }
            (None, None) => "Not a move wasted.",
        };
        Some(verdict.then(Some(remark)).into())
    }

    pub fn aid(&self) -> Option<Message> {
        Some(match self.aid? {
            Aid::Chain => {
                let chain = Chain::of(self.exercise.live.game.remaining())?;
                Message::Reason(Reasoning::new(Sentence::default(), chain))
            }
            Aid::ShortCut => (muted("Now: ") + self.short_cut_says()?).into(),
        })
    }

    fn short_cut_says(&self) -> Option<String> {
        let game = &self.exercise.live.game;
        // Run together, 010 would be read out as ten.
        let between_digits = if self.voice.context.is_plain { " " } else { "" };
        self.short_cut?.says(game.puzzle(), game.moves().len() as u64, between_digits)
    }
}
