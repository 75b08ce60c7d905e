//! The Stats tab: the history a category at a time.

mod game;

use std::collections::BTreeSet;

use super::{Request, Route, Screen};
use crate::app::{
    Action, AppAction, Context, DeletingAction, KeyHint, ListAction, Mode, StatsAction,
};
use crate::coach::Progress;
use crate::game::{Category, Overview, Record, RushRecord};
use crate::store::Reader;
use game::Intent;

/// The list is read this far on each side of the selected game, which is more than a window shows.
const REACH: usize = 200;

#[derive(Debug, Default)]
pub struct Stats {
    pub pages: Vec<StatsPage>,
    pub page: StatsPage,
    /// On a page of games.
    pub overview: Option<Overview>,
    pub runs: Vec<RushRecord>,
    pub progress: Progress,
    /// A row of the list of games, which has the latest first.
    pub selected: usize,
    pub remark: Option<StatsRemark>,
    /// The part of the list that has been read, and the row that it begins at.
    entries: Vec<Record>,
    first_read: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum StatsPage {
    Games(Category),
    Ladder,
    Daily,
    Rush,
    #[default]
    Practice,
}

/// What there is to say about the selected game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StatsRemark {
    AskToDelete,
    Deleted,
    MovesNotKept,
    NotWon,
    ChangedElsewhere,
}

impl Stats {
    /// How far PageUp and PageDown move in the list.
    pub const PAGE: usize = 10;

    pub fn row_count(&self) -> usize {
        self.overview.as_ref().map_or(0, |overview| overview.totals.attempts)
    }

    /// `None` for a row far from the selected one.
    pub fn entry_at(&self, row: usize) -> Option<Record> {
        self.entries.get(row.checked_sub(self.first_read)?).copied()
    }

    pub fn entry(&self) -> Option<Record> {
        self.entry_at(self.selected)
    }

    pub fn is_best(&self, entry: Record) -> bool {
        self.overview.as_ref().is_some_and(|overview| overview.standing.best == Some(entry))
    }

    fn act_on_stats(&mut self, action: StatsAction, context: &mut Context) -> Route {
        let place = self.pages.iter().position(|&page| page == self.page).unwrap_or(0);
        let page_at = |place: usize| self.pages[place % self.pages.len()];
        match action {
            StatsAction::PreviousPage => self.show(page_at(place + self.pages.len() - 1), context),
            StatsAction::NextPage => self.show(page_at(place + 1), context),
            StatsAction::ShowPage(page) => self.show(page, context),
            StatsAction::Latest => self.select(0, context),
            StatsAction::Earliest => self.select(usize::MAX, context),
            StatsAction::PageUp => self.select(self.selected.saturating_sub(Self::PAGE), context),
            StatsAction::PageDown => self.select(self.selected + Self::PAGE, context),
            StatsAction::Select(row) => self.select(row, context),
            StatsAction::Replay => return self.use_game(Intent::Replay, context),
            StatsAction::Review => return self.use_game(Intent::Review, context),
            StatsAction::Delete => self.remark = self.entry().map(|_| StatsRemark::AskToDelete),
        }
        Route::Stay
    }

    /// A click selects a game, and another opens it.
    fn act_on_list(&mut self, action: ListAction, context: &mut Context) -> Route {
        match action {
            ListAction::Up => self.select(self.selected.saturating_sub(1), context),
            ListAction::Down => self.select(self.selected + 1, context),
            ListAction::Choose(row) if row != self.selected => self.select(row, context),
            ListAction::Open | ListAction::Choose(_) => {
                let is_won = self.entry().is_some_and(|entry| entry.is_won());
                return self.use_game(if is_won { Intent::Replay } else { Intent::GoOn }, context);
            }
            ListAction::Close => {}
        }
        Route::Stay
    }

    fn show(&mut self, page: StatsPage, context: &mut Context) {
        *self = Self { page, ..Self::default() };
        self.read_page(context);
    }

