//! What every view of one frame shares.

use std::cell::{RefCell, RefMut};

use ratatui::layout::{Rect, Size};

use super::Look;
use super::size::SizeClass;
use super::targets::{Target, Targets};
use crate::app::{Action, Keymap};

pub struct Ui<'a> {
    pub look: &'a Look,
    pub keymap: &'a Keymap,
    pub size: SizeClass,
    /// A widget is given only an area and a buffer, so it reports through this.
    drawn: RefCell<Drawn>,
}

/// What a frame found out that input needs to know.
#[derive(Debug, Default)]
pub struct Drawn {
    pub targets: Targets,
    /// How many lines of the page on screen did not fit.
    pub scroll_limit: u16,
}

impl<'a> Ui<'a> {
    pub fn new(look: &'a Look, keymap: &'a Keymap, window: Size) -> Self {
        Self { look, keymap, size: SizeClass::of(window), drawn: RefCell::default() }
    }

    pub fn button(&self, area: Rect, action: impl Into<Action>) {
        self.target(area, Target::Button(action.into()));
    }

    pub fn target(&self, area: Rect, target: Target) {
        self.drawn().targets.add(area, target);
    }

    pub fn drawn(&self) -> RefMut<'_, Drawn> {
        self.drawn.borrow_mut()
    }

    pub fn into_drawn(self) -> Drawn {
        self.drawn.into_inner()
    }
}
