//! One step of a lesson.

use crate::coach::{Step, lessons};
use crate::context::Context;
use crate::keys::{Action, KeyHint, Mode};
use crate::live::LiveGame;
use crate::places::{Activity, Request};
use crate::screen::{Route, Screen};
use crate::screens::exercise::{Exercise, Exercising, Exit, Outcome, Task};
use crate::store::Change;
use crate::text::{Sentence, strong};

pub struct LessonStep {
    pub index: usize,
    pub step: usize,
    pub exercise: Exercise,
}

impl LessonStep {
    pub(super) fn at(index: usize, step: usize) -> Option<Self> {
        let task = lessons().get(index)?.steps.get(step)?;
        Some(Self { index, step, exercise: Exercise::new(task.puzzle, task.requirement) })
    }

    /// The next step of this lesson, or else the first step of the next lesson unless that lesson is
    /// optional.
    fn next(&self) -> Option<Self> {
        let has_core_after = lessons().get(self.index + 1).is_some_and(|next| !next.extra);
        Self::at(self.index, self.step + 1)
            .or_else(|| Self::at(self.index + 1, 0).filter(|_| has_core_after))
    }

    /// Where to go when `next` returns `None`: the suggested activity after a core lesson, or `None`
    /// (the menu) after an optional one.
    fn sequel(&self, context: &Context) -> Option<Activity> {
        (!lessons()[self.index].extra).then(|| Activity::next_step(&context.history))
    }
}

impl Screen for LessonStep {
    fn mode(&self) -> Mode {
        self.exercise.mode()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        self.exercise.key_hints()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let exit = self.exercise.act(action, false, context);
        let lesson = &lessons()[self.index];
        let is_done =
            self.step + 1 == lesson.steps.len() && self.exercise.outcome() == Some(Outcome::Passed);
        if is_done && context.history.lessons.insert(lesson.id.clone()) {
            context.store.write(Change::lesson(lesson.id.clone()));
        }
        match exit {
            None => Route::Stay,
            Some(Exit::Onward) => match (self.next(), self.sequel(context)) {
                (Some(next), _) => Route::replace(next),
                (None, Some(sequel)) => Route::BackWith(Action::Begin(sequel)),
                (None, None) => Route::Back,
            },
            Some(Exit::Back) => Route::Open(Request::Select(Activity::Lesson(self.index))),
        }
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.exercise.live)
    }

    fn handle(&mut self, request: &Request, _: &mut Context) -> Route {
        let is_wanted = matches!(request, Request::Show(_) | Request::Lessons);
        if is_wanted { Route::Stay } else { Route::Back }
    }
}

impl Exercising for LessonStep {
    fn task(&self, context: &Context) -> Task<'_> {
        let lesson = &lessons()[self.index];
        let Step { short_cut, aid, text, spoken, moral, puzzle, .. } = &lesson.steps[self.step];
        let (number, count) = (self.step + 1, lesson.steps.len());
        let name = if lesson.extra { "Extra".into() } else { format!("Lesson {}", self.index + 1) };
        let core = lessons().iter().filter(|lesson| !lesson.extra).count();
        let of_all = if lesson.extra { String::new() } else { format!(" of {core}") };
        let title = match context.is_brief() {
            true => format!("{name}, {number}/{count}"),
            false => format!("{name}{of_all}: {}, step {number} of {count}", lesson.title),
        };
        let text = context.keymap.fill(text, context.mode);
        let question = strong(&text).spoken_as(spoken.as_ref().unwrap_or(&text));
        let more = match self.sequel(context) {
            _ if self.next().is_some() => None,
            Some(Activity::Ladder(_)) => {
                Some("Next is a ladder of puzzles, where the shortest way earns a star.".into())
            }
            _ if puzzle.rules().are_all_open() => None,
            _ => Some(
                context
                    .invite(Action::NextRules, "in Play for more")
                    .unwrap_or_default()
                    .spoken_as("Type rules in Play for more."),
            ),
        };
        let moral = Some(Sentence::from(moral.as_str()).then(more));
        Task {
            moral,
            short_cut: *short_cut,
            aid: *aid,
            ..Task::new(&self.exercise, title, question)
        }
    }
}
