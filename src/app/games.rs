//! The one owner of the player's games: which is open, what is unsaved, and what to resume.
//!
//! Its rule is that no attempt is thrown away. Each ends as a win, stays under its puzzle, or goes
//! to the history as left.

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use jiff::Timestamp;

use crate::coach::Scramble;
use crate::game::{AttemptId, Entry, Game, GameId, LeftGame, Record, SaveKey, SavedGame};
use crate::puzzle::{DiskCount, Puzzle};
use crate::store::{Change, GameEdit, Revision, Store};

#[derive(Debug)]
pub struct Games {
    open: WorkingCopy,
    /// The other games opened since launch. They outlive a data folder that cannot be written.
    shelf: HashMap<SaveKey, WorkingCopy>,
    /// The game to go back to.
    previous: Option<SaveKey>,
    /// The open game may have gone on in another window, and has to be read.
    needs_reading: bool,
    has_unsaved_play: bool,
    changes: Vec<Change>,
    rng: Rng,
    date: Timestamp,
}

/// A saved game as this window has it.
#[derive(Debug)]
struct WorkingCopy {
    key: SaveKey,
    saved: SavedGame,
    /// As it was last read, or handed over for saving.
    base: SavedGame,
    /// Left games that have been put back under this key since then.
    taken_up: Vec<Game>,
    revision: Revision,
    handed_over: Revision,
    written: Revision,
}

impl WorkingCopy {
    fn new(key: SaveKey, saved: SavedGame) -> Self {
        let revision = Revision::default();
        Self {
            key,
            base: saved.clone(),
            saved,
            taken_up: Vec::new(),
            revision,
            handed_over: revision,
            written: revision,
        }
    }
}

impl Games {
    /// Opens `wanted`, or else the latest game with moves in it, or else the last size played.
    pub fn resume(
        store: &mut Store,
        wanted: Option<Puzzle>,
        last: Option<SaveKey>,
        mut rng: Rng,
    ) -> Self {
        let mut keys: Vec<SaveKey> = store.game_files().into_iter().map(|(key, _)| key).collect();
        keys.sort_by_key(|&key| Some(key) != last);
        let mut under_way = |key: &SaveKey| {
            let saved = store.game(*key).filter(|saved| saved.game.is_under_way())?;
            Some(WorkingCopy::new(*key, saved))
        };

        let last_size = last.map_or(DiskCount::USUAL, |key| key.puzzle.disk_count());
        let tower = SaveKey::from(Puzzle::classic(last_size));
        let latest = if wanted.is_none() { keys.iter().find_map(&mut under_way) } else { None };
        let key = latest.as_ref().map_or(wanted.map_or(tower, SaveKey::from), |copy| copy.key);
        let mut own_games = keys.iter().filter(|other| !other.taken_over && **other != key);
        let previous = own_games.find_map(under_way).map(|copy| copy.key);

        let open = latest.unwrap_or_else(|| {
            WorkingCopy::new(key, store.game(key).unwrap_or_else(|| fresh(key, &mut rng)))
        });
        Self {
            open,
            shelf: HashMap::new(),
            previous: previous.or(key.taken_over.then_some(tower)),
            needs_reading: false,
            has_unsaved_play: false,
            changes: Vec::from_iter(wanted.map(|_| Change::LastPlayed(key))),
            rng,
            date: Timestamp::UNIX_EPOCH,
        }
    }

    pub fn game(&self) -> &Game {
        &self.open.saved.game
    }

    pub fn key(&self) -> SaveKey {
        self.open.key
    }

    pub(super) fn previous(&self) -> Option<SaveKey> {
        self.previous
    }

    /// The game that a restart replaced, while it can still be taken back.
    pub(super) fn restarted(&self) -> Option<&Game> {
        self.open.saved.before_restart.as_ref().filter(|_| self.game().is_untouched())
    }

    pub(super) fn set_date(&mut self, date: Timestamp) {
        self.date = date;
    }

