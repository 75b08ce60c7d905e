use crate::app::{Retry, Slips};
use crate::ui::Ui;
use crate::ui::exercise::ExerciseView;

pub fn view<'a>(ui: &'a Ui, retry: &'a Retry) -> ExerciseView<'a> {
    let Retry { slips, current, exercise } = retry;
    let (title, task) = match slips {
        Slips::Mistakes(_, mistakes) => (
            format!("Mistake {} of {}", current + 1, mistakes.len()),
            format!("You stood here before move {}. ", mistakes[*current].moves.start + 1),
        ),
        Slips::Misses(misses) => {
            (format!("Miss {} of {}", current + 1, misses.len()), String::new())
        }
    };
    let task = task + "Find the best move.";
    ExerciseView { ui, exercise, title, task, moral: None, rule: None, aid: None }
}
