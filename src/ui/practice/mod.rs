//! The Practice tab.

mod entries;
mod menu;
mod method;
mod report;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Ui;
use super::daily::{Cover, DailyView};
use super::exercise::ExerciseView;
use super::rush::RushView;
use crate::app::{Activity, App, Exercise, MenuRow, Round};
use crate::coach::{DrillKind, Rule, Step, lessons};
use menu::Menu;
use report::Report;
pub use report::drill_lines;

pub struct PracticeView<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
}

impl Widget for PracticeView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, app } = &self;
        let progress = &self.app.history.progress;
        match &app.practice.activity {
            Activity::Menu { chosen } => {
                let chosen = chosen.unwrap_or_else(|| MenuRow::next_for(&app.history, app.today()));
                Menu { ui, app, chosen }.render(area, buffer);
            }
            Activity::Lesson { lesson, step, exercise } => {
                lesson_view(ui, *lesson, *step, exercise).render(area, buffer);
            }
            Activity::Round(round) => drill_view(ui, round).render(area, buffer),
            Activity::Report(round) => Report { ui, round, progress }.render(area, buffer),
            Activity::Calendar(calendar) => {
                Cover { ui, app, date: calendar.date(app.today()) }.render(area, buffer)
            }
            Activity::Daily(daily) => DailyView { ui, app, daily }.render(area, buffer),
            Activity::Rush(rush) => RushView { ui, app, rush }.render(area, buffer),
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
    let task = &lesson.steps[step];
    let number = step + 1;
    let count = lesson.steps.len();
    let name = if lesson.extra { "Extra".into() } else { format!("Lesson {}", index + 1) };
    let title = if ui.size.is_narrow() {
        format!("{name}, {number}/{count}")
    } else {
        format!("{name}: {}, step {number} of {count}", lesson.title)
    };
    let Step { rule, aid, .. } = *task;
    ExerciseView {
        ui,
        exercise,
        title,
        task: ui.keymap.fill(&task.text),
        moral: Some(task.moral.clone()),
        rule,
        aid,
    }
}

fn drill_view<'a>(ui: &'a Ui, round: &'a Round) -> ExerciseView<'a> {
    let drill = round.drills[round.current];
    let is_slow = round.answers.get(round.current).is_some_and(|answer| answer.is_slow());
    let rule = (drill.kind == DrillKind::FirstMove).then_some(Rule::OddAndEven);
    let moral = match rule {
        _ if round.exercise.stumbled => {
            Some("After a hint or a slip it counts as missed, and will come back.".into())
        }
        _ if is_slow => Some("It took a while, so it will come back.".into()),
        rule => rule.and_then(|rule| rule.says(drill.puzzle, 0)),
    };
    let title = format!("Drill {} of {}", round.current + 1, round.drills.len());
    ExerciseView {
        ui,
        exercise: &round.exercise,
        title,
        task: drill.question(),
        moral,
        rule,
        aid: None,
    }
}
