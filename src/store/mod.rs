//! Saved games, records, practice and settings, as plain files that survive faults.
//!
//! Nothing here fails towards the caller. Trouble becomes [`News`] for the player, and a change
//! that could not be written waits for the next save.

mod attempt;
mod change;
mod folder;
mod format;
mod games;
mod helped;
mod left;
mod merge;
mod practice;
mod records;
mod settings;
mod write;

use std::cmp::Reverse;
use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use jiff::Timestamp;

use crate::coach::Progress;
use crate::game::{Game, LeftGame, Records, SaveKey, SavedGame};
pub use change::{Change, GameEdit, News, Revision};
use folder::Folder;
use games::GameFile;
use helped::HelpedFile;
use left::{Entry, LeftFile};
use practice::PracticeFile;
use records::RecordsFile;
pub use settings::Settings;
use settings::SettingsFile;

/// The data folder. Reading is here, and writing is in `write.rs`.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    unwritten: Vec<Change>,
}

impl Store {
    /// Uses `HANOI_DATA_DIR`, or else the platform's data folder. Touches nothing yet.
    pub fn from_environment() -> Self {
        let chosen = std::env::var_os("HANOI_DATA_DIR").filter(|path| !path.is_empty());
        let platform = || choose_native_strategy().ok().map(|base| base.data_dir().join("hanoi"));
        Self::at(chosen.map(PathBuf::from).or_else(platform))
    }

    pub fn at(path: Option<PathBuf>) -> Self {
        Self { folder: Folder::new(path), unwritten: Vec::new() }
    }

    /// Another store on the same folder, for another thread.
    pub fn reopened(&self) -> Self {
        Self::at(self.folder.path.clone())
    }

    pub fn settings(&mut self) -> Settings {
        self.folder.load(&SettingsFile).unwrap_or_default()
    }

    pub fn records(&mut self) -> Records {
        Records::new(self.folder.load(&RecordsFile).unwrap_or_default())
    }

    pub fn progress(&mut self) -> Progress {
        let mut progress = Progress::default();
        for milestone in self.folder.load(&PracticeFile).unwrap_or_default() {
            progress.add(&milestone);
        }
        progress
    }

    /// The unfinished game under `key`.
    pub fn game(&mut self, key: SaveKey) -> Option<SavedGame> {
        let mut saved = self.folder.load(&GameFile(key)).filter(SavedGame::is_worth_keeping)?;
        self.mark_helped(saved.games_mut());
        Some(saved)
    }

    /// The keys that have a file, with when it was written, latest first.
    pub fn game_files(&self) -> Vec<(SaveKey, Timestamp)> {
        let files = self.folder.list(games::FOLDER);
        let mut keys: Vec<_> =
            files.filter_map(|(name, date)| Some((games::key_of(&name)?, date))).collect();
        keys.retain(|(key, _)| !key.puzzle.is_solved());
        keys.sort_by_key(|&(_, date)| Reverse(date));
        keys
    }

    /// Every attempt that was left, oldest first. That includes a restarted one still in its game's
    /// file, unless the restart is taken back.
    pub fn left(&mut self) -> Vec<LeftGame> {
        let mut entries = self.folder.load(&LeftFile).unwrap_or_default();
        for (key, date) in self.game_files() {
            let restarted = self.folder.load(&GameFile(key)).and_then(|saved| saved.before_restart);
            entries.extend(restarted.map(|game| Entry::Left(LeftGame { game, date })));
        }
        let mut left = left::still_left(entries);
        self.mark_helped(left.iter_mut().map(|left| &mut left.game));
        left.sort_by_key(|left| left.date);
        left
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.folder.news)
    }

    fn mark_helped<'a>(&mut self, games: impl Iterator<Item = &'a mut Game>) {
        let helped = self.folder.load(&HelpedFile).unwrap_or_default();
        games.filter(|game| helped.contains(&game.tally().attempt)).for_each(Game::mark_assisted);
    }
}

#[cfg(test)]
mod tests;
