//! A won game, to step through and to retry where it went wrong.

use super::exercise::Exercise;
use super::scene::{Animation, Scene};
use super::{Action, Offer};
use crate::coach::{Demand, Mistake, mistakes};
use crate::game::{Game, Record, Recording};

#[derive(Debug)]
pub struct Review {
    pub record: Record,
    pub merit: Merit,
    pub recording: Recording,
    pub mistakes: Vec<Mistake>,
    pub selected: usize,
    /// The board shows the game after this many moves.
    pub shown: usize,
    pub retry: Option<Exercise>,
    pub(super) animation: Animation,
}

/// What a win means for the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Ordinary,
    FirstBest,
    NewBest,
    /// An earlier win of this game was undone, and stays on record.
    WonBefore,
}

impl Review {
    pub(super) fn new(game: &Game, record: Record, merit: Merit, animation: Animation) -> Self {
        let recording = Recording::new(game.puzzle(), game.moves().to_vec());
        let (mistakes, shown) = (mistakes(&recording), game.moves().len());
        Self { record, merit, recording, mistakes, selected: 0, shown, retry: None, animation }
    }

    pub fn scene(&self) -> Scene {
        let position = self.recording.position_after(self.shown);
        Scene {
            flight: self.animation.flight(),
            ..Scene::still(position, self.record.puzzle.goal())
        }
    }

    pub(super) fn offers(&self) -> Vec<Offer> {
        if let Some(retry) = &self.retry {
            let has_more = self.selected + 1 < self.mistakes.len();
            return retry.offers(if has_more { "next mistake" } else { "done" });
        }
        let next =
            self.record.puzzle.disk_count().more().map(|disks| format!("next: {disks} disks"));
        Offer::those_that_apply([
            (next.is_some(), Action::Next, next.as_deref().unwrap_or_default()),
            (!self.mistakes.is_empty(), Action::Confirm, "retry"),
            (true, Action::Left, "step"),
            (self.mistakes.len() > 1, Action::Up, "mistakes"),
            (true, Action::Restart, "again"),
            (true, Action::Autoplay, "autoplay"),
        ])
    }

    pub(super) fn act(&mut self, action: Action) {
        if let Some(retry) = &mut self.retry {
            if retry.wants_to_go_on(action) {
                self.retry = None;
                if self.selected + 1 < self.mistakes.len() {
                    self.select(self.selected + 1);
                    self.act(Action::Confirm);
                }
            } else if retry.wants_to_leave(action) {
                self.retry = None;
            } else {
                retry.act(action);
            }
            return;
        }
        let length = self.recording.moves().len();
        match action {
            Action::Left => self.show(self.shown.saturating_sub(1)),
            Action::Right => self.show(length.min(self.shown + 1)),
            Action::Start => self.show(0),
            Action::End => self.show(length),
            Action::Scrub { at, of } => {
                self.show(length * usize::from(at) / usize::from(of.max(1)))
            }
            Action::Up => self.select(self.selected.saturating_sub(1)),
            Action::Down => self.select(self.selected + 1),
            Action::Choose(index) => self.select(index),
            Action::Confirm => {
                let puzzle = self.mistakes.get(self.selected).map(|it| it.puzzle(&self.recording));
                self.retry = puzzle.map(|puzzle| Exercise::new(puzzle, Demand::BestMove));
            }
            _ => {}
        }
    }

    fn select(&mut self, index: usize) {
        if let Some(mistake) = self.mistakes.get(index) {
            self.show(mistake.moves.start);
        }
    }

    fn show(&mut self, made: usize) {
        let moves = self.recording.moves();
        self.animation.carry(match made {
            _ if made == self.shown + 1 => Some(moves[self.shown]),
            _ if made + 1 == self.shown => Some(moves[made].reversed()),
            _ => None,
        });
        self.shown = made;
        let begun = self.mistakes.partition_point(|mistake| mistake.moves.start <= made);
        self.selected = begun.saturating_sub(1);
    }
}
