//! The Stats tab: a page for each category of game, then each [`Page`] that other screens supply.

mod chart;
mod games;
mod list;
mod view;
mod words;

use std::time::Duration;

use itertools::Itertools;
use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::context::Context;
use crate::cycle::wrapping;
use crate::game::{Category, Jump};
use crate::keys::{Action, KeyHint, LIST, Mode, Scope, hint, row, scope};
use crate::places::Request;
use crate::screen::{Route, Screen};
use crate::store::Reader;
use crate::text::FigureList;
use crate::widgets::Ui;
pub use chart::{ScoreChart, Series, draw_chart};
pub use games::{Feedback, Games};
pub use list::{ResultTable, when};
pub use words::{spoken_day, spoken_result};

const PAGES: Scope = scope(
    "Stats",
    &[
        row(&[Action::Left, Action::Right], "choose a page", &["previous", "next"]),
        row(&[Action::Seek(Jump::Start), Action::Seek(Jump::End)], "the latest or first game", &[]),
        row(&[Action::PageUp], "ten games up", &["newer"]),
        row(&[Action::PageDown], "ten games down", &["older"]),
        row(&[Action::Replay], "replay the game", &["replay"]),
        row(&[Action::Review], "review its moves", &["review"]),
        row(&[Action::Delete], "delete the game", &["delete"]),
    ],
);

const DELETE: Scope = scope(
    "Deleting a game",
    &[row(&[Action::Yes], "delete it", &["yes"]), row(&[Action::Back], "keep it", &["no"])],
);

pub const BROWSING: Mode = Mode(&[PAGES, LIST]);
pub const DELETING: Mode = Mode(&[DELETE]);
pub const MODES: &[Mode] = &[BROWSING, DELETING];

/// A Stats page that is supplied by another screen, such as the daily puzzle.
pub trait Page {
    fn name(&self) -> &'static str;

    fn load(&mut self, _context: &mut Context) {}

    /// When this page's activity was last played. Stats opens on the page with the latest date.
    fn last_played(&self, context: &Context) -> Option<Timestamp>;

    /// The figures at the top of the page. An empty page gives `Err` with two sentences: that it is
    /// empty, and how to fill it.
    fn figures(&self, context: &Context) -> Result<FigureList, [&'static str; 2]>;

    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer);

    /// The latest results, for `list` in plain mode.
    fn spoken_rows(&self, context: &Context) -> Vec<String>;
}

pub struct Stats {
    /// Every page, in the order of their names on screen.
    pages: Vec<PageId>,
    shown: PageId,
    /// The games of the category being shown. Empty while one of `others` is shown.
    pub games: Games,
    others: Vec<Box<dyn Page>>,
    /// Whether to reload at the next tick. Reloading is put off so that `handle` can first choose which
    /// page to show.
    is_stale: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum PageId {
    Games(Category),
    /// An index into `Stats::others`.
    Other(usize),
}

impl Stats {
    pub fn new(others: Vec<Box<dyn Page>>) -> Self {
        Self {
            pages: Vec::new(),
            shown: PageId::Other(0),
            games: Games::default(),
            others,
            is_stale: true,
        }
    }

    fn other(&self) -> Option<&dyn Page> {
        if let PageId::Other(index) = self.shown { Some(&*self.others[index]) } else { None }
    }

    fn show(&mut self, page: PageId) {
        (self.shown, self.games, self.is_stale) = (page, Games::default(), true);
    }
}

impl Screen for Stats {
    fn mode(&self) -> Mode {
        if self.games.is_deleting() { DELETING } else { BROWSING }
    }

    fn key_hints(&self, _: &Context) -> Vec<KeyHint> {
        if self.games.is_deleting() {
            return vec![hint(Action::Yes, "delete it"), hint(Action::Back, "keep it")];
        }
        let game = self.games.selected();
        let has_replay = game.is_some_and(|game| game.is_won() && game.has_replay);
        let is_unsolved = game.is_some_and(|game| !game.is_won());
        vec![
            hint(Action::Right, "page"),
            hint(Action::Confirm, "replay").when(has_replay),
            hint(Action::Review, "review").when(has_replay),
            hint(Action::Confirm, "go on").when(is_unsolved),
            hint(Action::Replay, "replay").when(is_unsolved),
            hint(Action::Delete, "delete").when(game.is_some()),
            hint(Action::Down, "game").when(game.is_some()),
            hint(Action::NextTab, "next tab"),
        ]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Route {
        match action {
            _ if self.games.is_deleting() && !DELETE.has(action) => {}
            Action::Left => self.show(wrapping(&self.pages, self.shown, -1)),
            Action::Right => self.show(wrapping(&self.pages, self.shown, 1)),
            Action::ShowPage(index) => {
                self.show(self.pages.get(index).copied().unwrap_or(self.shown))
            }
            _ => return self.games.act(action, context),
        }
        Route::Stay
    }

    fn load(&mut self, context: &mut Context) {
        self.others.iter_mut().for_each(|page| page.load(context));
        self.is_stale = true;
    }

    fn tick(&mut self, _: Duration, context: &mut Context) -> Route {
        if std::mem::take(&mut self.is_stale) {
            let categories = context.store.read(|db| db.categories()).into_iter().flatten();
            let others = (0..self.others.len()).map(PageId::Other);
            self.pages = categories
                .map(PageId::Games)
                .chain(others)
                .chain([self.shown])
                .sorted()
                .dedup()
                .collect();
            if let PageId::Games(category) = self.shown {
                self.games.read(category, context);
            }
        }
        Route::Stay
    }

    /// Opens the most recently played of `others` and one category's page. The category is that of the
    /// Play tab's puzzle or, if that has no games, of the latest win.
    fn handle(&mut self, _: &Request, context: &mut Context) -> Route {
        let in_play = Category::of(context.puzzle_in_play);
        let latest = move |db: Reader| {
            db.list(in_play, 0, 1)?
                .pop()
                .map_or_else(|| db.latest_win(false), |game| Ok(Some(game)))
        };
        let game = context.store.read(latest).flatten();
        let category = game.map_or(in_play, |game| game.figures.category());
        let others = self
            .others
            .iter()
            .enumerate()
            .map(|(index, page)| (PageId::Other(index), page.last_played(context)));
        let pages = others.chain([(PageId::Games(category), game.map(|game| game.date))]);
        self.show(pages.max_by_key(|&(_, date)| date).map_or(self.shown, |(page, _)| page));
        Route::Stay
    }
}

#[cfg(test)]
pub mod tests;
