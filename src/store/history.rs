//! Reading past attempts. What this store has yet to write counts as if it had been written, so
//! that the history is whole even while saving fails.

use std::collections::{HashMap, HashSet};

use jiff::Timestamp;

use super::games::GameFile;
use super::left::{self, LeftFile, Line};
use super::replays::ReplayFile;
use super::{Change, Store};
use crate::game::{AttemptId, Ending, Entry, Game, GameId, Record, SaveKey, SavedGame};

impl Store {
    /// Every attempt that is unfinished or was left, oldest first. A restarted one that is still in
    /// its game's file counts as left.
    pub fn unsolved(&mut self) -> Vec<Entry> {
        let mut found = self.in_game_files();
        found.extend(self.in_left_file());

        let helped: HashSet<AttemptId> = self.helped().into_iter().collect();
        let mut listed_or_deleted: HashSet<GameId> = self.being_deleted().collect();
        found.retain(|(entry, _)| listed_or_deleted.insert(entry.record.id));
        let mark_help = |(mut entry, attempt): (Entry, Option<AttemptId>)| {
            entry.record.assisted |= attempt.is_some_and(|attempt| helped.contains(&attempt));
            entry
        };
        let mut entries: Vec<Entry> = found.into_iter().map(mark_help).collect();
        entries.sort_by_key(|entry| entry.record.date);
        entries
    }

    /// The moves and times of any game in the history, wherever they are.
    pub fn replay(&mut self, record: &Record) -> Option<Game> {
        let Record { id, puzzle, .. } = *record;
        let is_wanted = |game: &Game| game.unsolved_id() == id;
        let unwritten = self.unwritten.iter().find_map(|change| match change {
            Change::Replay(win, game) if *win == id => Some(game.clone()),
            Change::Left(left) if is_wanted(&left.game) => Some(left.game.clone()),
            _ => None,
        });
        let mut game = unwritten
            .or_else(|| self.folder.load(&ReplayFile { id, puzzle }))
            .or_else(|| {
                let saved = SaveKey::both(puzzle).map(|key| self.latest_game(key));
                saved.iter().flatten().flat_map(SavedGame::games).find(|it| is_wanted(it)).cloned()
            })
            .or_else(|| {
                let lines = self.folder.load(&LeftFile)?;
                left::still_left(lines).filter_map(|left| left.own_game()).find(is_wanted)
            })?;
        self.mark_helped(&mut game);
        Some(game)
    }

    fn in_game_files(&mut self) -> Vec<(Entry, Option<AttemptId>)> {
        let mut dates: HashMap<SaveKey, Timestamp> = self.game_files().into_iter().collect();
        for change in &self.unwritten {
            if let Change::Game(edit) = change {
                dates.insert(edit.key, edit.date);
            }
        }
        let mut found = Vec::new();
        for (key, date) in dates {
            let Some(saved) = self.latest_game(key) else { continue };
            let endings = saved.games().zip([Ending::Unfinished(key), Ending::Left]);
            for (game, ending) in endings.filter(|(game, _)| game.is_under_way()) {
                let record = game.record(game.unsolved_id(), date);
                found.push((Entry { record, ending }, Some(game.tally().attempt)));
            }
        }
        found
    }

    fn in_left_file(&mut self) -> Vec<(Entry, Option<AttemptId>)> {
        let mut lines = self.folder.load(&LeftFile).unwrap_or_default();
        for change in &self.unwritten {
            if let Change::Left(left) = change {
                lines.push(Line::left(left));
            }
        }
        let entry = |left: left::Left| {
            Some((Entry { record: left.record()?, ending: Ending::Left }, left.summary.attempt))
        };
        left::still_left(lines).filter_map(entry).collect()
    }

    fn being_deleted(&self) -> impl Iterator<Item = GameId> {
        self.unwritten.iter().filter_map(|change| match change {
            Change::Delete(entry) => Some(entry.record.id),
            _ => None,
        })
    }

    fn latest_game(&mut self, key: SaveKey) -> Option<SavedGame> {
        let unwritten = self.unwritten.iter().find_map(|change| match change {
            Change::Game(edit) if edit.key == key => Some(edit.after.clone()),
            _ => None,
        });
        unwritten.or_else(|| self.folder.load(&GameFile(key)))
    }
}
