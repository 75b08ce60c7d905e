//! One step of a lesson.

use super::{Request, Route, Screen};
use crate::app::{
    Action, Activity, AppAction, Context, Exercise, Exit, KeyHint, LiveGame, MenuAction, Mode,
    Outcome,
};
use crate::coach::{Step, lessons};
use crate::store::Change;

#[derive(Debug)]
pub struct Lesson {
    /// Its place in the course.
    pub index: usize,
    pub step: usize,
    pub exercise: Exercise,
}

impl Lesson {
    pub(super) fn at(index: usize, step: usize) -> Option<Self> {
        let task = lessons().get(index)?.steps.get(step)?;
        Some(Self { index, step, exercise: Exercise::new(task.puzzle, task.requirement) })
    }

    pub fn task(&self) -> &'static Step {
        &lessons()[self.index].steps[self.step]
    }

    /// One core lesson leads straight into the next.
    fn next(&self) -> Option<Self> {
        let has_core_after = lessons().get(self.index + 1).is_some_and(|next| !next.extra);
        Self::at(self.index, self.step + 1)
            .or_else(|| Self::at(self.index + 1, 0).filter(|_| has_core_after))
    }

    /// The last core lesson leads to the next step, and an extra only back to the menu.
    fn sequel(&self, context: &Context) -> Option<Activity> {
        (!lessons()[self.index].extra).then(|| context.history.next_step())
    }
}

impl Screen for Lesson {
    fn mode(&self) -> Mode {
        self.exercise.mode()
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        self.exercise.key_hints(&match self.next() {
            None => self.sequel(context).map_or("finish".into(), Activity::name),
            Some(next) if next.step == 0 => "next lesson".into(),
            Some(_) => "go on".into(),
        })
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let exit = self.exercise.act(action, false, context);
        let lesson = &lessons()[self.index];
        let is_done =
            self.step + 1 == lesson.steps.len() && self.exercise.outcome() == Some(Outcome::Passed);
        if is_done && context.history.lessons.insert(lesson.id.clone()) {
            context.store.write(Change::Lesson(lesson.id.clone()));
        }
        match exit {
            None => Route::Stay,
            Some(Exit::Onward) => match (self.next(), self.sequel(context)) {
                (Some(next), _) => Route::replace(next),
                (None, Some(sequel)) => Route::BackWith(AppAction::Begin(sequel).into()),
                (None, None) => Route::Back,
            },
            Some(Exit::Back) => {
                Route::BackWith(MenuAction::PointAt(Activity::Lesson(self.index)).into())
            }
        }
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.exercise.live)
    }

    fn serve(&mut self, request: &Request, _: &mut Context) -> Route {
        let is_wanted = matches!(request, Request::Turn(_) | Request::Lessons);
        if is_wanted { Route::Stay } else { Route::Back }
    }
}
