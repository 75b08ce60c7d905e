use std::time::Duration;

use fastrand::Rng;
use jiff::Timestamp;

use super::scene::Animation;
use super::{Action, Offer, Opening, Scope};
use crate::coach::{Milestone, Progress};
use crate::game::Records;
use crate::store::Change;

/// A tab or an overlay. Only the one in front gets actions and time.
pub(super) trait Screen {
    /// The groups of keys that are live, nearest first.
    fn scopes(&self) -> &'static [Scope];

    /// The keys for the footer, most useful first.
    fn offers(&self) -> Vec<Offer>;

    fn act(&mut self, action: Action, profile: &mut Profile);

    fn pass_time(&mut self, _time: Duration) {}

    /// How long until [`pass_time`](Self::pass_time) has something new to show.
    fn next_change(&self) -> Option<Duration> {
        None
    }

    fn animation(&mut self) -> Option<&mut Animation> {
        None
    }

    /// Whether time goes on passing while another window has the focus.
    fn runs_unattended(&self) -> bool {
        false
    }
}

/// Something for the event loop to do.
#[derive(Debug, PartialEq, Eq)]
pub enum Effect {
    Save(Vec<Change>),
    /// Read this game, and answer before any other input.
    Load(Opening),
    Suspend,
    Quit,
}

/// What the screens share: the player's history, and an outbox.
#[derive(Debug)]
pub struct Profile {
    pub records: Records,
    pub progress: Progress,
    pub(super) rng: Rng,
    pub(super) date: Timestamp,
    pub(super) changes: Vec<Change>,
    pub(super) effects: Vec<Effect>,
}

impl Profile {
    pub fn new(seed: u64) -> Self {
        let (records, progress) = Default::default();
        let (rng, date) = (Rng::with_seed(seed), Timestamp::UNIX_EPOCH);
        Self { records, progress, rng, date, changes: Vec::new(), effects: Vec::new() }
    }

    /// Queues `change` for the next save.
    pub fn keep(&mut self, change: Change) {
        self.changes.push(change);
    }

    pub(super) fn learn(&mut self, milestone: Milestone) {
        self.progress.add(&milestone);
        self.keep(Change::Milestone(milestone));
    }
}
