//! A round of drills, and how it went.

use std::time::Duration;

use super::{Route, Screen};
use crate::app::{
    Action, Activity, Context, Exercise, ExerciseAction, Exit, KeyHint, ListAction, LiveGame,
    MenuAction, Mode, Outcome,
};
use crate::coach::{Answer, Drill, RoundReport};
use crate::store::Change;

#[derive(Debug)]
pub struct Drills {
    pub round: Vec<Drill>,
    pub current: usize,
    /// One for each drill that has been judged, which the first slip or hint does.
    pub answers: Vec<Answer>,
    pub exercise: Exercise,
}

#[derive(Debug)]
pub struct DrillsReport(pub RoundReport);

impl Drills {
    /// `None` without any drills.
    pub(super) fn new(round: Vec<Drill>) -> Option<Self> {
        Some(Self { exercise: exercise(round.first()?), round, current: 0, answers: Vec::new() })
    }

    fn is_judged(&self) -> bool {
        self.answers.len() > self.current
    }

    /// Records the answer, as soon as there is one.
    fn judge(&mut self, context: &mut Context) {
        let Exercise { stumbled, ref live, .. } = self.exercise;
        // Plain mode is not timed: just hearing the position would make every answer count as slow.
        let time = if context.is_plain { Duration::ZERO } else { live.game.tally().time };
        if !self.is_judged() && (stumbled || self.exercise.outcome().is_some()) {
            let answer = Answer { drill: self.round[self.current], right: !stumbled, time };
            self.answers.push(answer);
            context.store.write(Change::Answer(answer, context.now.date));
        }
    }
}

fn exercise(drill: &Drill) -> Exercise {
    Exercise::new(drill.puzzle, drill.requirement())
}

impl Screen for Drills {
    fn mode(&self) -> Mode {
        self.exercise.mode()
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        let onward = if self.current + 1 == self.round.len() { "results" } else { "next drill" };
        let mut hints = self.exercise.key_hints(onward);
        if self.is_judged() && self.exercise.outcome() != Some(Outcome::Passed) {
            hints.insert(1, KeyHint::new(ExerciseAction::Next, onward));
        }
        hints
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let exit = self.exercise.act(action, self.is_judged(), context);
        match (exit, self.round.get(self.current + 1)) {
            (None, _) => self.judge(context),
            (Some(Exit::Onward), Some(next)) => {
                self.exercise = exercise(next);
                self.current += 1;
            }
            (Some(Exit::Onward), None) => {
                return Route::replace(DrillsReport(RoundReport::of(&self.answers)));
            }
            (Some(Exit::Back), _) => {
                return Route::BackWith(MenuAction::PointAt(Activity::Drills).into());
            }
        }
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.exercise.live)
    }
}

impl Screen for DrillsReport {
    fn mode(&self) -> Mode {
        Mode::Browsing
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        vec![
            KeyHint::new(ListAction::Open, "another round"),
            KeyHint::new(ListAction::Close, "menu"),
        ]
    }

    fn act(&mut self, action: Action, _: &mut Context) -> Route {
        match action {
            Action::List(ListAction::Open) => Route::begin(Activity::Drills),
            Action::List(ListAction::Close) => Route::Back,
            _ => Route::Stay,
        }
    }
}
