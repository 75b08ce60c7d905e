//! The Stats tab: the history a category at a time, and what can be done with a game in it.

use std::collections::BTreeSet;

use super::{
    AppAction, Context, KeyHint, ListAction, Mode, Query, Review, ReviewAction, StatsAction,
};
use crate::game::{Category, Ending, Entry, Game, GameId, Overview, Recording, Records, SaveKey};

/// How far PageUp and PageDown move in the list.
const PAGE: usize = 10;

#[derive(Debug)]
pub struct Stats {
    pub pages: Vec<StatsPage>,
    pub page: StatsPage,
    /// On a page of games.
    pub overview: Option<Overview>,
    /// An index into the overview's entries.
    pub selected: usize,
    pub remark: Option<Remark>,
    pub review: Option<Review>,
    unsolved: Vec<Entry>,
    /// The game whose moves are being read, and what for.
    awaited: Option<(Entry, ReplayUse)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum StatsPage {
    Games(Category),
    Daily,
    Rush,
    Practice,
}

/// What there is to say about the selected game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Remark {
    AskToDelete,
    Deleted,
    MovesNotKept,
    MovesLost,
    NotWon,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum ReplayUse {
    Watch,
    Review,
    GoOn,
}

/// Why the player leaves Stats.
pub(super) enum StatsExit {
    Replay(Recording),
    Resume(SaveKey),
    TakeUp(Game),
}

impl Default for Stats {
    fn default() -> Self {
        Self {
            pages: vec![StatsPage::Practice],
            page: StatsPage::Practice,
            overview: None,
            selected: 0,
            remark: None,
            review: None,
            unsolved: Vec::new(),
            awaited: None,
        }
    }
}

impl StatsPage {
    /// That of the game being played, or else that of the latest win.
    pub(super) fn for_player_of(playing: &Game, records: &Records) -> Self {
        let own = Category::of(playing.puzzle());
        let is_bare = !playing.is_under_way() && records.standing(own).games == 0;
        let latest = records.games().last().filter(|_| is_bare).map(|win| win.category());
        Self::Games(latest.unwrap_or(own))
    }
}

impl Stats {
    pub fn entries(&self) -> &[Entry] {
        self.overview.as_ref().map_or(&[], |overview| &overview.entries)
    }

    pub fn entry(&self) -> Option<Entry> {
        self.entries().get(self.selected).copied()
    }

    pub fn is_best(&self, entry: Entry) -> bool {
        self.overview.as_ref().is_some_and(|overview| overview.standing.best == Some(entry.record))
    }

    pub(super) fn mode(&self) -> Mode {
        match &self.review {
            Some(review) => review.retry_mode().unwrap_or(Mode::Reviewing),
            None if self.remark == Some(Remark::AskToDelete) => Mode::Deleting,
            None => Mode::Stats,
        }
    }

    pub(super) fn key_hints(&self) -> Vec<KeyHint> {
        if let Some(review) = &self.review {
            return review.key_hints(vec![KeyHint::new(ReviewAction::Close, "back")], Vec::new());
        }
        if self.mode() == Mode::Deleting {
            return vec![
                KeyHint::new(StatsAction::ConfirmDelete, "delete it"),
                KeyHint::new(StatsAction::CancelDelete, "keep it"),
            ];
        }
        let mut hints = vec![KeyHint::new(StatsAction::NextPage, "page")];
        if let Some(Entry { record, ending }) = self.entry() {
            let uses = match ending {
                Ending::Won if !record.has_replay => vec![],
                Ending::Won => vec![
                    KeyHint::new(ListAction::Open, "replay"),
                    KeyHint::new(StatsAction::Review, "review"),
                ],
                Ending::Left | Ending::Unfinished(_) => vec![
                    KeyHint::new(ListAction::Open, "go on"),
                    KeyHint::new(StatsAction::Replay, "replay"),
                ],
            };
            hints.extend(uses);
            hints.push(KeyHint::new(StatsAction::Delete, "delete"));
            hints.push(KeyHint::new(ListAction::Down, "game"));
        }
        hints.push(KeyHint::new(AppAction::NextTab, "next tab"));
        hints
    }

    pub(super) fn open(&mut self, page: StatsPage, records: &Records) {
        *self = Self { unsolved: std::mem::take(&mut self.unsolved), ..Self::default() };
        self.show(page, records);
    }

    pub(super) fn set_unsolved(&mut self, unsolved: Vec<Entry>, records: &Records) {
        self.unsolved = unsolved;
        self.refresh(records);
    }

    /// Works the page out again. A game that the player has chosen stays selected.
    pub(super) fn refresh(&mut self, records: &Records) {
        let is_chosen = self.selected > 0 || self.remark.is_some();
        let chosen = self.entry().filter(|_| is_chosen).map(|entry| entry.record.id);
        self.show(self.page, records);
        match self.entries().iter().position(|entry| Some(entry.record.id) == chosen) {
            Some(row) => self.selected = row,
            None => self.remark = None,
        }
    }

