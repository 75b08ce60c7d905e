//! What the player has to be told about saved data, the keyboard or the time zone.

use std::collections::{HashSet, VecDeque};
use std::time::Duration;

use itertools::Itertools;

use crate::keys::Key;
use crate::store::Status;

/// How long a notice must be on screen before a key can dismiss it.
const READING_TIME: Duration = Duration::from_secs(4);

#[derive(Debug, Default)]
pub struct Notices {
    /// A queue of notices, of which the first is on screen.
    pub waiting: VecDeque<String>,
    /// The notice that says why saving is failing. `None` while saving works.
    pub not_saving: Option<String>,
    shown_for: Duration,
    told: HashSet<String>,
}

impl Notices {
    pub(super) fn report(&mut self, status: &Status) {
        // Join the store's notices, so that a report of a damaged file appears together with its
        // remedy. The store may repeat a notice at every read, so show each only once.
        let notice = status.notices.iter().unique().join(" ");
        if !notice.is_empty() && self.told.insert(notice.clone()) {
            self.waiting.push_back(notice);
        }
        match &status.failure {
            Some(reason) => self.saving_failed(reason),
            None => self.saving_works(),
        }
    }

    pub(super) fn warn_of_layout(&mut self) {
        let notice = format!(
            "Letter keys need a Latin keyboard layout. Digits, arrows and the mouse work, and {} quits.",
            Key::INTERRUPT
        );
        if !self.waiting.contains(&notice) {
            self.waiting.push_back(notice);
        }
    }

    fn saving_failed(&mut self, reason: &str) {
        if self.not_saving.is_none() {
            let notice = format!("Hanoi is not saving: {reason}.");
            self.waiting.push_back(notice.clone());
            self.not_saving = Some(notice);
        }
    }

    fn saving_works(&mut self) {
        if let Some(outdated) = self.not_saving.take() {
            if self.waiting.front() == Some(&outdated) {
                self.shown_for = Duration::ZERO;
            }
            self.waiting.retain(|notice| *notice != outdated);
        }
    }

    pub(super) fn pass_time(&mut self, time: Duration) {
        if !self.waiting.is_empty() {
            self.shown_for += time;
        }
    }

    pub(super) fn dismiss_if_read(&mut self) {
        if self.shown_for >= READING_TIME {
            self.waiting.pop_front();
            self.shown_for = Duration::ZERO;
        }
    }

    /// Empties the queue, for plain mode, which says every notice at once.
    pub fn take(&mut self) -> VecDeque<String> {
        self.shown_for = Duration::ZERO;
        std::mem::take(&mut self.waiting)
    }

    /// What to print on exit: notices that were never shown, and a warning if play went unsaved.
    pub fn last_words(&self) -> Vec<String> {
        let is_other = |notice: &&String| Some(*notice) != self.not_saving.as_ref();
        let unseen = self.waiting.iter().skip((!self.shown_for.is_zero()).into()).filter(is_other);
        let loss =
            self.not_saving.iter().map(|why| format!("{why} Your latest play is not saved."));
        unseen.cloned().chain(loss).collect()
    }
}
