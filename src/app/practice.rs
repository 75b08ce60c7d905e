//! The Practice tab: a menu, the lessons, and rounds of drills.

use super::exercise::{Exercise, Exit, Outcome};
use super::round::Round;
use super::{AppAction, BoardAction, Context, ExerciseAction, KeyHint, ListAction, Mode};
use crate::coach::{Milestone, Progress, RoundReport, deal_round, lessons};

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

/// The menu row of the first unfinished lesson, or else of the drills.
pub fn best_next(progress: &Progress) -> usize {
    lessons().iter().take_while(|lesson| progress.has_finished(lesson)).count()
}

fn drills_row() -> usize {
    lessons().len()
}

impl Activity {
    const MENU: Self = Self::Menu { chosen: None };

    fn menu_at(row: usize) -> Self {
        Self::Menu { chosen: Some(row) }
    }

    fn lesson(lesson: usize, step: usize) -> Option<Self> {
        let task = lessons().get(lesson)?.steps.get(step)?;
        Some(Self::Lesson { lesson, step, exercise: Exercise::new(task.puzzle, task.demand) })
    }
}

impl Practice {
    pub(super) fn new(seed: u64) -> Self {
        Self { activity: Activity::MENU, seed }
    }

    pub(super) fn mode(&self) -> Mode {
        match &self.activity {
            Activity::Lesson { exercise, .. } | Activity::Round(Round { exercise, .. }) => {
                exercise.mode()
            }
            Activity::Menu { .. } | Activity::Report(_) => Mode::Browsing,
        }
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        match &self.activity {
            Activity::Menu { .. } => vec![
                KeyHint::new(ListAction::Open, "start"),
                KeyHint::new(ListAction::Up, "choose"),
                KeyHint::new(AppAction::NextTab, "next tab"),
            ],
            Activity::Lesson { lesson, step, exercise } => {
                let is_last = step + 1 == lessons()[*lesson].steps.len();
                exercise.key_hints(if is_last { "finish the lesson" } else { "go on" })
            }
            Activity::Round(round) => round.key_hints(),
            Activity::Report(_) => vec![
                KeyHint::new(ListAction::Open, "another round"),
                KeyHint::new(ListAction::Close, "menu"),
            ],
        }
    }

    pub(super) fn exercise(&mut self) -> Option<&mut Exercise> {
        match &mut self.activity {
            Activity::Lesson { exercise, .. } | Activity::Round(Round { exercise, .. }) => {
                Some(exercise)
            }
            Activity::Menu { .. } | Activity::Report(_) => None,
        }
    }

    /// For the menu, and for the report, whose one choice is another round.
    pub(super) fn act_on_list(&mut self, action: ListAction, progress: &Progress) {
        let (row, is_menu) = match self.activity {
            Activity::Menu { chosen } => (chosen.unwrap_or_else(|| best_next(progress)), true),
            _ => (drills_row(), false),
        };
        let rows = drills_row() + 1;
        self.activity = match action {
            ListAction::Open => self.begin(row, progress),
            ListAction::Choose(row) => self.begin(row, progress),
            ListAction::Up if is_menu => Activity::menu_at((row + rows - 1) % rows),
            ListAction::Down if is_menu => Activity::menu_at((row + 1) % rows),
            ListAction::Close if !is_menu => Activity::MENU,
            ListAction::Up | ListAction::Down | ListAction::Close => return,
        };
    }

    pub(super) fn act_on_board(&mut self, action: BoardAction, context: &mut Context) {
        match &mut self.activity {
            Activity::Lesson { lesson, step, exercise } => {
                exercise.act_on_board(action);
                let lesson = &lessons()[*lesson];
                let is_done =
                    *step + 1 == lesson.steps.len() && exercise.outcome() == Some(Outcome::Passed);
                if is_done && !context.history.progress.has_finished(lesson) {
                    context.learn(Milestone::Lesson(lesson.id.clone()));
                }
            }
            Activity::Round(round) => {
                round.exercise.act_on_board(action);
                round.judge(context);
            }
            Activity::Menu { .. } | Activity::Report(_) => {}
        }
    }

    pub(super) fn act_on_exercise(&mut self, action: ExerciseAction) {
        self.activity = match &mut self.activity {
            Activity::Lesson { lesson, step, exercise } => match exercise.act(action, false) {
                Some(Exit::Onward) => {
                    Activity::lesson(*lesson, *step + 1).unwrap_or(Activity::MENU)
                }
                Some(Exit::Back) => Activity::menu_at(*lesson),
                None => return,
            },
            Activity::Round(round) => match round.exercise.act(action, round.is_judged()) {
                Some(Exit::Onward) if round.is_at_last_drill() => {
                    Activity::Report(RoundReport::of(&round.answers))
                }
                Some(Exit::Onward) => return round.next_drill(),
                Some(Exit::Back) => Activity::menu_at(drills_row()),
                None => return,
            },
            Activity::Menu { .. } | Activity::Report(_) => return,
        };
    }

    fn begin(&self, row: usize, progress: &Progress) -> Activity {
        Activity::lesson(row, 0)
            .unwrap_or_else(|| Activity::Round(Round::new(deal_round(progress, self.seed))))
    }
}