    pub(super) fn act(&mut self, action: StatsAction, context: &mut Context) {
        self.remark = None;
        let records = &context.history.records;
        let page = self.page;
        let place = self.pages.iter().position(|&it| it == page).unwrap_or(0);
        let page_at = |place: usize| self.pages[place % self.pages.len()];
        match action {
            StatsAction::PreviousPage => self.show(page_at(place + self.pages.len() - 1), records),
            StatsAction::NextPage => self.show(page_at(place + 1), records),
            StatsAction::ShowPage(page) => self.show(page, records),
            StatsAction::Latest => self.select(0),
            StatsAction::Earliest => self.select(usize::MAX),
            StatsAction::PageUp => self.select(self.selected.saturating_sub(PAGE)),
            StatsAction::PageDown => self.select(self.selected + PAGE),
            StatsAction::Replay => self.fetch(ReplayUse::Watch, context),
            StatsAction::Review => self.fetch(ReplayUse::Review, context),
            StatsAction::Delete => self.remark = self.entry().map(|_| Remark::AskToDelete),
            StatsAction::ConfirmDelete => self.delete(context),
            StatsAction::CancelDelete => {}
        }
    }

    /// A click selects a game, and another opens it.
    pub(super) fn act_on_list(
        &mut self,
        action: ListAction,
        context: &mut Context,
    ) -> Option<StatsExit> {
        self.remark = None;
        match action {
            ListAction::Up => self.select(self.selected.saturating_sub(1)),
            ListAction::Down => self.select(self.selected + 1),
            ListAction::Choose(row) if row != self.selected => self.select(row),
            ListAction::Open | ListAction::Choose(_) => match self.entry()?.ending {
                Ending::Won => self.fetch(ReplayUse::Watch, context),
                Ending::Left => self.fetch(ReplayUse::GoOn, context),
                Ending::Unfinished(key) => return Some(StatsExit::Resume(key)),
            },
            ListAction::Close => {}
        }
        None
    }

    /// Uses the moves of the game `id`, if they are still awaited.
    pub(super) fn receive(
        &mut self,
        id: GameId,
        game: Option<Game>,
        context: &mut Context,
    ) -> Option<StatsExit> {
        let (entry, purpose) = self.awaited.take_if(|(entry, _)| entry.record.id == id)?;
        let Some(game) = game.filter(|game| entry.is_ended_by(game)) else {
            self.remark = Some(Remark::MovesLost);
            return None;
        };
        match purpose {
            ReplayUse::GoOn => Some(StatsExit::TakeUp(game)),
            ReplayUse::Watch => {
                context.games.note_replay(&game);
                Some(StatsExit::Replay(Recording::of(&game)))
            }
            ReplayUse::Review => {
                let placing = context.history.records.placing(&entry.record);
                self.review = Some(Review::new(&game, entry.record, placing));
                None
            }
        }
    }

    fn show(&mut self, page: StatsPage, records: &Records) {
        let unsolved = self.unsolved.iter().map(|entry| entry.record.category());
        let categories = records.standings().keys().copied().chain(unsolved);
        let pages: BTreeSet<_> = categories
            .map(StatsPage::Games)
            .chain([page, StatsPage::Daily, StatsPage::Rush, StatsPage::Practice])
            .collect();
        self.page = page;
        self.pages = pages.into_iter().collect();
        self.overview = match page {
            StatsPage::Games(category) => Some(Overview::new(category, records, &self.unsolved)),
            StatsPage::Daily | StatsPage::Rush | StatsPage::Practice => None,
        };
        self.selected = 0;
    }

    fn select(&mut self, row: usize) {
        self.selected = row.min(self.entries().len().saturating_sub(1));
    }

    fn fetch(&mut self, purpose: ReplayUse, context: &mut Context) {
        let Some(entry) = self.entry() else { return };
        if !entry.record.has_replay {
            self.remark = Some(Remark::MovesNotKept);
        } else if purpose == ReplayUse::Review && entry.ending != Ending::Won {
            self.remark = Some(Remark::NotWon);
        } else {
            self.awaited = Some((entry, purpose));
            context.queries.push(Query::Replay(entry.record));
        }
    }

    fn delete(&mut self, context: &mut Context) {
        let Some(entry) = self.entry() else { return };
        let row = self.selected;
        let records = &mut context.history.records;
        context.games.delete(entry);
        records.delete(entry.record.id);
        self.unsolved.retain(|other| other.record.id != entry.record.id);
        self.awaited = None;
        self.show(self.page, records);
        self.select(row);
        self.remark = Some(Remark::Deleted);
    }
}
