//! Writing changes, in an order that loses nothing if it stops anywhere.

use super::folder::Fault;
use super::games::GameFile;
use super::helped::HelpedFile;
use super::left::{Entry, LeftFile};
use super::merge::{Merge, merge};
use super::practice::PracticeFile;
use super::records::RecordsFile;
use super::settings::SettingsFile;
use super::{Change, GameEdit, News, Settings, Store};
use crate::game::{AttemptId, Game, LeftGame, Record};
use crate::words::printable;

impl Store {
    /// Writes `changes`, and any that failed before.
    pub fn save(&mut self, changes: Vec<Change>) {
        changes.into_iter().for_each(|change| self.queue(change));
        let news = match self.write_queue() {
            Ok(()) => News::AllSaved,
            Err(Fault::Newer(title)) => {
                News::NotSaving(format!("{} is from a newer version", title.to_lowercase()))
            }
            Err(Fault::Io(error)) => {
                News::NotSaving(printable(&format!("cannot write to {}: {error}", self.folder)))
            }
        };
        self.folder.news.push(news);
    }

    pub fn is_behind(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// Edits to one game become one, so that the queue stays short while saving fails.
    fn queue(&mut self, mut change: Change) {
        self.unwritten.retain(|earlier| match (earlier, &mut change) {
            (Change::Game(earlier), Change::Game(edit)) if earlier.key == edit.key => {
                edit.before = earlier.before.clone();
                false
            }
            (Change::LastPlayed(_), Change::LastPlayed(_)) => false,
            _ => true,
        });
        self.unwritten.push(change);
    }

    /// One file's fault does not hold the others up. Returns the first.
    fn write_queue(&mut self) -> Result<(), Fault> {
        if !self.is_behind() {
            return Ok(());
        }
        let _lock = self.folder.lock()?;
        let mut outcome = Ok(());
        for change in std::mem::take(&mut self.unwritten) {
            if self.has_to_wait(&change) {
                self.unwritten.push(change);
            } else if let Err(fault) = self.write(&change) {
                self.unwritten.push(change);
                outcome = outcome.and(Err(fault));
            }
        }
        outcome
    }

    fn has_to_wait(&self, change: &Change) -> bool {
        let Change::Game(edit) = change else { return false };
        self.unwritten.iter().any(|failed| failed.must_precede(edit.key))
    }

    fn write(&mut self, change: &Change) -> Result<(), Fault> {
        match change {
            Change::Game(edit) => self.write_game(edit),
            Change::Won(record, attempt) => self.write_win(*record, *attempt),
            Change::Left(left) => self.folder.append(&LeftFile, &vec![Entry::Left(left.clone())]),
            Change::Helped(attempt) => self.folder.append(&HelpedFile, &vec![*attempt]),
            Change::Milestone(milestone) => {
                self.folder.append(&PracticeFile, &vec![milestone.clone()])
            }
            Change::Theme(name) => {
                self.edit_settings(|settings| settings.theme = Some(name.clone()))
            }
            Change::LastPlayed(key) => self.edit_settings(|settings| settings.last = Some(*key)),
        }
    }

    fn write_game(&mut self, edit: &GameEdit) -> Result<(), Fault> {
        let file = GameFile(edit.key);
        let on_disk = self.folder.load_locked(&file)?;
        let Merge { replaces_file, displaced, resumed } = merge(edit, on_disk.as_ref());

        for game in displaced {
            let left = LeftGame { game: Game::clone(game), date: edit.date };
            self.folder.append(&LeftFile, &vec![Entry::Left(left)])?;
        }
        if replaces_file && edit.after.is_worth_keeping() {
            self.folder.replace(&file, &edit.after)?;
        } else if replaces_file && on_disk.is_some() {
            self.folder.remove(&file)?;
        }
        for game in resumed {
            self.folder.append(&LeftFile, &vec![Entry::Resumed(LeftGame::id_of(game))])?;
        }
        self.folder.news.push(News::GameSaved(edit.key, edit.revision));
        Ok(())
    }

    fn write_win(&mut self, mut record: Record, attempt: AttemptId) -> Result<(), Fault> {
        let helped = self.folder.load_locked(&HelpedFile)?.unwrap_or_default();
        if !record.assisted && helped.contains(&attempt) {
            record.assisted = true;
            self.folder.news.push(News::HelpedElsewhere(record.id));
        }
        self.folder.append(&RecordsFile, &vec![record])
    }

    fn edit_settings(&mut self, edit: impl FnOnce(&mut Settings)) -> Result<(), Fault> {
        let before = self.folder.load_locked(&SettingsFile)?.unwrap_or_default();
        let mut after = before.clone();
        edit(&mut after);
        if after != before {
            self.folder.replace(&SettingsFile, &after)?;
        }
        Ok(())
    }
}