    /// Lets `play` make moves or take help in the open game, and keeps what comes of it.
    pub(super) fn edit<T>(&mut self, play: impl FnOnce(&mut Game) -> T) -> T {
        let before = self.game().state_of_play();
        let was_assisted = self.game().tally().assisted;
        let result = play(&mut self.open.saved.game);
        if self.game().state_of_play() != before {
            self.note_play();
        }
        if self.game().tally().assisted && !was_assisted {
            self.changes.push(Change::Helped(self.game().tally().attempt));
            self.share_help();
        }
        result
    }

    pub(super) fn assist(&mut self) {
        self.edit(Game::mark_assisted);
    }

    /// Time alone is saved with the next move, or on leaving.
    pub(super) fn add_time(&mut self, time: Duration) {
        self.open.saved.game.add_time(time);
        self.open.revision.advance();
    }

    pub(super) fn restart(&mut self) {
        self.leave_if_played_over();
        let fresh = fresh(self.key(), &mut self.rng).game;
        let old = std::mem::replace(&mut self.open.saved.game, fresh);
        if old.is_under_way() {
            self.open.saved.before_restart = Some(old);
        }
        self.note_play();
    }

    pub(super) fn take_restart_back(&mut self) {
        self.share_help();
        if let Some(game) = self.open.saved.before_restart.take() {
            self.open.saved.game = game;
            self.note_play();
        }
    }

    /// The record of the open game, which has just been won.
    pub(super) fn record_win(&mut self) -> Record {
        let game = &mut self.open.saved.game;
        let is_first_win = game.tally().win.is_none();
        let record = game.record_win(GameId(self.rng.u64(..)), self.date);
        if is_first_win {
            self.changes.push(Change::Won(record, game.tally().attempt));
            self.changes.push(Change::Replay(record.id, game.clone()));
        }
        record
    }

    /// Opens the game under `key` as this window knows it. The data folder's may follow.
    pub(super) fn switch_to(&mut self, key: SaveKey) {
        self.hand_over();
        if key != self.key() {
            let next = self.shelf.remove(&key);
            let next = next.unwrap_or_else(|| WorkingCopy::new(key, fresh(key, &mut self.rng)));
            let old = std::mem::replace(&mut self.open, next);
            // From one take-over to the next, the way back still leads to the player's own game.
            if !(old.key.taken_over && key.taken_over) {
                self.previous = Some(old.key);
            }
            self.shelf.insert(old.key, old);
        }
        if self.game().is_solved() {
            self.open.saved = fresh(key, &mut self.rng);
        }
        self.needs_reading = true;
        self.changes.push(Change::LastPlayed(key));
    }

    pub(super) fn scramble(&mut self, scramble: Scramble) {
        let puzzle = scramble.deal(self.open.key.puzzle, &mut self.rng);
        self.switch_to(puzzle.into());
    }

    /// Begins an assisted attempt at what autoplay had left to do.
    pub(super) fn take_over(&mut self, puzzle: Puzzle) {
        self.switch_to(SaveKey { puzzle, taken_over: true });
        self.restart();
        self.assist();
    }

    /// Opens a game that was left. Whatever its puzzle held is left in its turn.
    pub(super) fn take_up(&mut self, game: Game) {
        self.switch_to(game.puzzle().into());
        let saved = SavedGame { game: game.clone(), before_restart: None };
        let old = std::mem::replace(&mut self.open.saved, saved);
        for other in old.games().filter(|other| other.is_under_way() && !game.holds(other)) {
            self.changes.push(Change::Left(LeftGame { game: other.clone(), date: self.date }));
        }
        self.open.taken_up.push(game);
        self.note_play();
    }

    /// Takes a game out of the history, and out of this window.
    pub(super) fn delete(&mut self, entry: Entry) {
        self.hand_over();
        for copy in self.copies() {
            if copy.saved.delete(entry.record.id) {
                copy.base.delete(entry.record.id);
            }
        }
        self.changes.push(Change::Delete(entry));
    }

