//! The Practice tab.

mod menu;
mod report;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Ui;
use super::exercise::ExerciseView;
use crate::app::{Activity, App, Exercise, Round, best_next};
use crate::coach::{DrillKind, Goals, lessons};
use menu::Menu;
use report::Report;
pub use report::drill_lines;

pub struct PracticeView<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
}

impl Widget for PracticeView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, progress) = (self.ui, &self.app.history.progress);
        match &self.app.practice.activity {
            Activity::Menu { chosen } => {
                let chosen = chosen.unwrap_or_else(|| best_next(progress));
                Menu { ui, progress, chosen }.render(area, buffer);
            }
            Activity::Lesson { lesson, step, exercise } => {
                lesson_view(ui, *lesson, *step, exercise).render(area, buffer);
            }
            Activity::Round(round) => drill_view(ui, round).render(area, buffer),
            Activity::Report(round) => Report { ui, round, progress }.render(area, buffer),
        }
    }
}

fn lesson_view<'a>(
    ui: &'a Ui,
    index: usize,
    step: usize,
    exercise: &'a Exercise,
) -> ExerciseView<'a> {
    let lesson = &lessons()[index];
    let (task, place) = (&lesson.steps[step], format!("{}/{}", step + 1, lesson.steps.len()));
    let title = if ui.size.is_narrow() {
        format!("Lesson {}, {place}", index + 1)
    } else {
        format!("Lesson {}: {}, {place}", index + 1, lesson.title)
    };
    let (task, moral, aid) = (ui.keymap.fill(&task.text), task.moral.clone(), task.aid);
    ExerciseView { ui, exercise, title, task, moral, aid }
}

fn drill_view<'a>(ui: &'a Ui, round: &'a Round) -> ExerciseView<'a> {
    let drill = round.drills[round.current];
    let is_slow = round.answers.get(round.current).is_some_and(|answer| answer.is_slow());
    let moral = match (drill.kind, Goals::of(drill.puzzle)) {
        _ if round.exercise.stumbled => {
            "After a hint or a slip it counts as missed, and will come back.".into()
        }
        _ if is_slow => "It took a while, so it will come back.".into(),
        (DrillKind::FirstMove, _) if drill.puzzle.disk_count().get() % 2 == 1 => {
            "An odd tower starts on the goal rod.".into()
        }
        (DrillKind::FirstMove, _) => "An even tower starts on the spare rod.".into(),
        (DrillKind::Endgame, _) | (_, None) => "Not a move wasted.".into(),
        (_, Some(goals)) => goals.sentence(goals.lead()),
    };
    let title = format!("Drill {} of {}", round.current + 1, round.drills.len());
    ExerciseView { ui, exercise: &round.exercise, title, task: drill.question(), moral, aid: None }
}
