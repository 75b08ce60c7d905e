//! Where an attempt is. It has one id in every file, and of these places the first that has it counts:
//!
//! 1. It is won if `records.jsonl` has it.
//! 2. It is unfinished, or just restarted, if its puzzle's file has it.
//! 3. It is left if `left.jsonl` has it.
//!
//! Other rules have a records file and a left file of their own.
//!
//! A won or left attempt has its moves in its replay. A write puts an attempt in its new place,
//! moves first, and only then takes it from the old one. So a crash anywhere leaves it found once.

mod read;
mod write;

use super::disk::Fault;
use super::files::{Family, GameFile, HelpedFile, MovesFile, RecordsFile, id_from_moves};
use super::{News, Store};
use crate::game::{Game, GameId, Record, SaveKey, SavedGame};
use crate::puzzle::Puzzle;

/// The games that wait under one puzzle: the player's own, and one taken over from autoplay.
type Waiting = Vec<(SaveKey, SavedGame)>;

impl Store {
    fn waiting_under(&mut self, puzzle: Puzzle) -> Result<Waiting, Fault> {
        let mut waiting = Vec::new();
        for key in [false, true].map(|taken_over| SaveKey { puzzle, taken_over }) {
            waiting.extend(self.read_game_file(key)?.map(|saved| (key, saved)));
        }
        Ok(waiting)
    }

    fn read_game_file(&mut self, key: SaveKey) -> Result<Option<SavedGame>, Fault> {
        let Some(mut saved) = self.folder.read(&GameFile(key))? else { return Ok(None) };
        for game in saved.games_mut() {
            let mark = self.folder.search(&HelpedFile, &game.id().to_string());
            if self.folder.or_tell(mark).flatten().is_some() {
                game.mark_assisted();
            }
        }
        // A restarted game is always saved as stopped. One without that mark is from an earlier
        // release, which made its id from its moves.
        if let Some(old) = saved.before_restart.take_if(|game| game.tally().unfair.is_none()) {
            let id = id_from_moves(&old);
            saved.before_restart = Some(old.with_id(id));
        }
        Ok(Some(saved))
    }

    /// The replay of an attempt, and its record if that is the replay of a win.
    fn read_replay(
        &mut self,
        id: GameId,
        puzzle: Puzzle,
    ) -> Result<(Option<Game>, Option<Record>), Fault> {
        match self.folder.read(&MovesFile::Replay(id, puzzle))? {
            Some(mut game) if game.is_solved() => {
                match self.recorded_win(id, Family::of(puzzle))? {
                    Some(record) => Ok((Some(game), Some(record))),
                    // A crash came between the replay and the record, so the winning move is not saved.
                    None => {
                        game.unplay();
                        Ok((Some(game), None))
                    }
                }
            }
            other => Ok((other, None)),
        }
    }

    fn recorded_win(&self, id: GameId, family: Family) -> Result<Option<Record>, Fault> {
        self.folder.search(&RecordsFile(family), &id.to_string())
    }

    /// Brings `game` up to date with every stored copy of it, and tells the app what it did not know.
    fn catch_up(&mut self, game: &mut Game, waiting: &Waiting) -> Result<CaughtUp, Fault> {
        let (id, was_assisted) = (game.id(), game.tally().assisted);
        let (replay, win) = self.read_replay(id, game.puzzle())?;
        let mut was_behind = false;
        for copy in waiting.iter().filter_map(|(_, saved)| saved.find(id)).chain(&replay) {
            was_behind |= game.catch_up(copy);
        }
        self.folder.news.extend(win.map(News::Won));
        if was_behind || game.tally().assisted != was_assisted {
            self.folder.news.push(News::Attempt(game.clone()));
        }
        Ok(CaughtUp { was_behind, is_won: win.is_some() })
    }
}

struct CaughtUp {
    /// Another window has played the attempt further.
    was_behind: bool,
    is_won: bool,
}
