//! The Puzzles tab's menu: the daily puzzle, Rush and the ladder. Each is pushed over it.

use std::time::Duration;

use super::{Calendar, Climb, Request, Route, Rush, Screen};
use crate::app::{Action, Activity, AppAction, Context, KeyHint, ListAction, Mode, PuzzlesAction};
use crate::coach::{Chapter, Rung};

#[derive(Debug, Default)]
pub struct Puzzles {
    /// The selected row. `None` means the first unsolved puzzle of the ladder, or else the daily
    /// puzzle.
    chosen: Option<Activity>,
}

impl Puzzles {
    pub fn chosen(&self, context: &Context) -> Activity {
        self.chosen.unwrap_or_else(|| context.history.next_puzzle())
    }

    /// What lies above and below `chosen`, from the top of the screen down.
    fn column_of(chosen: Activity) -> Vec<Activity> {
        let place = chosen.rung().map_or(1, Rung::place);
        let rungs = Chapter::all().map(|chapter| Activity::Ladder(chapter.rungs()[place - 1]));
        [Activity::DAILY, Activity::RUSH].into_iter().chain(rungs).collect()
    }
}

impl Screen for Puzzles {
    fn mode(&self) -> Mode {
        Mode::Puzzles
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let is_on_ladder = self.chosen(context).rung().is_some();
        let hints = [
            Some(KeyHint::new(ListAction::Open, "start")),
            Some(KeyHint::new(ListAction::Up, "row")),
            KeyHint::new(PuzzlesAction::NextRung, "puzzle").when(is_on_ladder),
            Some(KeyHint::new(AppAction::NextTab, "next tab")),
        ];
        hints.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        let chosen = self.chosen(context);
        let column = Self::column_of(chosen);
        let row = column.iter().position(|&it| it == chosen).unwrap_or(0);
        let along = |step: fn(Rung) -> Option<Rung>| {
            chosen.rung().and_then(step).map_or(chosen, Activity::Ladder)
        };
        self.chosen = Some(match action {
            Action::List(ListAction::Open) => return Route::begin(chosen),
            Action::List(ListAction::Up) => column[(row + column.len() - 1) % column.len()],
            Action::List(ListAction::Down) => column[(row + 1) % column.len()],
            Action::Puzzles(PuzzlesAction::PreviousRung) => along(Rung::previous),
            Action::Puzzles(PuzzlesAction::NextRung) => along(Rung::next),
            _ => return Route::Stay,
        });
        Route::Stay
    }

    fn next_change(&self, context: &Context) -> Option<Duration> {
        context.until_midnight()
    }

    fn serve(&mut self, request: &Request, context: &mut Context) -> Route {
        let (row, route) = match *request {
            Request::Begin(Activity::Daily(date)) => {
                (Activity::DAILY, Route::push(Calendar::at(date, context)))
            }
            Request::Begin(Activity::Rush(seed)) => {
                (Activity::RUSH, Route::push(Rush::new(seed, context)))
            }
            Request::Begin(row @ Activity::Ladder(rung)) => {
                (row, Route::push(Climb::at(rung, context)))
            }
            _ => return Route::Stay,
        };
        self.chosen = Some(row);
        route
    }
}
