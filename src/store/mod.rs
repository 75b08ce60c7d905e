//! Saved games, records, practice and settings, as plain files that survive faults.
//!
//! Nothing here fails towards the caller. Trouble becomes [`News`] for the player, and a change
//! that could not be written waits for the next save.

mod attempts;
mod change;
mod disk;
mod files;
mod queue;

use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;

use crate::coach::Progress;
use crate::game::{Dailies, Records, RushRecord, SaveKey};
pub use change::{Change, Found, News, Query};
use disk::Folder;
#[cfg(test)]
pub use disk::WRITES_BEFORE_CRASH;
pub use files::Setting;
use files::{Family, LeftFile, MovesFile, ProgressFile, RecordsFile, RushFile, SettingsFile};

/// The data folder.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    unwritten: Vec<Change>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Settings {
    pub theme: Option<String>,
    pub last_played: Option<SaveKey>,
    pub explanation: Option<String>,
    pub reminded: Option<Date>,
}

/// What the player had achieved before this launch.
#[derive(Debug, Default)]
pub struct Past {
    pub records: Records,
    pub progress: Progress,
    pub dailies: Dailies,
    pub rushes: Vec<RushRecord>,
}

impl Settings {
    pub fn set(&mut self, setting: Setting) {
        match setting {
            Setting::Theme(name) => self.theme = Some(name),
            Setting::LastPlayed(key) => self.last_played = Some(key),
            Setting::Explanation(name) => self.explanation = Some(name),
            Setting::Reminded(date) => self.reminded = Some(date),
        }
    }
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

    pub fn answer(&mut self, query: Query) -> Option<News> {
        Some(match query {
            Query::Game(key) => News::Game(key, self.game(key).map(Box::new)),
            Query::Unsolved => News::Unsolved(self.unsolved()),
            Query::Replay(win) => News::Replay(self.replay(&win)?),
            Query::Find(id) => News::Found(id, self.find(id).map(Box::new)),
        })
    }

    pub fn settings(&mut self) -> Settings {
        let mut settings = Settings::default();
        let files = [
            SettingsFile::General,
            SettingsFile::Watch,
            SettingsFile::Reminder,
            SettingsFile::OtherRules,
        ];
        files
            .iter()
            .filter_map(|it| self.folder.load(it))
            .flatten()
            .for_each(|it| settings.set(it));
        settings
    }

    pub fn past(&mut self) -> Past {
        Past {
            records: self.records(),
            progress: self.progress(),
            dailies: self.dailies(),
            rushes: self.rushes(),
        }
    }

    pub fn records(&mut self) -> Records {
        let left = Family::ALL.map(|family| {
            let lines = self.folder.load(&LeftFile(family)).into_iter().flatten();
            lines.filter_map(|line| line.attempt()?.record()).collect()
        });
        let wins =
            Family::ALL.map(|family| self.folder.load(&RecordsFile(family)).unwrap_or_default());
        Records::new(in_turn(wins, |win| win.date), in_turn(left, |left| left.record.date))
    }

    pub fn progress(&mut self) -> Progress {
        let mut progress = Progress::default();
        let milestones =
            ProgressFile::ALL.iter().filter_map(|file| self.folder.load(file)).flatten();
        milestones.for_each(|milestone| progress.add(&milestone));
        progress
    }

    pub fn dailies(&mut self) -> Dailies {
        let date_in = |(name, _): (String, _)| name.strip_suffix(".jsonl")?.parse().ok();
        let dates: Vec<Date> = self.folder.list("daily").filter_map(date_in).collect();
        let first_try = |date| Some((date, self.folder.load(&MovesFile::Daily(date))?));
        Dailies(dates.into_iter().filter_map(first_try).collect())
    }

    pub fn rushes(&mut self) -> Vec<RushRecord> {
        self.folder.load(&RushFile).unwrap_or_default()
    }

    /// What has happened since this was last called.
    pub fn take_news(&mut self) -> Vec<News> {
        std::mem::take(&mut self.folder.news)
    }
}

/// The lines of both families by date, with each file's own order kept.
fn in_turn<T>([classic, other]: [Vec<T>; 2], date: fn(&T) -> Timestamp) -> Vec<T> {
    // Most players have only classic games, so avoid copying a long history for nothing.
    if other.is_empty() {
        return classic;
    }
    classic.into_iter().merge_by(other, |one, next| date(one) <= date(next)).collect()
}

#[cfg(test)]
mod tests;
