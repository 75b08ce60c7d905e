//! Saved games, records, practice and settings, as plain files that survive faults.
//!
//! Nothing here fails towards the caller. Trouble becomes a notice for the player, told once, and
//! a change that could not be written waits for the next save.

mod folder;
mod format;
mod games;
mod practice;
mod records;
mod settings;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use etcetera::base_strategy::{BaseStrategy, choose_native_strategy};

use crate::coach::{Milestone, Progress};
use crate::game::{Record, Records, SavedGame, Slot};
use crate::words::printable;
use folder::{Fault, Fingerprint, Folder};
use games::GameFile;
use practice::PracticeFile;
use records::RecordsFile;
pub use settings::Settings;
use settings::SettingsFile;

/// Something to keep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Change {
    /// A game that is no longer worth keeping clears its slot.
    Game(Slot, Box<SavedGame>, Edit),
    Record(Record),
    Milestone(Milestone),
    Theme(String),
    LastPlayed(Slot),
}

/// What has happened to a game since it was last saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Edit {
    /// Only time has passed, which is no reason to replace another window's moves.
    Clock,
    Play,
}

/// The data folder, as one process sees it.
#[derive(Debug)]
pub struct Store {
    folder: Folder,
    /// Each game file as this process last saw it, to notice another's writes.
    seen: HashMap<Slot, Fingerprint>,
    unwritten: Vec<Change>,
    told: HashSet<String>,
    said_not_saving: bool,
}

impl Store {
    /// Uses `HANOI_DATA_DIR`, or else the platform's data folder. Touches nothing yet.
    pub fn from_environment() -> Self {
        let chosen = std::env::var_os("HANOI_DATA_DIR").filter(|path| !path.is_empty());
        let platform = || choose_native_strategy().ok().map(|base| base.data_dir().join("hanoi"));
        Self::at(chosen.map(PathBuf::from).or_else(platform))
    }

    pub fn at(path: Option<PathBuf>) -> Self {
        Self {
            folder: Folder::new(path),
            seen: HashMap::new(),
            unwritten: Vec::new(),
            told: HashSet::new(),
            said_not_saving: false,
        }
    }

    pub fn settings(&mut self) -> Settings {
        self.folder.load(&SettingsFile).map(|file| file.value).unwrap_or_default()
    }

    pub fn records(&mut self) -> Records {
        Records::new(self.folder.load(&RecordsFile).map(|file| file.value).unwrap_or_default())
    }

    pub fn progress(&mut self) -> Progress {
        let mut progress = Progress::default();
        for milestone in self.folder.load(&PracticeFile).iter().flat_map(|file| &file.value) {
            progress.add(milestone);
        }
        progress
    }

    /// The unfinished game in `slot`, or a fresh one.
    pub fn game(&mut self, slot: Slot) -> SavedGame {
        let saved = self.folder.load(&GameFile(slot)).map(|file| {
            self.seen.insert(slot, file.fingerprint);
            file.value
        });
        saved.filter(SavedGame::is_worth_keeping).unwrap_or_else(|| SavedGame::fresh(slot.puzzle))
    }

    /// The slots that hold a game, latest first: `last`, and then by the age of their files.
    pub fn unfinished(&self, last: Option<Slot>) -> Vec<Slot> {
        let files = self.folder.list(games::FOLDER);
        let mut slots: Vec<_> =
            files.filter_map(|(name, time)| Some((GameFile::named(&name)?.0, time))).collect();
        slots.sort_by_key(|&(slot, time)| Reverse((Some(slot) == last, time)));
        slots.into_iter().map(|(slot, _)| slot).filter(|slot| !slot.puzzle.is_solved()).collect()
    }

    /// Writes `changes`, and any that failed before.
    pub fn save(&mut self, changes: Vec<Change>) {
        let mut queue = std::mem::take(&mut self.unwritten);
        for mut change in changes {
            if let Change::Game(slot, _, edit) = &mut change {
                queue.retain(|earlier| match earlier {
                    Change::Game(same, _, earlier_edit) if same == slot => {
                        *edit = (*edit).max(*earlier_edit);
                        false
                    }
                    _ => true,
                });
            }
            queue.push(change);
        }
        if queue.is_empty() {
            return;
        }
        let _lock = match self.folder.lock() {
            Ok(lock) => lock,
            Err(error) => return self.put_off(queue, &error),
        };
        for change in queue {
            // A finished game's file stays until its record is safe.
            let waits = matches!(&change, Change::Game(_, saved, _) if saved.game.is_solved())
                && self.unwritten.iter().any(|change| matches!(change, Change::Record(_)));
            if waits {
                self.unwritten.push(change);
            } else if let Err(Fault::Io(error)) = self.write(&change) {
                self.put_off(vec![change], &error);
            }
        }
    }

    /// What the player has not been told yet.
    pub fn take_notices(&mut self) -> Vec<String> {
        let notices = std::mem::take(&mut self.folder.notices).into_iter();
        notices
            .map(|notice| printable(&notice))
            .filter(|new| self.told.insert(new.clone()))
            .collect()
    }

    fn put_off(&mut self, changes: Vec<Change>, error: &std::io::Error) {
        self.unwritten.extend(changes);
        if !std::mem::replace(&mut self.said_not_saving, true) {
            let notice =
                format!("Hanoi is not saving: cannot write to {} ({}).", self.folder, error.kind());
            self.folder.notices.push(notice);
        }
    }

    fn write(&mut self, change: &Change) -> Result<(), Fault> {
        match change {
            Change::Game(slot, saved, edit) => self.write_game(*slot, saved, *edit),
            Change::Record(record) => self.folder.append(&RecordsFile, &vec![*record]),
            Change::Milestone(milestone) => {
                self.folder.append(&PracticeFile, &vec![milestone.clone()])
            }
            Change::Theme(name) => {
                self.edit_settings(|settings| settings.theme = Some(name.clone()))
            }
            Change::LastPlayed(slot) => self.edit_settings(|settings| settings.last = Some(*slot)),
        }
    }

    fn write_game(&mut self, slot: Slot, saved: &SavedGame, edit: Edit) -> Result<(), Fault> {
        let file = GameFile(slot);
        let on_disk = self.folder.load_locked(&file)?.map(|file| file.fingerprint);
        let is_ours = on_disk == self.seen.get(&slot).copied();
        if saved.is_worth_keeping() && (is_ours || edit == Edit::Play) {
            self.seen.insert(slot, self.folder.replace(&file, saved)?);
        } else if is_ours && on_disk.is_some() {
            self.folder.remove(&file)?;
            self.seen.remove(&slot);
        }
        Ok(())
    }

    fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) -> Result<(), Fault> {
        let before =
            self.folder.load_locked(&SettingsFile)?.map(|file| file.value).unwrap_or_default();
        let mut after = before.clone();
        edit(&mut after);
        if after != before {
            self.folder.replace(&SettingsFile, &after)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests;
