mod report;

use crate::app::Drills;
use crate::coach::{DrillKind, Rule};
use crate::ui::Ui;
use crate::ui::exercise::ExerciseView;
pub use report::drill_lines;

pub fn view<'a>(ui: &'a Ui, drills: &'a Drills) -> ExerciseView<'a> {
    let Drills { round, current, answers, exercise } = drills;
    let drill = round[*current];
    let is_slow = answers.get(*current).is_some_and(|answer| answer.is_slow());
    let rule = (drill.kind == DrillKind::FirstMove).then_some(Rule::OddAndEven);
    let moral = match rule {
        _ if exercise.stumbled => {
            Some("After a hint or a slip it counts as missed, and will come back.".into())
        }
        _ if is_slow => Some("It took a while, so it will come back.".into()),
        rule => rule.and_then(|rule| rule.says(drill.puzzle, 0)),
    };
    let title = format!("Drill {} of {}", current + 1, round.len());
    ExerciseView { ui, exercise, title, task: drill.question(), moral, rule, aid: None }
}
