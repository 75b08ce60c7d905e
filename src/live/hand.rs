//! The player's "hand": the disk being held and the rod cursor, moved by keys or the mouse.

use super::LiveGame;
use crate::coach::Hint;
use crate::context::Event;
use crate::keys::Pointing;
use crate::puzzle::{Disk, IllegalMove, Rod};
use crate::widgets::Scene;

#[derive(Clone, Copy, Debug)]
pub struct Hand {
    pub(super) grip: Option<Grip>,
    pub(super) cursor: Rod,
    /// Whether the player is choosing rods with the arrow keys, in which case the cursor is drawn.
    pub(super) is_steering: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Grip {
    disk: Disk,
    pub(super) from: Rod,
    follows_mouse: bool,
    /// Whether the disk has been dragged off its rod. If so, letting go over that rod puts it back.
    dragged: bool,
}

impl Hand {
    pub(super) const EMPTY: Self = Self { grip: None, cursor: Rod::A, is_steering: false };
}

impl LiveGame {
    pub fn held(&self) -> Option<Disk> {
        self.hand.grip.map(|grip| grip.disk)
    }

    pub fn hint(&self) -> Option<&Hint> {
        match &self.note {
            Some(Event::Hinted(hint)) => Some(hint),
            _ => None,
        }
    }

    pub fn scene(&self) -> Scene {
        let Hand { grip, cursor, is_steering } = self.hand;
        let (position, rules) = (self.game.position(), self.game.puzzle().rules());
        let hinted = self.hint().map(|hint| hint.chain.next_move());
        let cursor = (is_steering || grip.is_some_and(|grip| grip.follows_mouse)).then_some(cursor);
        let has_refused = self.animation.flight().and_then(|flight| flight.refused_by);
        // Under the classic rules an illegal target is obvious, so mark it only under the cursor. If a
        // route is closed, mark every illegal target, or an unmarked rod would look legal.
        let is_worth_marking = |rod| cursor == Some(rod) || !rules.are_all_open();
        let would_refuse = |rod| {
            grip.is_some_and(|grip| {
                grip.from != rod && rules.check(position, grip.from, rod).is_err()
            })
        };
        let refuses =
            |&rod: &Rod| is_worth_marking(rod) && would_refuse(rod) || has_refused == Some(rod);
        Scene {
            animation: self.animation,
            cursor,
            refusing: Rod::ALL.into_iter().filter(refuses).collect(),
            marked: hinted.map(|step| step.disk..=step.disk),
            // Hide the hint's target rod while the player holds a different disk from the hinted one.
            target: hinted
                .filter(|step| self.held().is_none_or(|disk| disk == step.disk))
                .map(|step| step.to),
            ..Scene::still(self.game.remaining())
        }
    }

    /// Lifts from `rod`, or drops on it.
    pub(super) fn touch(&mut self, rod: Rod) -> Event {
        self.hand.cursor = rod;
        match (self.hand.grip, self.game.position().top(rod)) {
            (None, None) => Event::Refused(rod, IllegalMove::EmptyRod(rod)),
            (None, Some(disk)) => Event::Lifted(disk, rod),
            (Some(grip), _) if grip.from == rod => Event::PutBack(rod),
            (Some(grip), _) => self.play(grip.from, rod),
        }
    }

    pub(super) fn grasp(&mut self, disk: Disk, from: Rod) {
        self.hand.grip = Some(Grip { disk, from, follows_mouse: false, dragged: false });
    }

    pub(super) fn steer(&mut self, rod: Rod) -> Option<Event> {
        self.hand.is_steering = true;
        self.hand.cursor = rod;
        if self.hand.grip.is_some() {
            self.animation.hover(rod);
        }
        None
    }

    pub(super) fn follow_mouse(&mut self, at: Pointing, is_dragging: bool) -> Option<Event> {
        let grip = self.hand.grip.as_mut()?;
        grip.follows_mouse = true;
        grip.dragged |= is_dragging && at.rod != grip.from;
        self.hand.cursor = at.rod;
        self.animation.follow(at.column);
        None
    }

    /// Handles a mouse release over `rod`, which drops a dragged disk. After a click with no drag, the
    /// disk stays held.
    pub(super) fn release(&mut self, rod: Rod) -> Option<Event> {
        self.hand.grip.filter(|grip| grip.dragged || grip.from != rod).map(|_| self.touch(rod))
    }
}
