//! Every win, and the standings that they come to.

use std::collections::{BTreeMap, HashSet};

use super::{LeftRecord, Placing, Record, Standing};
use crate::game::{Category, Game, GameId};

type Standings = BTreeMap<Category, Standing>;

/// Every win, oldest first. The standings are kept up to date, so that a new win costs the same
/// however many there are.
#[derive(Clone, Debug, Default)]
pub struct Records {
    wins: Vec<Record>,
    won: HashSet<GameId>,
    left: Vec<LeftRecord>,
    standings: Standings,
    /// How the last of the wins placed.
    latest: Placing,
}

impl Records {
    /// Of the wins that share an id, the first stands.
    pub fn new(mut wins: Vec<Record>, left: Vec<LeftRecord>) -> Self {
        let mut won = HashSet::with_capacity(wins.len());
        wins.retain(|win| won.insert(win.id));
        let mut records = Self { wins, won, left, ..Self::default() };
        records.recount();
        records
    }

    pub fn wins(&self) -> &[Record] {
        &self.wins
    }

    pub fn wins_in(&self, category: Category) -> impl DoubleEndedIterator<Item = &Record> {
        self.wins.iter().filter(move |win| win.figures.category() == category)
    }

    pub fn is_won(&self, id: GameId) -> bool {
        self.won.contains(&id)
    }

    pub fn find(&self, id: GameId) -> Option<&Record> {
        self.wins.iter().rfind(|win| win.id == id)
    }

    /// Whether another attempt at the puzzle of `game` has been won or left.
    pub fn has_earlier_try(&self, game: &Game) -> bool {
        let mut tries = self.wins.iter().chain(self.left.iter().map(|left| &left.record));
        tries.any(|other| other.figures.puzzle == game.puzzle() && other.id != game.id())
    }

    /// Towers by size, then scrambles by size, and then the same under other rules.
    pub fn standings(&self) -> &Standings {
        &self.standings
    }

    pub fn standing(&self, category: Category) -> Standing {
        self.standings.get(&category).copied().unwrap_or_default()
    }

    /// How the win of the attempt `id` placed among those before it.
    pub fn placing(&self, id: GameId) -> Placing {
        match self.wins.iter().rposition(|win| win.id == id) {
            Some(index) if index + 1 == self.wins.len() => self.latest,
            Some(index) => self.count(&self.wins[..=index]).1,
            None => Placing::default(),
        }
    }

    /// Returns whether it is its attempt's first win. A later one has had the review's help, and is
    /// not added.
    pub fn add(&mut self, win: Record) -> bool {
        let is_first = self.won.insert(win.id);
        if is_first {
            self.wins.push(win);
            self.latest = self.standings.entry(win.figures.category()).or_default().add(&win);
        }
        is_first
    }

    pub fn add_left(&mut self, left: LeftRecord) {
        self.left.push(left);
        end_streak(&mut self.standings, &left);
    }

    /// Adds all that `later` has.
    pub fn append(&mut self, later: Self) {
        later.left.into_iter().for_each(|left| self.add_left(left));
        later.wins.into_iter().for_each(|win| _ = self.add(win));
    }

    /// Replaces a win with the version in the data folder, which another window may have changed,
    /// or adds it if it is new.
    pub fn correct(&mut self, win: Record) {
        match self.wins.iter_mut().rfind(|known| known.id == win.id) {
            Some(known) => {
                *known = win;
                self.recount();
            }
            None => _ = self.add(win),
        }
    }

    pub fn delete(&mut self, id: GameId) {
        self.won.remove(&id);
        self.wins.retain(|win| win.id != id);
        self.left.retain(|left| left.record.id != id);
        self.recount();
    }

    fn recount(&mut self) {
        (self.standings, self.latest) = self.count(&self.wins);
        let last_win = self.wins.last().map(|win| win.date);
        for left in self.left.iter().filter(|left| Some(left.record.date) > last_win) {
            end_streak(&mut self.standings, left);
        }
    }

    /// The standings at the last of `wins`, and how that one placed.
    fn count(&self, wins: &[Record]) -> (Standings, Placing) {
        let (mut standings, mut placing) = (Standings::new(), Placing::default());
        let mut left = self.left.iter().filter(|left| left.given_up).peekable();
        for win in wins {
            while let Some(earlier) = left.next_if(|left| left.record.date <= win.date) {
                end_streak(&mut standings, earlier);
            }
            placing = standings.entry(win.figures.category()).or_default().add(win);
        }
        (standings, placing)
    }
}

fn end_streak(standings: &mut Standings, left: &LeftRecord) {
    let standing = standings.get_mut(&left.record.figures.category());
    if let Some(standing) = standing.filter(|_| left.given_up) {
        standing.streak = 0;
    }
}
