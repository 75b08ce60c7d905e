//! Writing changes, in an order that loses nothing if it stops anywhere.

use std::io;

use super::daily::DailyFile;
use super::folder::Fault;
use super::games::GameFile;
use super::helped::HelpedFile;
use super::left::{self, LeftFile};
use super::merge::{Merge, merge};
use super::practice::PracticeFile;
use super::records::RecordsFile;
use super::reminder::ReminderFile;
use super::replays::ReplayFile;
use super::rush::RushFile;
use super::settings::SettingsFile;
use super::watch::WatchFile;
use super::{Change, GameEdit, News, Settings, Store};
use crate::game::{
    AttemptId, DailyEdit, Ending, Entry, Game, LeftGame, Record, SaveKey, SavedGame,
};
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
                edit.taken_up.extend_from_slice(&earlier.taken_up);
                false
            }
            (Change::Daily(earlier), Change::Daily(edit)) if earlier.date == edit.date => {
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
            if self.unwritten.iter().any(|failed| failed.must_precede(&change)) {
                self.unwritten.push(change);
            } else if let Err(fault) = self.write(&change) {
                self.unwritten.push(change);
                outcome = outcome.and(Err(fault));
            }
        }
        outcome
    }

    fn write(&mut self, change: &Change) -> Result<(), Fault> {
        match change {
            Change::Game(edit) => self.write_game(edit),
            Change::Won(record, attempt) => self.write_win(*record, *attempt),
            Change::Replay(id, game) => {
                self.folder.overwrite(&ReplayFile { id: *id, puzzle: game.puzzle() }, game)
            }
            Change::Left(left) => self.write_left(left),
            Change::Delete(entry) => self.delete(entry),
            Change::Helped(attempt) => self.folder.append(&HelpedFile, &vec![*attempt]),
            Change::Milestone(milestone) => {
                self.folder.append(&PracticeFile, &vec![milestone.clone()])
            }
            Change::Daily(edit) => self.write_daily(edit),
            Change::Rush(record) => self.folder.append(&RushFile, &vec![*record]),
            Change::Reminded(date) => self.folder.overwrite(&ReminderFile, &Some(*date)),
            Change::Theme(name) => {
                self.edit_settings(|settings| settings.theme = Some(name.clone()))
            }
            Change::Explanation(name) => self.folder.overwrite(&WatchFile, &Some(name.clone())),
            Change::LastPlayed(key) => self.edit_settings(|settings| settings.last = Some(*key)),
        }
    }

    fn write_game(&mut self, edit: &GameEdit) -> Result<(), Fault> {
        let file = GameFile(edit.key);
        let on_disk = self.folder.load_locked(&file)?;
        let Merge { replaces_file, displaced, resumed } = merge(edit, on_disk.as_ref());

        for game in displaced {
            self.write_left(&LeftGame { game: Game::clone(game), date: edit.date })?;
        }
        if replaces_file {
            self.replace_game(edit.key, &edit.after)?;
        }
        for game in resumed {
            let id = game.unsolved_id();
            self.folder.append(&LeftFile, &vec![left::Line::Resumed(id)])?;
            self.folder.remove(&ReplayFile { id, puzzle: game.puzzle() })?;
        }
        self.folder.news.push(News::GameSaved(edit.key, edit.revision));
        Ok(())
    }

    fn replace_game(&self, key: SaveKey, saved: &SavedGame) -> io::Result<()> {
        let file = GameFile(key);
        if saved.is_worth_keeping() {
            self.folder.replace(&file, saved)
        } else {
            self.folder.remove(&file)
        }
    }

    fn write_left(&mut self, left: &LeftGame) -> Result<(), Fault> {
        let file = ReplayFile { id: left.game.unsolved_id(), puzzle: left.game.puzzle() };
        self.folder.overwrite(&file, &left.game)?;
        self.folder.append(&LeftFile, &vec![left::Line::left(left)])
    }

    /// The moves go last, so that no game is listed without them.
    fn delete(&mut self, entry: &Entry) -> Result<(), Fault> {
        let Record { id, puzzle, .. } = entry.record;
        if entry.ending == Ending::Won {
            self.folder.retain(&RecordsFile, |record| record.id != id)?;
        } else {
            self.folder.retain(&LeftFile, |line| line.id() != Some(id))?;
            for key in SaveKey::both(puzzle) {
                let saved = self.folder.load_locked(&GameFile(key))?;
                if let Some(mut saved) = saved
                    && saved.delete(id)
                {
                    self.replace_game(key, &saved)?;
                }
            }
        }
        Ok(self.folder.remove(&ReplayFile { id, puzzle })?)
    }

    fn write_win(&mut self, mut record: Record, attempt: AttemptId) -> Result<(), Fault> {
        if !record.assisted && self.folder.mentions(&HelpedFile, &attempt.to_string())? {
            record.assisted = true;
            self.folder.news.push(News::HelpedElsewhere(record.id));
        }
        self.folder.append(&RecordsFile, &vec![record])
    }

    fn write_daily(&mut self, edit: &DailyEdit) -> Result<(), Fault> {
        let date = edit.date;
        let file = DailyFile(edit.date);
        let on_disk = self.folder.load_locked(&file)?;
        let merged = edit.applied_to(on_disk.as_ref().unwrap_or(&edit.before));
        self.folder.replace(&file, &merged)?;
        if merged != edit.after {
            let correction = DailyEdit { date, before: edit.after.clone(), after: merged };
            self.folder.news.push(News::DailyElsewhere(Box::new(correction)));
        }
        Ok(())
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
