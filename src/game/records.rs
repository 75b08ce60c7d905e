use std::collections::{BTreeMap, HashSet};

use super::{Category, GameId, Merit, Placing, Record, Standing};

/// Every win, oldest first. The standings are kept up to date, so that a new win costs the same
/// however many there are.
#[derive(Clone, Debug, Default)]
pub struct Records {
    games: Vec<Record>,
    standings: BTreeMap<Category, Standing>,
}

impl Records {
    /// Of the records that share an id, the first stands.
    pub fn new(mut games: Vec<Record>) -> Self {
        let mut seen = HashSet::with_capacity(games.len());
        games.retain(|game| seen.insert(game.id));
        let mut records = Self { games, standings: BTreeMap::new() };
        records.recount();
        records
    }

    pub fn games(&self) -> &[Record] {
        &self.games
    }

    pub fn games_in(&self, category: Category) -> impl DoubleEndedIterator<Item = &Record> {
        self.games.iter().filter(move |game| game.category() == category)
    }

    pub fn find(&self, id: GameId) -> Option<&Record> {
        self.games.iter().rfind(|game| game.id == id)
    }

    /// Towers by size, then scrambles by size.
    pub fn standings(&self) -> &BTreeMap<Category, Standing> {
        &self.standings
    }

    pub fn standing(&self, category: Category) -> Standing {
        self.standings.get(&category).copied().unwrap_or_default()
    }

    /// Adds a game's first win. A later one has had the review's help, and must not cost a best.
    pub fn add(&mut self, win: Record) -> Placing {
        self.games.push(win);
        self.standings.entry(win.category()).or_default().add(&win)
    }

    /// How a win placed when it was added.
    pub fn placing(&self, win: &Record) -> Placing {
        let mut standing = Standing::default();
        for earlier in self.games_in(win.category()).take_while(|game| game.id != win.id) {
            standing.add(earlier);
        }
        match self.find(win.id) {
            // A second win of one game has at least one more undo than the first.
            Some(first) if first.undos >= win.undos => standing.add(first),
            _ => {
                let Standing { best, streak, .. } = self.standing(win.category());
                Placing { merit: Merit::WonBefore, rival: best, streak }
            }
        }
    }

    pub fn mark_assisted(&mut self, id: GameId) {
        self.games.iter_mut().filter(|game| game.id == id).for_each(|game| game.assisted = true);
        self.recount();
    }

    pub fn delete(&mut self, id: GameId) {
        self.games.retain(|game| game.id != id);
        self.recount();
    }

    fn recount(&mut self) {
        self.standings.clear();
        for game in &self.games {
            self.standings.entry(game.category()).or_default().add(game);
        }
    }
}
