//! The Puzzles tab's menu, which opens the daily puzzle, Rush and the ladder's puzzles.

mod view;
mod words;

use std::time::Duration;

use crate::coach::{Chapter, Rung};
use crate::context::Context;
use crate::cycle::wrapping;
use crate::keys::{Action, KeyHint, LIST, Mode, Scope, hint, row, scope};
use crate::places::{Activity, Request};
use crate::screen::{Route, Screen};
use crate::screens::daily::Calendar;
use crate::screens::ladder::LadderGame;
use crate::screens::rush::Rush;

const ROWS: [Activity; 2] = [Activity::DAILY, Activity::RUSH];

const ALONG: Scope = scope(
    "Puzzles",
    &[row(&[Action::Left, Action::Right], "along the ladder", &["previous", "next"])],
);

pub const MODES: &[Mode] = &[Mode(&[ALONG, LIST])];

#[derive(Default)]
pub struct Puzzles {
    /// The selected activity. `None` means the first unsolved ladder puzzle, or else the daily puzzle.
    selected: Option<Activity>,
    best_rush: Option<u32>,
}

impl Puzzles {
    fn selected(&self, context: &Context) -> Activity {
        self.selected.unwrap_or_else(|| Activity::next_puzzle(&context.history))
    }
}

impl Screen for Puzzles {
    fn mode(&self) -> Mode {
        MODES[0]
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        vec![
            hint(Action::Confirm, "start"),
            hint(Action::Up, "row"),
            hint(Action::Right, "puzzle").when(self.selected(context).rung().is_some()),
            hint(Action::NextTab, "next tab"),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let selected = self.selected(context);
        let place = selected.rung().map_or(1, Rung::place);
        let rungs = Chapter::all().map(|chapter| Activity::Ladder(chapter.rungs()[place - 1]));
        let column: Vec<Activity> = ROWS.into_iter().chain(rungs).collect();
        let along = |step: fn(Rung) -> Option<Rung>| {
            selected.rung().and_then(step).map_or(selected, Activity::Ladder)
        };
        self.selected = Some(match action {
            Action::Confirm => return Route::begin(selected),
            Action::Up => wrapping(&column, selected, -1),
            Action::Down => wrapping(&column, selected, 1),
            Action::Left => along(Rung::previous),
            Action::Right => along(Rung::next),
            _ => return Route::Stay,
        });
        Route::Stay
    }

    fn load(&mut self, context: &mut Context) {
        self.best_rush = context.store.read(|db| db.best_score(None)).unwrap_or(self.best_rush);
    }

    fn next_tick(&self, context: &Context) -> Option<Duration> {
        context.until_midnight()
    }

    fn handle(&mut self, request: &Request, context: &mut Context) -> Route {
        let &Request::Begin(activity) = request else { return Route::Stay };
        let (row, route) = match activity {
            Activity::Daily(date) => (Activity::DAILY, Route::push(Calendar::at(date, context))),
            Activity::Rush(seed) => {
                (Activity::RUSH, Route::push(Rush::new(seed, self.best_rush, context)))
            }
            Activity::Ladder(rung) => (activity, Route::push(LadderGame::open(rung, context))),
            Activity::Lesson(_) | Activity::Drills => return Route::Stay,
        };
        self.selected = Some(row);
        route
    }
}
