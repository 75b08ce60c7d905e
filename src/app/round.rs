//! A round of drills.

use super::exercise::{Exercise, Outcome};
use super::{Context, ExerciseAction, KeyHint};
use crate::coach::{Answer, Drill, Milestone};

#[derive(Debug)]
pub struct Round {
    pub drills: Vec<Drill>,
    pub current: usize,
    /// One for each drill that has been judged, which the first slip or hint does.
    pub answers: Vec<Answer>,
    pub exercise: Exercise,
}

impl Round {
    /// `None` without any drills.
    pub(super) fn new(drills: Vec<Drill>) -> Option<Self> {
        let first = drills.first()?;
        let exercise = Exercise::new(first.puzzle, first.demand());
        Some(Self { drills, current: 0, answers: Vec::new(), exercise })
    }

    pub(super) fn is_judged(&self) -> bool {
        self.answers.len() > self.current
    }

    pub(super) fn is_at_last_drill(&self) -> bool {
        self.current + 1 == self.drills.len()
    }

    pub(super) fn next_drill(&mut self) {
        self.current += 1;
        let drill = self.drills[self.current];
        self.exercise = Exercise::new(drill.puzzle, drill.demand());
    }

    /// Records the answer, as soon as there is one.
    pub(super) fn judge(&mut self, context: &mut Context) {
        let Exercise { stumbled, time, .. } = self.exercise;
        if !self.is_judged() && (stumbled || self.exercise.outcome().is_some()) {
            let answer = Answer { drill: self.drills[self.current], right: !stumbled, time };
            self.answers.push(answer);
            context.learn(Milestone::Answered(answer, context.date));
        }
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        let onward = if self.is_at_last_drill() { "results" } else { "next drill" };
        let mut hints = self.exercise.key_hints(onward);
        if self.is_judged() && self.exercise.outcome() != Some(Outcome::Passed) {
            hints.insert(1, KeyHint::new(ExerciseAction::Next, onward));
        }
        hints
    }
}
