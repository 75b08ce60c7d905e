//! What the mouse can reach. Views record it as they draw, so clicks and pictures cannot disagree.

use ratatui::layout::{Position, Rect};

use crate::app::Action;
use crate::puzzle::Rod;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Button(Action),
    Rod(Rod),
    WatchTimeline,
    ReviewTimeline,
}

/// The targets of one frame. Later ones lie on top.
#[derive(Debug, Default)]
pub struct Targets {
    areas: Vec<(Rect, Target)>,
    /// A disk is lifted. Otherwise a mouse that merely moves is not worth a frame.
    pub(super) follows_mouse: bool,
}

impl Targets {
    pub(super) fn add(&mut self, area: Rect, target: Target) {
        self.areas.push((area, target));
    }

    pub(super) fn at(&self, position: Position) -> Option<(Rect, Target)> {
        self.iter().rev().find(|(area, _)| area.contains(position))
    }

    pub(super) fn iter(&self) -> impl DoubleEndedIterator<Item = (Rect, Target)> {
        self.areas.iter().copied()
    }
}