    /// A replay shows where moves were wasted, which is help for a game that can still be won.
    pub fn note_replay(&mut self, replayed: &Game) {
        if replayed.is_solved() {
            return;
        }
        let attempt = replayed.tally().attempt;
        let games = self.copies().flat_map(|copy| copy.saved.games_mut());
        games.filter(|game| game.tally().attempt == attempt).for_each(Game::mark_assisted);
        self.changes.push(Change::Helped(attempt));
    }

    /// The game to read from the data folder. While this window's copy is unwritten, it is newer.
    pub(super) fn take_read_request(&mut self) -> Option<(SaveKey, Revision)> {
        let WorkingCopy { key, revision, written, .. } = self.open;
        (std::mem::take(&mut self.needs_reading) && written == revision).then_some((key, revision))
    }

    /// Opens what the data folder holds, unless play has gone on since it was asked for. Returns
    /// whether the open game changed.
    pub(super) fn adopt(
        &mut self,
        key: SaveKey,
        asked: Revision,
        found: Option<SavedGame>,
    ) -> bool {
        let is_known = match &found {
            Some(found) => *found == self.open.saved,
            None => !self.open.saved.is_worth_keeping(),
        };
        if is_known || (key, asked) != (self.key(), self.open.revision) {
            return false;
        }
        self.open.saved = found.unwrap_or_else(|| fresh(key, &mut self.rng));
        self.open.base = self.open.saved.clone();
        true
    }

    pub(super) fn note_written(&mut self, key: SaveKey, revision: Revision) {
        let copy = if key == self.key() { Some(&mut self.open) } else { self.shelf.get_mut(&key) };
        if let Some(copy) = copy {
            copy.written = revision;
        }
    }

    /// Moves can wait a moment for more to join them.
    pub(super) fn has_unsaved_play(&self) -> bool {
        self.has_unsaved_play
    }

    /// Wins, help and left attempts cannot wait.
    pub(super) fn has_urgent_changes(&self) -> bool {
        !self.changes.is_empty()
    }

    pub(super) fn take_changes(&mut self) -> Vec<Change> {
        self.hand_over();
        std::mem::take(&mut self.changes)
    }

    fn copies(&mut self) -> impl Iterator<Item = &mut WorkingCopy> {
        std::iter::once(&mut self.open).chain(self.shelf.values_mut())
    }

    fn note_play(&mut self) {
        self.leave_if_played_over();
        self.open.revision.advance();
        self.has_unsaved_play = true;
    }

    /// A restart stands once the new attempt has a move.
    fn leave_if_played_over(&mut self) {
        let SavedGame { game, before_restart } = &mut self.open.saved;
        if let Some(game) = before_restart.take_if(|_| !game.is_untouched()) {
            self.changes.push(Change::Left(LeftGame { game, date: self.date }));
        }
    }

    /// Help on a restarted board is help for the game that can still be taken back.
    fn share_help(&mut self) {
        let SavedGame { game, before_restart } = &mut self.open.saved;
        let needs_mark = |earlier: &&mut Game| game.tally().assisted && !earlier.tally().assisted;
        if let Some(earlier) = before_restart.as_mut().filter(needs_mark) {
            earlier.mark_assisted();
            self.changes.push(Change::Helped(earlier.tally().attempt));
        }
    }

    /// Queues the open game for saving, if it has changed.
    fn hand_over(&mut self) {
        let copy = &mut self.open;
        if copy.handed_over != copy.revision {
            copy.handed_over = copy.revision;
            self.changes.push(Change::Game(Box::new(GameEdit {
                key: copy.key,
                before: std::mem::replace(&mut copy.base, copy.saved.clone()),
                after: copy.saved.clone(),
                taken_up: std::mem::take(&mut copy.taken_up),
                revision: copy.revision,
                date: self.date,
            })));
        }
        if std::mem::take(&mut self.has_unsaved_play) {
            self.changes.push(Change::LastPlayed(copy.key));
        }
    }
}

fn fresh(key: SaveKey, rng: &mut Rng) -> SavedGame {
    SavedGame::fresh(key.puzzle, AttemptId(rng.u64(..)))
}
