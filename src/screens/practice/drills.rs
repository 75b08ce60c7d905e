//! A round of drills.

use std::time::Duration;

use super::RoundResult;
use crate::coach::{Answer, Drill, DrillKind, RoundReport, ShortCut};
use crate::context::Context;
use crate::humanize::nth;
use crate::keys::{Action, KeyHint, Mode, hint};
use crate::live::LiveGame;
use crate::places::{Activity, Request};
use crate::screen::{Route, Screen};
use crate::screens::exercise::{Exercise, Exercising, Exit, Outcome, Task};
use crate::store::Change;
use crate::text::{Sentence, strong};

pub struct Drills {
    pub round: Vec<Drill>,
    pub current: usize,
    /// One answer for each drill judged so far. A drill is judged at its first mistake or hint, or else
    /// when it is passed.
    pub answers: Vec<Answer>,
    pub exercise: Exercise,
}

impl Drills {
    /// `None` if `round` is empty.
    pub(super) fn new(round: Vec<Drill>) -> Option<Self> {
        Some(Self { exercise: exercise(round.first()?), round, current: 0, answers: Vec::new() })
    }

    fn is_judged(&self) -> bool {
        self.answers.len() > self.current
    }

    /// Records the current drill's answer, once only, at the first mistake, hint or pass.
    fn judge(&mut self, context: &mut Context) {
        let Exercise { stumbled, ref live, .. } = self.exercise;
        // Plain mode is not timed: just hearing the position would make every answer count as slow.
        let time = if context.is_plain { Duration::ZERO } else { live.game.meta().time };
        if !self.is_judged() && (stumbled || self.exercise.outcome().is_some()) {
            let answer = Answer { drill: self.round[self.current], right: !stumbled, time };
            self.answers.push(answer);
            context.store.write(Change::answer(answer, context.now.date));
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
        let mut hints = self.exercise.key_hints();
        if self.is_judged() && self.exercise.outcome() != Some(Outcome::Passed) {
            hints.insert(1, hint(Action::Next, "next drill"));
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
                return Route::replace(RoundResult(RoundReport::of(&self.answers)));
            }
            (Some(Exit::Back), _) => {
                return Route::Open(Request::Select(Activity::Drills));
            }
        }
        Route::Stay
    }

    fn live(&mut self) -> Option<&mut LiveGame> {
        Some(&mut self.exercise.live)
    }
}

impl Exercising for Drills {
    fn task(&self, _: &Context) -> Task<'_> {
        let drill = self.round[self.current];
        let is_slow = self.answers.get(self.current).is_some_and(Answer::is_slow);
        let short_cut = (drill.kind == DrillKind::FirstMove).then_some(ShortCut::OddAndEven);
        let moral = match short_cut {
            _ if self.exercise.stumbled => {
                Some("It took a hint or a mistake, so it will come back.".into())
            }
            _ if is_slow => Some("It took a while, so it will come back.".into()),
            short_cut => short_cut
                .and_then(|short_cut| short_cut.says(drill.puzzle, 0, ""))
                .map(Sentence::from),
        };
        let title = nth("Drill", self.current, self.round.len());
        Task {
            moral,
            short_cut,
            is_drill: true,
            ..Task::new(&self.exercise, title, strong(drill.question()))
        }
    }
}
