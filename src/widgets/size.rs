//! Classifies the window's size (narrow, wide, short, tall), so that views can pick a layout.

use ratatui::layout::{Constraint, Rect, Size};

use crate::context::NARROW;

/// The largest area that a screen's content fills. Text spread wider or taller looks disjointed.
const LARGEST_PAGE: Size = Size::new(132, 42);

#[derive(Clone, Copy, Debug)]
pub struct SizeClass(pub Size);

impl SizeClass {
    /// Whether the window is so narrow that screens use their shorter wordings.
    pub fn is_narrow(self) -> bool {
        self.0.width < NARROW
    }

    /// Whether a panel fits beside the board.
    pub fn is_wide(self) -> bool {
        self.0.width >= 140
    }

    /// Whether the window is too short to spare a row for a gap or a border.
    pub fn is_short(self) -> bool {
        self.0.height < 22
    }

    pub fn is_tall(self) -> bool {
        self.0.height >= 32
    }

    pub fn is_large(self) -> bool {
        self.is_wide() && self.is_tall()
    }

    /// Whether the window has room for only one panel at a time.
    pub fn is_compact(self) -> bool {
        self.is_narrow() || self.is_short()
    }

    pub fn page(self, area: Rect) -> Rect {
        area.centered(Constraint::Max(LARGEST_PAGE.width), Constraint::Max(LARGEST_PAGE.height))
    }

    /// The blank rows to put between the parts of a view.
    pub fn gap(self) -> u16 {
        u16::from(!self.is_short())
    }
}
