//! The Practice tab: a menu, the lessons, and rounds of drills.

use std::time::Duration;

use super::exercise::{Exercise, Outcome};
use super::scene::Animation;
use super::{Action, Offer, Profile, Scope, Screen};
use crate::coach::{Answer, Drill, Milestone, Progress, RoundReport, deal_round, lessons};

#[derive(Debug)]
pub struct Practice {
    pub activity: Activity,
    seed: u64,
}

#[derive(Debug)]
pub enum Activity {
    /// The rows are the lessons and then the drills. With none chosen, the best next one is.
    Menu {
        chosen: Option<usize>,
    },
    Lesson {
        lesson: usize,
        step: usize,
        exercise: Exercise,
    },
    Round(Round),
    Report(RoundReport),
}

#[derive(Debug)]
pub struct Round {
    pub drills: Vec<Drill>,
    pub current: usize,
    /// One for each drill that has been judged, which the first slip or hint does.
    pub answers: Vec<Answer>,
    pub exercise: Exercise,
}

/// The menu row of the first unfinished lesson, or else of the drills.
pub fn best_next(progress: &Progress) -> usize {
    lessons().iter().take_while(|lesson| progress.has_finished(lesson)).count()
}

impl Activity {
    const MENU: Self = Self::Menu { chosen: None };

    fn lesson(lesson: usize, step: usize) -> Option<Self> {
        let task = lessons().get(lesson)?.steps.get(step)?;
        Some(Self::Lesson { lesson, step, exercise: Exercise::new(task.puzzle, task.demand) })
    }
}

impl Round {
    fn new(drills: Vec<Drill>) -> Self {
        let exercise = Exercise::new(drills[0].puzzle, drills[0].demand());
        Self { drills, current: 0, answers: Vec::new(), exercise }
    }

    fn is_judged(&self) -> bool {
        self.answers.len() > self.current
    }

    /// Returns the report when the round is over.
    fn act(&mut self, action: Action, profile: &mut Profile) -> Option<RoundReport> {
        let is_over = self.exercise.outcome().is_some();
        if action == Action::Next && self.is_judged() || action == Action::Confirm && is_over {
            self.current += 1;
            let Some(drill) = self.drills.get(self.current) else {
                return Some(RoundReport::of(&self.answers));
            };
            self.exercise = Exercise::new(drill.puzzle, drill.demand());
            return None;
        }
        self.exercise.act(action);
        let Exercise { stumbled, time, .. } = self.exercise;
        if !self.is_judged() && (stumbled || self.exercise.outcome().is_some()) {
            let answer = Answer { drill: self.drills[self.current], right: !stumbled, time };
            self.answers.push(answer);
            profile.learn(Milestone::Answered(answer, profile.date));
        }
        None
    }

    fn offers(&self) -> Vec<Offer> {
        let onward = if self.current + 1 < self.drills.len() { "next drill" } else { "results" };
        let mut offers = self.exercise.offers(onward);
        match self.exercise.outcome() {
            Some(Outcome::Failed) => offers.insert(0, Offer::new(Action::Confirm, onward)),
            None if self.is_judged() => offers.push(Offer::new(Action::Next, onward)),
            _ => {}
        }
        offers
    }
}

impl Practice {
    pub(super) fn new(seed: u64) -> Self {
        Self { activity: Activity::MENU, seed }
    }

    fn exercise(&mut self) -> Option<&mut Exercise> {
        match &mut self.activity {
            Activity::Lesson { exercise, .. } | Activity::Round(Round { exercise, .. }) => {
                Some(exercise)
            }
            Activity::Menu { .. } | Activity::Report(_) => None,
        }
    }

    /// The activity that `action` leads to, if it leads to another.
    fn advance(&mut self, action: Action, profile: &mut Profile) -> Option<Activity> {
        if self.exercise().is_some_and(|exercise| exercise.wants_to_leave(action)) {
            let row = match self.activity {
                Activity::Lesson { lesson, .. } => lesson,
                _ => lessons().len(),
            };
            return Some(Activity::Menu { chosen: Some(row) });
        }
        let (seed, drills_row) = (self.seed, lessons().len());
        let begin = |row, progress: &Progress| {
            Activity::lesson(row, 0)
                .or_else(|| Some(Activity::Round(Round::new(deal_round(progress, seed)))))
        };
        match &mut self.activity {
            Activity::Menu { chosen } => {
                let row = chosen.unwrap_or_else(|| best_next(&profile.progress));
                match action {
                    Action::Confirm => return begin(row, &profile.progress),
                    Action::Choose(row) => return begin(row, &profile.progress),
                    Action::Up => *chosen = Some(row.checked_sub(1).unwrap_or(drills_row)),
                    Action::Down => *chosen = Some((row + 1) % (drills_row + 1)),
                    _ => {}
                }
                None
            }
            Activity::Lesson { lesson, step, exercise } if exercise.wants_to_go_on(action) => {
                Activity::lesson(*lesson, *step + 1).or(Some(Activity::MENU))
            }
            Activity::Lesson { lesson, step, exercise } => {
                exercise.act(action);
                let lesson = &lessons()[*lesson];
                let is_done =
                    *step + 1 == lesson.steps.len() && exercise.outcome() == Some(Outcome::Passed);
                if is_done && !profile.progress.has_finished(lesson) {
                    profile.learn(Milestone::Lesson(lesson.id.clone()));
                }
                None
            }
            Activity::Round(round) => round.act(action, profile).map(Activity::Report),
            Activity::Report(_) => match action {
                Action::Confirm => begin(drills_row, &profile.progress),
                Action::Cancel => Some(Activity::MENU),
                _ => None,
            },
        }
    }
}

impl Screen for Practice {
    fn scopes(&self) -> &'static [Scope] {
        match &self.activity {
            Activity::Lesson { exercise, .. } | Activity::Round(Round { exercise, .. }) => {
                exercise.scopes()
            }
            Activity::Menu { .. } | Activity::Report(_) => &[Scope::List, Scope::Everywhere],
        }
    }

    fn offers(&self) -> Vec<Offer> {
        match &self.activity {
            Activity::Menu { .. } => vec![
                Offer::new(Action::Confirm, "start"),
                Offer::new(Action::Up, "choose"),
                Offer::new(Action::NextTab, "next tab"),
            ],
            Activity::Lesson { lesson, step, exercise } => {
                let is_last = step + 1 == lessons()[*lesson].steps.len();
                exercise.offers(if is_last { "finish the lesson" } else { "go on" })
            }
            Activity::Round(round) => round.offers(),
            Activity::Report(_) => {
                vec![
                    Offer::new(Action::Confirm, "another round"),
                    Offer::new(Action::Cancel, "menu"),
                ]
            }
        }
    }

    fn act(&mut self, action: Action, profile: &mut Profile) {
        if let Some(next) = self.advance(action, profile) {
            self.activity = next;
        }
    }

    fn pass_time(&mut self, time: Duration) {
        if let Some(exercise) = self.exercise() {
            exercise.time += time;
        }
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        self.exercise().map(|exercise| &mut exercise.table.animation)
    }
}
