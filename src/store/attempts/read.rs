//! Finding attempts. What this store has yet to write counts as if it had been written, so that the
//! history is whole even while saving fails.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use crate::game::{Ending, Entry, Game, GameId, Record, SaveKey, SavedGame};
use crate::store::files::{
    Family, GameFile, HelpedFile, LeftAttempt, LeftFile, LeftLine, MovesFile,
};
use crate::store::{Change, Found, Store};

impl Store {
    /// The unfinished game under `key`.
    pub fn game(&mut self, key: SaveKey) -> Option<SavedGame> {
        let saved = self.read_game_file(key);
        let mut saved = self.folder.or_tell(saved)??;
        // A crash can leave a game in its file after it has been won.
        for game in saved.clone().games() {
            let replay = self.read_replay(game.id(), key.puzzle);
            if let Some((Some(won), Some(_))) = self.folder.or_tell(replay)
                && won.steps() >= game.steps()
            {
                saved = saved.without(game.id())?;
            }
        }
        Some(saved).filter(SavedGame::is_worth_keeping)
    }

    /// The keys that have a file, with when it was written, latest first.
    pub fn game_files(&self) -> Vec<(SaveKey, Timestamp)> {
        let files = self.folder.list(GameFile::FOLDER);
        let mut keys: Vec<_> =
            files.filter_map(|(name, date)| Some((GameFile::named(&name)?.0, date))).collect();
        keys.sort_by_key(|&(_, date)| Reverse(date));
        keys
    }

    /// Every attempt that is unfinished or left, oldest first. Some may have been won since: the
    /// records are too long to read here, so the caller leaves those out.
    pub fn unsolved(&mut self) -> Vec<Entry> {
        let left = self.in_left_files(&Family::ALL).into_iter();
        let mut entries: HashMap<GameId, Entry> =
            left.map(|entry| (entry.record.id, entry)).collect();
        let files = self.game_files().into_iter().rev();
        let in_files: Vec<Change> = files
            .filter_map(|(key, date)| {
                Some(Change::Played { key, saved: self.game(key)?.into(), date })
            })
            .collect();
        for change in in_files.iter().chain(&self.unwritten) {
            let mut place = |game: &Game, date: &Timestamp, ending| {
                entries.insert(game.id(), Entry { record: game.record(*date), ending });
            };
            match change {
                Change::Played { key, saved, date } => (saved.games())
                    .zip([Ending::Unfinished(*key), Ending::Left])
                    .filter(|(game, _)| game.is_under_way())
                    .for_each(|(game, ending)| place(game, date, ending)),
                Change::Left { game, date, .. } => place(game, date, Ending::Left),
                Change::Marked(game) => {
                    let mark = |it: &mut Entry| it.record.figures.assisted |= game.tally().assisted;
                    entries.entry(game.id()).and_modify(mark);
                }
                Change::Deleted(entry) => _ = entries.remove(&entry.record.id),
                _ => {}
            }
        }
        let mut entries: Vec<Entry> = entries.into_values().collect();
        entries.sort_unstable_by_key(|entry| (entry.record.date, entry.record.id.0));
        entries
    }

    /// The attempt `id` as it now stands. `None` if it has been deleted.
    pub fn find(&mut self, id: GameId) -> Option<Found> {
        if let Some(record) = self.win(id) {
            let game = self.replay(&record);
            return Some(Found { entry: Entry { record, ending: Ending::Won }, game });
        }
        let entry = self.unsolved().into_iter().find(|entry| entry.record.id == id)?;
        let mut game = self.furthest_copy(&entry.record).filter(Game::is_under_way);
        if let Some(game) = &mut game
            && entry.record.figures.assisted
        {
            game.mark_assisted();
        }
        Some(Found { entry, game })
    }

    /// The moves and times of a win.
    pub fn replay(&mut self, win: &Record) -> Option<Game> {
        let unwritten = self.unwritten.iter().find_map(|change| match change {
            Change::Won { game, .. } if game.id() == win.id => Some(game.clone()),
            _ => None,
        });
        let written = self.folder.load(&MovesFile::Replay(win.id, win.figures.puzzle));
        written.filter(Game::is_solved).or(unwritten).filter(|_| win.has_replay)
    }

    pub(super) fn in_left_files(&mut self, families: &[Family]) -> Vec<Entry> {
        let helped: HashSet<GameId> = self.folder.load(&HelpedFile).into_iter().flatten().collect();
        let entry = |left: &LeftAttempt| {
            let mut record = left.record()?.record;
            record.figures.assisted |= left.summary.attempt.is_some_and(|it| helped.contains(&it));
            Some(Entry { record, ending: Ending::Left })
        };
        let files = families.iter().filter_map(|&family| self.folder.load(&LeftFile(family)));
        let lines: Vec<LeftLine> = files.flatten().collect();
        let mut decided = HashSet::new();
        let last_lines = lines.iter().rev().filter(|line| decided.insert(line.id()));
        last_lines.filter_map(LeftLine::attempt).filter_map(entry).collect()
    }

    fn win(&mut self, id: GameId) -> Option<Record> {
        let written = Family::ALL.into_iter().find_map(|family| {
            let written = self.recorded_win(id, family);
            self.folder.or_tell(written)?
        });
        self.unwritten.iter().fold(written, |win, change| match change {
            Change::Won { game, date } if game.id() == id => win.or(Some(game.record(*date))),
            Change::Deleted(entry) if entry.record.id == id => None,
            _ => win,
        })
    }

    fn furthest_copy(&mut self, &Record { id, figures, .. }: &Record) -> Option<Game> {
        let waiting = self.waiting_under(figures.puzzle).unwrap_or_default();
        let replay = self.read_replay(id, figures.puzzle);
        let replay = self.folder.or_tell(replay).and_then(|(game, _)| game);
        let unwritten = self.unwritten.iter().filter_map(|change| match change {
            Change::Played { saved, .. } => saved.find(id),
            Change::Left { game, .. } => Some(game).filter(|game| game.id() == id),
            _ => None,
        });
        let copies = waiting.iter().filter_map(|(_, saved)| saved.find(id));
        let furthest = replay.iter().chain(copies).chain(unwritten).max_by_key(|game| game.steps());
        furthest.cloned().or_else(|| {
            let lines = self.folder.load(&LeftFile(Family::Classic))?;
            lines.iter().filter_map(|line| line.attempt()?.own_game()).find(|game| game.id() == id)
        })
    }
}