    /// The selected game stays selected, or else its row does.
    fn read_page(&mut self, context: &mut Context) {
        use StatsPage::{Daily, Games, Ladder, Practice, Rush};
        let store = &mut context.store;
        let games = store.read(|db| db.categories()).into_iter().flatten().map(Games);
        let pages = games.chain([self.page, Ladder, Daily, Rush, Practice]);
        self.pages = BTreeSet::from_iter(pages).into_iter().collect();
        match self.page {
            Games(category) => self.overview = store.read(move |db| db.overview(category)),
            Rush => self.runs = store.read(|db| db.runs()).unwrap_or_default(),
            Practice => self.progress = store.read(|db| db.progress()).unwrap_or_default(),
            Ladder | Daily => {}
        }
        let chosen = self.entry().map(|entry| entry.id);
        self.select(self.selected, context);
        match self.entries.iter().position(|entry| Some(entry.id) == chosen) {
            Some(place) => self.selected = self.first_read + place,
            None => _ = self.remark.take_if(|remark| *remark == StatsRemark::AskToDelete),
        }
    }

    fn select(&mut self, row: usize, context: &mut Context) {
        let StatsPage::Games(category) = self.page else { return };
        self.selected = row.min(self.row_count().saturating_sub(1));
        let first = self.selected.saturating_sub(REACH);
        let entries = context.store.read(move |db| db.list(category, first, 2 * REACH));
        (self.first_read, self.entries) = (first, entries.unwrap_or_default());
    }
}

/// The page about what the player was last doing, or else one that has something on it.
fn opening_page(context: &mut Context) -> StatsPage {
    let StatsPage::Games(category) = context.stats_page else { return context.stats_page };
    let read = move |db: Reader| Ok((db.list(category, 0, 1)?.is_empty(), db.latest_win(false)?));
    let (is_bare, latest) = context.store.read(read).unwrap_or_default();
    let latest = latest.map(|win| StatsPage::Games(win.figures.category()));
    let daily = context.history.dailies.solved().next().map(|_| StatsPage::Daily);
    let ladder = (context.history.ladder.solved() > 0).then_some(StatsPage::Ladder);
    latest.or(daily).or(ladder).filter(|_| is_bare).unwrap_or(context.stats_page)
}

impl Screen for Stats {
    fn mode(&self) -> Mode {
        if self.remark == Some(StatsRemark::AskToDelete) { Mode::Deleting } else { Mode::Stats }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        if self.mode() == Mode::Deleting {
            return vec![
                KeyHint::new(DeletingAction::Confirm, "delete it"),
                KeyHint::new(DeletingAction::Cancel, "keep it"),
            ];
        }
        let is_won = self.entry().is_some_and(|entry| entry.is_won() && entry.has_replay);
        let is_unsolved = self.entry().is_some_and(|entry| !entry.is_won());
        let hints = [
            Some(KeyHint::new(StatsAction::NextPage, "page")),
            KeyHint::new(ListAction::Open, "replay").when(is_won),
            KeyHint::new(StatsAction::Review, "review").when(is_won),
            KeyHint::new(ListAction::Open, "go on").when(is_unsolved),
            KeyHint::new(StatsAction::Replay, "replay").when(is_unsolved),
            KeyHint::new(StatsAction::Delete, "delete").when(self.entry().is_some()),
            KeyHint::new(ListAction::Down, "game").when(self.entry().is_some()),
            Some(KeyHint::new(AppAction::NextTab, "next tab")),
        ];
        hints.into_iter().flatten().collect()
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        self.remark = None;
        match action {
            Action::Stats(action) => self.act_on_stats(action, context),
            Action::Deleting(DeletingAction::Confirm) => self.use_game(Intent::Delete, context),
            Action::List(action) => self.act_on_list(action, context),
            _ => Route::Stay,
        }
    }

    fn refresh(&mut self, context: &mut Context) -> Route {
        self.read_page(context);
        Route::Stay
    }

    /// It starts afresh whenever the player turns to it.
    fn serve(&mut self, _: &Request, context: &mut Context) -> Route {
        *self = Self { page: opening_page(context), ..Self::default() };
        Route::Stay
    }
}
