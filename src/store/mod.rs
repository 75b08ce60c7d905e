//! Saved games, records, practice and settings, as plain files that survive faults.
//!
//! Nothing here fails towards the caller. Trouble becomes [`News`] for the player, and a change
//! that could not be written waits for the next save.

mod attempt;
mod change;
mod daily;
mod disk;
mod folder;
mod format;
mod games;
mod helped;
mod history;
mod left;
mod merge;
mod practice;
mod records;
mod reminder;
mod replays;
mod rush;
mod settings;
mod watch;
mod write;

use std::cmp::Reverse;
use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use jiff::Timestamp;
use jiff::civil::Date;

use crate::coach::Progress;
use crate::game::{AttemptId, Dailies, Game, Records, RushRecord, SaveKey, SavedGame};
pub use change::{Change, GameEdit, News, Revision};
use daily::DailyFile;
use folder::Folder;
use games::GameFile;
use helped::HelpedFile;
use practice::PracticeFile;
use records::RecordsFile;
use reminder::ReminderFile;
use rush::RushFile;
pub use settings::Settings;
use settings::SettingsFile;
use watch::WatchFile;

/// The data folder. Reading is here and in `history.rs`, and writing is in `write.rs`.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    unwritten: Vec<Change>,
}

/// What the player had achieved before this launch.
#[derive(Debug, Default)]
pub struct Past {
    pub records: Records,
    pub progress: Progress,
    pub dailies: Dailies,
    pub rushes: Vec<RushRecord>,
    pub reminded: Option<Date>,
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

    /// The name of the explanation that Watch last showed.
    pub fn explanation(&mut self) -> Option<String> {
        self.folder.load(&WatchFile).flatten()
    }

    pub fn past(&mut self) -> Past {
        Past {
            records: self.records(),
            progress: self.progress(),
            dailies: self.dailies(),
            rushes: self.rushes(),
            reminded: self.folder.load(&ReminderFile).flatten(),
        }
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

    pub fn dailies(&mut self) -> Dailies {
        let files = self.folder.list(daily::FOLDER);
        let dates: Vec<Date> = files.filter_map(|(name, _)| daily::date_of(&name)).collect();
        let first_try = |date| Some((date, self.folder.load(&DailyFile(date))?));
        Dailies(dates.into_iter().filter_map(first_try).collect())
    }

    pub fn rushes(&mut self) -> Vec<RushRecord> {
        self.folder.load(&RushFile).unwrap_or_default()
    }

    /// The unfinished game under `key`.
    pub fn game(&mut self, key: SaveKey) -> Option<SavedGame> {
        let mut saved = self.folder.load(&GameFile(key)).filter(SavedGame::is_worth_keeping)?;
        saved.games_mut().for_each(|game| self.mark_helped(game));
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

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.folder.news)
    }

    fn mark_helped(&mut self, game: &mut Game) {
        let attempt = game.tally().attempt;
        // Decoding is slow, and is needed only to report a file that cannot be searched.
        let searched = self.folder.mentions(&HelpedFile, &attempt.to_string());
        if searched.unwrap_or_else(|_| self.helped().contains(&attempt)) {
            game.mark_assisted();
        }
    }

    fn helped(&mut self) -> Vec<AttemptId> {
        self.folder.load(&HelpedFile).unwrap_or_default()
    }
}

#[cfg(test)]
mod tests;
