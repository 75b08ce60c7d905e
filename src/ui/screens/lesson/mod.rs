use crate::app::Lesson;
use crate::coach::{Step, lessons};
use crate::ui::Ui;
use crate::ui::exercise::ExerciseView;

pub fn view<'a>(ui: &'a Ui, screen: &'a Lesson) -> ExerciseView<'a> {
    let lesson = &lessons()[screen.index];
    let (number, count) = (screen.step + 1, lesson.steps.len());
    let name = if lesson.extra { "Extra".into() } else { format!("Lesson {}", screen.index + 1) };
    let title = if ui.size.is_narrow() {
        format!("{name}, {number}/{count}")
    } else {
        format!("{name}: {}, step {number} of {count}", lesson.title)
    };
    let Step { rule, aid, ref text, ref moral, .. } = *screen.task();
    let (task, moral) = (ui.keymap.fill(text), Some(moral.clone()));
    ExerciseView { ui, exercise: &screen.exercise, title, task, moral, rule, aid }
}
