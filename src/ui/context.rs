//! What every view of one frame shares.

use std::cell::{RefCell, RefMut};

use ratatui::layout::{Position, Rect, Size};

use super::Look;
use super::size::SizeClass;
use super::targets::Target;
use crate::app::{Action, App, Context, Keymap};
use crate::sentences::Voice;

pub struct Ui<'a> {
    pub look: &'a Look,
    pub app: &'a App,
    pub keymap: &'a Keymap,
    pub context: &'a Context,
    pub size: SizeClass,
    pub voice: Voice<'a>,
    /// A widget is given only an area and a buffer, so it reports through this.
    drawn: RefCell<Drawn>,
}

/// A part of the app, as a widget. Each screen's folder says how its own is drawn.
pub struct View<'a, S> {
    pub ui: &'a Ui<'a>,
    pub of: &'a S,
}

/// What a frame found out that input needs to know.
#[derive(Debug, Default)]
pub struct Drawn {
    /// Later ones lie on top.
    pub targets: Vec<(Rect, Target)>,
    /// Whether a lifted disk follows the mouse. If not, moving the mouse with no button down is
    /// ignored, which saves a redraw.
    pub follows_mouse: bool,
    /// How many lines of the page on screen did not fit.
    pub scroll_limit: u16,
    /// Where the terminal's cursor is to stand, for a screen reader or a magnifier to follow.
    pub cursor: Option<Position>,
}

impl<'a> Ui<'a> {
    pub fn new(look: &'a Look, app: &'a App, window: Size) -> Self {
        let App { keymap, context, .. } = app;
        let size = SizeClass(window);
        let voice = Voice::new(app, size.is_narrow());
        Self { look, app, keymap, context, size, voice, drawn: RefCell::default() }
    }

    pub fn view<S>(&'a self, of: &'a S) -> View<'a, S> {
        View { ui: self, of }
    }

    pub fn button(&self, area: Rect, action: impl Into<Action>) {
        self.target(area, Target::Button(action.into()));
    }

    /// Puts the cursor at the start of the selected row of a list.
    pub fn select(&self, row: Rect) {
        self.drawn().cursor = (!row.is_empty()).then(|| row.as_position());
    }

    pub fn target(&self, area: Rect, target: Target) {
        self.drawn().targets.push((area, target));
    }

    pub fn drawn(&self) -> RefMut<'_, Drawn> {
        self.drawn.borrow_mut()
    }

    pub fn into_drawn(self) -> Drawn {
        self.drawn.into_inner()
    }
}
