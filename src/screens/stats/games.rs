//! The Stats list of one category's games, and the actions on the selected game.

use crate::context::Context;
use crate::game::{Category, Jump, Overview, Record};
use crate::keys::Action;
use crate::places::Request;
use crate::screen::Route;
use crate::screens::review::{Review, ReviewOf};
use crate::screens::watch::Watch;
use crate::store::Change;
use crate::text::Speech;

/// How many games are loaded on each side of the selected one: more than any window shows.
const REACH: usize = 200;

#[derive(Default)]
pub struct Games {
    /// The category's totals, best game and trend. `None` until they have been read from the store.
    pub overview: Option<Overview>,
    /// The selected row of the list, which has the latest game first.
    pub row: usize,
    pub feedback: Option<Feedback>,
    /// The loaded part of the list. It begins at row `first_read`.
    records: Vec<Record>,
    first_read: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Feedback {
    AskToDelete,
    Deleted,
    MovesNotKept,
    NotWon,
    ChangedElsewhere,
}

impl Games {
    pub fn count(&self) -> usize {
        self.overview.as_ref().map_or(0, |overview| overview.totals.attempts)
    }

    /// The game in `row`. `None` unless the row is near enough to the selected one to be loaded.
    pub fn at(&self, row: usize) -> Option<Record> {
        self.records.get(row.checked_sub(self.first_read)?).copied()
    }

    pub fn selected(&self) -> Option<Record> {
        self.at(self.row)
    }

    pub fn is_best(&self, game: Record) -> bool {
        self.overview.as_ref().is_some_and(|overview| overview.standing.best == Some(game))
    }

    pub fn is_deleting(&self) -> bool {
        self.feedback == Some(Feedback::AskToDelete)
    }

    /// Reloads the games. The selection stays on the same game, or on the same row if that game is
    /// gone.
    pub fn read(&mut self, category: Category, context: &mut Context) {
        let selected = self.selected().map(|game| game.id);
        self.overview = context.store.read(move |db| db.overview(category));
        self.select(self.row, context);
        match self.records.iter().position(|game| Some(game.id) == selected) {
            Some(place) => self.row = self.first_read + place,
            None => _ = self.feedback.take_if(|feedback| *feedback == Feedback::AskToDelete),
        }
    }

    pub fn act(&mut self, action: Action, context: &mut Context) -> Route {
        self.feedback = None;
        let row = match action {
            Action::Up => self.row.saturating_sub(1),
            Action::Down => self.row + 1,
            Action::PageUp => self.row.saturating_sub(Speech::ROWS),
            Action::PageDown => self.row + Speech::ROWS,
            Action::Seek(Jump::Start) => 0,
            Action::Seek(Jump::End) => usize::MAX,
            Action::Click(row) if row == self.row => {
                return self.use_selected(Action::Confirm, context);
            }
            Action::Click(row) | Action::Select(row) => row,
            Action::Confirm | Action::Replay | Action::Review | Action::Yes => {
                return self.use_selected(action, context);
            }
            _ => {
                self.feedback = self
                    .selected()
                    .filter(|_| action == Action::Delete)
                    .map(|_| Feedback::AskToDelete);
                return Route::Stay;
            }
        };
        self.select(row, context);
        Route::Stay
    }

    fn select(&mut self, row: usize, context: &mut Context) {
        self.row = row.min(self.count().saturating_sub(1));
        let first = self.row.saturating_sub(REACH);
        let category = self.overview.as_ref().map(|overview| overview.category);
        let records = category
            .and_then(|category| context.store.read(move |db| db.list(category, first, 2 * REACH)));
        (self.first_read, self.records) = (first, records.unwrap_or_default());
    }

    /// Applies `action` to the selected game, first checking that no other window has changed it.
    fn use_selected(&mut self, action: Action, context: &mut Context) -> Route {
        let Some(listed) = self.selected() else { return Route::Stay };
        let read = context.store.read(move |db| Ok((db.record(listed.id)?, db.game(listed.id)?)));
        let Some((stored, game)) = read else { return Route::Stay };
        let played = |record: Record| (record.figures.moves, record.figures.undos);
        self.feedback = Some(match (action, game) {
            _ if stored.map(played) != Some(played(listed)) => Feedback::ChangedElsewhere,
            (Action::Yes, _) => {
                context.store.write(Change::delete(listed));
                Feedback::Deleted
            }
            (_, None) => Feedback::MovesNotKept,
            (Action::Review, _) if !listed.is_won() => Feedback::NotWon,
            (Action::Review, Some(game)) => {
                return Route::push(Review::stored(game, ReviewOf::History, context));
            }
            (Action::Confirm, Some(game)) if !listed.is_won() => {
                return Route::Open(Request::Resume(game.into()));
            }
            (_, Some(game)) => return Watch::replay(&game, context),
        });
        self.read(listed.figures.category(), context);
        Route::Stay
    }
}
