//! The Practice tab: its menu, and the lesson and drill screens that the menu opens.

mod drills;
mod lesson;
mod result;
mod view;
mod words;

use crate::coach::{Drill, DrillKind, Progress, RoundChoice, deal_round, lessons};
use crate::context::Context;
use crate::cycle::{through_none, wrapping};
use crate::keys::{Action, KeyHint, LIST, Mode, NO_WORD, Scope, hint, row, scope};
use crate::places::{Activity, Request};
use crate::puzzle::DiskCount;
use crate::screen::{Route, Screen};
pub use drills::Drills;
pub use lesson::LessonStep;
pub use result::RoundResult;

const FEWEST_DISKS: DiskCount = DiskCount::new(3).unwrap();

const DRILL_CHOICES: Scope = scope(
    "The Practice menu",
    &[
        row(&[Action::Left, Action::Right], "choose a kind of drill", &[NO_WORD, "kind"]),
        row(
            &[Action::MoreDisks, Action::FewerDisks],
            "larger or smaller drills",
            &["bigger", "smaller"],
        ),
    ],
);

pub const MENU: Mode = Mode(&[DRILL_CHOICES, LIST]);
pub const MODES: &[Mode] = &[MENU];

pub struct Practice {
    choice: RoundChoice,
    progress: Progress,
    /// The selected row. `None` means the next core lesson, or else the drills.
    selected: Option<Activity>,
    seed: u64,
}

impl Practice {
    pub fn new(choice: RoundChoice, seed: u64) -> Self {
        Self { choice, progress: Progress::default(), selected: None, seed }
    }

    fn rows() -> Vec<Activity> {
        (0..lessons().len()).map(Activity::Lesson).chain([Activity::Drills]).collect()
    }

    fn deal(&self) -> Vec<Drill> {
        deal_round(&self.progress, self.choice, self.seed)
    }

    fn selected(&self, context: &Context) -> Activity {
        let lesson = context.history.next_core_lesson().map(Activity::Lesson);
        self.selected.or(lesson).unwrap_or(Activity::Drills)
    }

    /// Starts a lesson or a round of drills. Clears the selection, so that the menu shows the next
    /// thing to do when the player returns.
    fn begin(&mut self, row: Activity) -> Route {
        let screen = match row {
            Activity::Lesson(index) => LessonStep::at(index, 0).map(Route::push),
            _ => Drills::new(self.deal()).map(Route::push),
        };
        self.selected = Some(row).filter(|_| screen.is_none());
        screen.unwrap_or(Route::Stay)
    }
}

impl Screen for Practice {
    fn mode(&self) -> Mode {
        MENU
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let is_at_drills = self.selected(context) == Activity::Drills;
        vec![
            hint(Action::Confirm, "start"),
            hint(Action::Up, "choose"),
            hint(Action::Right, "drill kind").when(is_at_drills),
            hint(Action::MoreDisks, "drill size").when(is_at_drills),
            hint(Action::NextTab, "next tab"),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let selected = self.selected(context);
        let RoundChoice { kind, disks } = &mut self.choice;
        match action {
            Action::Confirm => return self.begin(selected),
            Action::Up => self.selected = Some(wrapping(&Self::rows(), selected, -1)),
            Action::Down => self.selected = Some(wrapping(&Self::rows(), selected, 1)),
            Action::Left => *kind = through_none(&DrillKind::ALL, *kind, -1),
            Action::Right => *kind = through_none(&DrillKind::ALL, *kind, 1),
            Action::MoreDisks => {
                *disks = disks.map_or(Some(FEWEST_DISKS), DiskCount::more).or(*disks)
            }
            Action::FewerDisks => {
                *disks = disks.and_then(DiskCount::fewer).filter(|&fewer| fewer >= FEWEST_DISKS)
            }
            _ => {}
        }
        if DRILL_CHOICES.has(action) {
            self.selected = Some(Activity::Drills);
        }
        Route::Stay
    }

    fn load(&mut self, context: &mut Context) {
        if let Some(progress) = context.store.read(|db| db.progress()) {
            self.progress = progress;
        }
    }

    fn handle(&mut self, request: &Request, context: &mut Context) -> Route {
        match (request, context.history.next_core_lesson()) {
            (Request::Lessons, Some(index)) => return self.begin(Activity::Lesson(index)),
            (&Request::Begin(row), _) => return self.begin(row),
            (&Request::Select(row), _) => self.selected = Some(row),
            _ => {}
        }
        Route::Stay
    }
}

#[cfg(test)]
mod tests;
