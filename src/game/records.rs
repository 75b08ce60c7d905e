use std::collections::{BTreeMap, HashSet};
use std::time::Duration;

use jiff::Timestamp;

use super::GameId;
use crate::puzzle::{DiskCount, Position, Puzzle, Rod};
use crate::solver::distance;
use crate::words::{clock, counted};

/// A finished game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub date: Timestamp,
    pub puzzle: Puzzle,
    pub moves: u64,
    pub shortest: u64,
    pub time: Duration,
    pub undos: u64,
    pub assisted: bool,
}

impl Record {
    pub fn wasted(&self) -> u64 {
        self.moves.saturating_sub(self.shortest)
    }

    pub fn is_perfect(&self) -> bool {
        self.wasted() == 0 && self.undos == 0 && !self.assisted
    }

    /// Whether this is a personal best where `best` stood: fewest moves, then least time.
    pub fn beats(&self, best: Option<&Self>) -> bool {
        !self.assisted && best.is_none_or(|best| (self.moves, self.time) < (best.moves, best.time))
    }

    /// `31 in 0:24`.
    pub fn score(&self) -> String {
        format!("{} in {}", self.moves, clock(self.time))
    }
}

/// What a win means for the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Ordinary,
    FirstBest,
    NewBest,
    /// An earlier win of this game was undone, and stays on record.
    WonBefore,
}

/// Every finished game, oldest first.
#[derive(Clone, Debug, Default)]
pub struct Records {
    games: Vec<Record>,
}

/// How the player has done with one size of tower, or of scramble.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Standing {
    pub disks: DiskCount,
    pub scrambled: bool,
    pub games: u64,
    pub perfect: u64,
    /// Perfect games in a row, up to the latest.
    pub streak: u64,
    pub longest_streak: u64,
    /// Scrambles differ too much to have one.
    pub best: Option<Record>,
}

impl Records {
    /// Of the records that share an id, the first stands.
    pub fn new(mut games: Vec<Record>) -> Self {
        let mut seen = HashSet::with_capacity(games.len());
        games.retain(|game| seen.insert(game.id));
        Self { games }
    }

    pub fn games(&self) -> &[Record] {
        &self.games
    }

    /// Returns whether the record counts. Only a game's first win does: a later one has had the
    /// review's help, and must not cost a best either.
    pub fn add(&mut self, record: Record) -> bool {
        let is_new = self.games.iter().all(|game| game.id != record.id);
        self.games.extend(is_new.then_some(record));
        is_new
    }

    pub fn mark_assisted(&mut self, id: GameId) {
        self.games.iter_mut().filter(|game| game.id == id).for_each(|game| game.assisted = true);
    }

    /// The personal best among puzzles like this one.
    pub fn best(&self, puzzle: Puzzle) -> Option<Record> {
        best_among(self.games.iter(), puzzle)
    }

    /// The best that `win` had to beat.
    pub fn best_before(&self, win: &Record) -> Option<Record> {
        best_among(self.games.iter().take_while(|game| game.id != win.id), win.puzzle)
    }

    pub fn merit(&self, win: &Record) -> Merit {
        // A second win of one game has at least one more undo than the first.
        let is_second = self.games.iter().any(|game| game.id == win.id && game.undos < win.undos);
        match self.best_before(win) {
            _ if is_second => Merit::WonBefore,
            best if !win.beats(best.as_ref()) => Merit::Ordinary,
            Some(_) => Merit::NewBest,
            None => Merit::FirstBest,
        }
    }

    /// Towers by size, then scrambles by size.
    pub fn standings(&self) -> Vec<Standing> {
        let mut standings = BTreeMap::new();
        for game in &self.games {
            let (disks, scrambled) = (game.puzzle.disk_count(), game.puzzle.tower_rods().is_none());
            let standing = standings.entry((scrambled, disks)).or_insert(Standing {
                disks,
                scrambled,
                games: 0,
                perfect: 0,
                streak: 0,
                longest_streak: 0,
                best: None,
            });
            standing.games += 1;
            standing.perfect += u64::from(game.is_perfect());
            standing.streak = if game.is_perfect() { standing.streak + 1 } else { 0 };
            standing.longest_streak = standing.longest_streak.max(standing.streak);
            if !scrambled && game.beats(standing.best.as_ref()) {
                standing.best = Some(*game);
            }
        }
        standings.into_values().collect()
    }

    /// The standing that a game of `puzzle` counts towards.
    pub fn standing(&self, puzzle: Puzzle) -> Option<Standing> {
        let kind = (puzzle.disk_count(), puzzle.tower_rods().is_none());
        self.standings().into_iter().find(|standing| (standing.disks, standing.scrambled) == kind)
    }

    /// Headings and then the standings, each column padded to one width.
    pub fn standing_table(&self) -> Vec<[String; Standing::COLUMNS]> {
        let mut rows = vec![Standing::HEADINGS.map(String::from)];
        rows.extend(self.standings().iter().map(Standing::cells));
        for column in 0..Standing::COLUMNS {
            let width = rows.iter().map(|row| row[column].len()).max().unwrap_or(0);
            rows.iter_mut().for_each(|row| row[column] = format!("{:<width$}", row[column]));
        }
        rows
    }

    /// `12 games, 3 perfect, 2 assisted, 14:05 played`.
    pub fn totals(&self) -> String {
        let count = |test: fn(&Record) -> bool| self.games.iter().filter(|game| test(game)).count();
        let time =
            self.games.iter().map(|game| game.time).fold(Duration::ZERO, Duration::saturating_add);
        format!(
            "{}, {} perfect, {} assisted, {} played",
            counted(self.games.len() as u64, "game"),
            count(Record::is_perfect),
            count(|game| game.assisted),
            clock(time),
        )
    }
}

impl Standing {
    pub const COLUMNS: usize = 6;
    const HEADINGS: [&str; Self::COLUMNS] =
        ["Disks", "Games", "Best", "Perfect", "Streak", "Longest"];

    /// The text under each of [`Self::HEADINGS`].
    fn cells(&self) -> [String; Self::COLUMNS] {
        [
            format!("{}{}", self.disks, if self.scrambled { " mixed" } else { "" }),
            self.games.to_string(),
            self.best.map_or("-".into(), |best| best.score()),
            self.perfect.to_string(),
            self.streak.to_string(),
            self.longest_streak.to_string(),
        ]
    }
}

fn best_among<'a>(games: impl Iterator<Item = &'a Record>, puzzle: Puzzle) -> Option<Record> {
    let shortest = distance(puzzle);
    let twins = relabellings(puzzle);
    let alike = |game: &&Record| game.shortest == shortest && twins.contains(&game.puzzle);
    let better = |best, game| if Record::beats(game, best) { Some(game) } else { best };
    games.filter(alike).fold(None, better).copied()
}

/// Like puzzles are the same but for the names of their rods.
fn relabellings(puzzle: Puzzle) -> Vec<Puzzle> {
    let orders =
        Rod::ALL.into_iter().flat_map(|a| [[a, a.right(), a.left()], [a, a.left(), a.right()]]);
    let relabel = |order: [Rod; 3]| {
        let rename = |position: Position| {
            Position::from_fn(puzzle.disk_count(), |disk| order[position.rod_of(disk).index()])
        };
        Puzzle::new(rename(puzzle.start()), rename(puzzle.goal()))
    };
    orders.filter_map(relabel).collect()
}
