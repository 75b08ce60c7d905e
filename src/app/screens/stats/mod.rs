//! The Stats tab: the history a category at a time.

mod game;

use std::collections::BTreeSet;

use super::{Request, Route, Screen};
use crate::app::{
    Action, AppAction, Context, DeletingAction, KeyHint, ListAction, Mode, StatsAction,
};
use crate::coach::Mark;
use crate::game::{Category, Entry, Overview, Records};
use crate::store::{News, Query};
use game::Intent;

#[derive(Debug, Default)]
pub struct Stats {
    pub pages: Vec<StatsPage>,
    pub page: StatsPage,
    /// On a page of games.
    pub overview: Option<Overview>,
    /// An index into the overview's entries.
    pub selected: usize,
    pub remark: Option<StatsRemark>,
    unsolved: Vec<Entry>,
    /// The game that is being looked up, and what for.
    awaited: Option<(Entry, Intent)>,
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
    MovesLost,
    NotWon,
    PlayedElsewhere,
    DeletedElsewhere,
}

impl Stats {
    /// How far PageUp and PageDown move in the list.
    pub const PAGE: usize = 10;

    pub fn entries(&self) -> &[Entry] {
        self.overview.as_ref().map_or(&[], |overview| &overview.entries)
    }

    pub fn entry(&self) -> Option<Entry> {
        self.entries().get(self.selected).copied()
    }

    pub fn is_best(&self, entry: Entry) -> bool {
        self.overview.as_ref().is_some_and(|overview| overview.standing.best == Some(entry.record))
    }

    fn act_on_stats(&mut self, action: StatsAction, context: &mut Context) {
        let records = &context.history.records;
        let place = self.pages.iter().position(|&page| page == self.page).unwrap_or(0);
        let page_at = |place: usize| self.pages[place % self.pages.len()];
        match action {
            StatsAction::PreviousPage => self.show(page_at(place + self.pages.len() - 1), records),
            StatsAction::NextPage => self.show(page_at(place + 1), records),
            StatsAction::ShowPage(page) => self.show(page, records),
            StatsAction::Latest => self.select(0),
            StatsAction::Earliest => self.select(usize::MAX),
            StatsAction::PageUp => self.select(self.selected.saturating_sub(Self::PAGE)),
            StatsAction::PageDown => self.select(self.selected + Self::PAGE),
            StatsAction::Select(row) => self.select(row),
            StatsAction::Replay => self.look_up(Intent::Replay, context),
            StatsAction::Review => self.look_up(Intent::Review, context),
            StatsAction::Delete => self.remark = self.entry().map(|_| StatsRemark::AskToDelete),
        }
    }

    /// A click selects a game, and another opens it.
    fn act_on_list(&mut self, action: ListAction, context: &mut Context) {
        match action {
            ListAction::Up => self.select(self.selected.saturating_sub(1)),
            ListAction::Down => self.select(self.selected + 1),
            ListAction::Choose(row) if row != self.selected => self.select(row),
            ListAction::Open | ListAction::Choose(_) => {
                let is_won = self.entry().is_some_and(|entry| entry.is_won());
                self.look_up(if is_won { Intent::Replay } else { Intent::GoOn }, context);
            }
            ListAction::Close => {}
        }
    }

    /// Works the page out again. A game that the player has chosen stays selected, or else its row.
    fn rework(&mut self, records: &Records) {
        let is_chosen = self.selected > 0 || self.remark.is_some();
        let (row, chosen) = (self.selected, self.entry().filter(|_| is_chosen));
        self.show(self.page, records);
        let is_same = |entry: &Entry| chosen.is_some_and(|it| it.record.id == entry.record.id);
        let found = chosen.and_then(|_| self.entries().iter().position(is_same));
        self.remark.take_if(|remark| *remark == StatsRemark::AskToDelete && found.is_none());
        self.select(found.unwrap_or(row));
    }

    fn show(&mut self, page: StatsPage, records: &Records) {
        let unsolved = self.unsolved.iter().map(|entry| entry.record.figures.category());
        let categories = records.standings().keys().copied().chain(unsolved);
        let pages: BTreeSet<_> = categories
            .map(StatsPage::Games)
            .chain([
                page,
                StatsPage::Ladder,
                StatsPage::Daily,
                StatsPage::Rush,
                StatsPage::Practice,
            ])
            .collect();
        self.page = page;
        self.pages = pages.into_iter().collect();
        self.overview = match page {
            StatsPage::Games(category) => Some(Overview::new(category, records, &self.unsolved)),
            StatsPage::Ladder | StatsPage::Daily | StatsPage::Rush | StatsPage::Practice => None,
        };
        self.selected = 0;
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.entries().len().saturating_sub(1));
    }
}

/// The page about what the player was last doing, or else one that has something on it.
fn opening_page(context: &Context) -> StatsPage {
    let history = &context.history;
    let is_bare = matches!(context.stats_page, StatsPage::Games(category)
        if !context.has_game_under_way && history.records.standing(category).games == 0);
    let latest = history.records.wins().last().map(|win| StatsPage::Games(win.figures.category()));
    let daily = || history.dailies.solved().next().map(|_| StatsPage::Daily);
    let has_climbed = history.progress.ladder.count(Mark::Solved, None) > 0;
    latest
        .or_else(daily)
        .or(has_climbed.then_some(StatsPage::Ladder))
        .filter(|_| is_bare)
        .unwrap_or(context.stats_page)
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
        let is_won = self.entry().is_some_and(|entry| entry.is_won() && entry.record.has_replay);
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
            Action::Deleting(DeletingAction::Confirm) => self.look_up(Intent::Delete, context),
            Action::List(action) => self.act_on_list(action, context),
            _ => {}
        }
        Route::Stay
    }

    fn refresh(&mut self, context: &mut Context) -> Route {
        self.rework(&context.history.records);
        context.ask(Query::Unsolved);
        Route::Stay
    }

    /// Cancels a pending look-up, so that its answer does not open a game after the player has
    /// left. A deletion still goes ahead.
    fn save(&mut self, _: &mut Context) {
        self.awaited.take_if(|(_, intent)| *intent != Intent::Delete);
    }

    fn hear(&mut self, news: &News, context: &mut Context) -> Route {
        match news {
            News::Found(id, found) => return self.use_found(*id, found.as_deref(), context),
            News::Unsolved(entries) if *entries != self.unsolved => {
                self.unsolved.clone_from(entries);
                self.rework(&context.history.records);
            }
            _ => {}
        }
        Route::Stay
    }

    /// It starts afresh whenever the player turns to it.
    fn serve(&mut self, _: &Request, context: &mut Context) -> Route {
        (self.page, self.selected, self.remark) = (opening_page(context), 0, None);
        Route::Stay
    }
}
