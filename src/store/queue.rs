//! Writing changes. One that fails waits for the next save.

use jiff::civil::Date;

use super::disk::Fault;
use super::files::{MovesFile, ProgressFile, RushFile, SettingsFile};
use super::{Change, News, Setting, Store};
use crate::game::{Dailies, Game};
use crate::words::printable;

impl Store {
    /// Writes `changes`, and any that failed before.
    pub fn save(&mut self, changes: Vec<Change>) {
        for change in changes {
            self.unwritten.retain(|earlier| !change.replaces(earlier));
            self.unwritten.push(change);
        }
        let reason = self.write_queue().err().map(|fault| match (fault, &self.folder.path) {
            (Fault::Newer(title), _) => format!("{} is from a newer version", title.to_lowercase()),
            (Fault::Unreadable(_, error) | Fault::Unwritable(error), Some(path)) => {
                printable(&format!("cannot write to {}: {error}", path.display()))
            }
            (fault, None) => format!("cannot write to a home folder: {fault}"),
        });
        self.folder.news.push(reason.map_or(News::AllSaved, News::NotSaving));
    }

    pub fn is_behind(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// Writes the queued changes, and returns the first fault. A change that fails stays queued,
    /// and holds up only later changes to attempts at the same puzzle.
    fn write_queue(&mut self) -> Result<(), Fault> {
        if !self.is_behind() {
            return Ok(());
        }
        self.folder.lock()?;
        let mut outcome = Ok(());
        for change in std::mem::take(&mut self.unwritten) {
            if self.unwritten.iter().any(|failed| failed.must_precede(&change)) {
                self.unwritten.push(change);
            } else if let Err(fault) = self.write(&change) {
                self.unwritten.push(change);
                outcome = outcome.and(Err(fault));
            }
        }
        self.folder.unlock();
        outcome
    }

    fn write(&mut self, change: &Change) -> Result<(), Fault> {
        match change.clone() {
            Change::Played { key, saved, date } => self.write_played(key, *saved, date),
            Change::Marked(game) => self.write_in_place(game),
            Change::Won { game, date } => self.write_win(game, date),
            Change::Left { game, date, given_up } => self.write_left(game, date, given_up),
            Change::Deleted(entry) => self.delete(entry),
            Change::Daily(date, game) => self.write_daily(date, game),
            Change::Rush(record) => self.folder.append(&RushFile, record),
            Change::Milestone(milestone) => {
                self.folder.append(&ProgressFile::of(&milestone), milestone)
            }
            Change::Setting(setting) => self.write_setting(setting),
        }
    }

    fn write_daily(&mut self, date: Date, game: Game) -> Result<(), Fault> {
        let file = MovesFile::Daily(date);
        let mut stored =
            Dailies(self.folder.read(&file)?.map(|it| (date, it)).into_iter().collect());
        let merged = stored.merge(date, game.clone());
        self.folder.replace(&file, merged)?;
        if *merged != game {
            self.folder.news.push(News::Daily(date, merged.clone()));
        }
        Ok(())
    }

    fn write_setting(&mut self, setting: Setting) -> Result<(), Fault> {
        let file = setting.file();
        if matches!((&setting, file), (Setting::LastPlayed(_), SettingsFile::General)) {
            self.folder.retain(&SettingsFile::OtherRules, |other| !setting.replaces(other))?;
        }
        let mut settings = self.folder.read(&file)?.unwrap_or_default();
        match settings.iter_mut().rfind(|earlier| setting.replaces(earlier)) {
            Some(earlier) if *earlier == setting => return Ok(()),
            Some(earlier) => *earlier = setting,
            None => settings.push(setting),
        }
        self.folder.replace(&file, &settings)
    }
}
