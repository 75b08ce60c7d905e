//! The state that all widgets share while one frame is drawn.

use std::cell::{RefCell, RefMut};

use ratatui::layout::{Position, Rect};
use ratatui::text::Line;

use super::{Buttons, Look, SizeClass};
use crate::context::Context;
use crate::keys::{Action, LIST};
use crate::places::{Activity, Tab};
use crate::puzzle::Rod;

pub struct Ui<'a> {
    pub look: &'a Look,
    pub context: &'a Context,
    pub size: SizeClass,
    /// Widgets record click targets and the cursor here, since `render` cannot return them.
    drawn: RefCell<Drawn>,
}

/// The click targets, mouse settings and cursor position that are recorded while a frame is drawn.
#[derive(Debug, Default)]
pub struct Drawn {
    /// The clickable areas. Where two overlap, the later one gets the click.
    pub targets: Vec<(Rect, Target)>,
    /// Whether a lifted disk follows the mouse. If not, moving the mouse with no button down is
    /// ignored, which saves a redraw.
    pub follows_mouse: bool,
    /// Whether the mouse's wheel stands for the keys Up and Down.
    pub takes_wheel: bool,
    /// Where the terminal's cursor is to stand, for a screen reader or a magnifier to follow.
    pub cursor: Option<Position>,
}

/// Something that can be clicked. Widgets record these as they draw, so clicks match the picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Button(Action),
    Rod(Rod),
    Timeline,
}

impl<'a> Ui<'a> {
    pub fn new(look: &'a Look, context: &'a Context) -> Self {
        let drawn = Drawn { takes_wheel: context.mode.0.contains(&LIST), ..Drawn::default() };
        Self { look, context, size: SizeClass(context.window), drawn: drawn.into() }
    }

    pub fn button(&self, area: Rect, action: Action) {
        self.target(area, Target::Button(action));
    }

    pub fn target(&self, area: Rect, target: Target) {
        self.drawn().targets.push((area, target));
    }

    /// Puts the cursor at the start of the selected row of a list.
    pub fn select(&self, row: Rect) {
        self.drawn().cursor = (!row.is_empty()).then(|| row.as_position());
    }

    /// `Press Enter to start.`, or `Click to start.` if the action has no key.
    pub fn invitation(&self, action: Action, purpose: &str) -> Line<'static> {
        let invitation = self.context.invite(action, purpose);
        self.look.line(invitation.unwrap_or_else(|| format!("Click {purpose}.").into()))
    }

    /// A link to the next lesson or puzzle to try. If that is not in `tab`, the link names its tab.
    pub fn next_step(&'a self, tab: Tab) -> Buttons<'a> {
        let step = Activity::next_step(&self.context.history);
        Buttons::link(self, self.context.next_step_words(tab), Action::Begin(step))
    }

    pub fn drawn(&self) -> RefMut<'_, Drawn> {
        self.drawn.borrow_mut()
    }
}
