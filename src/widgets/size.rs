//! The kinds of window that views are laid out for.

use ratatui::layout::{Constraint, Rect, Size};

use crate::context::NARROW;

/// Words and figures that are spread further than this no longer read as one page.
const LARGEST_PAGE: Size = Size::new(132, 42);

#[derive(Clone, Copy, Debug)]
pub struct SizeClass(pub Size);

impl SizeClass {
    /// Words are cut to their gist.
    pub fn is_narrow(self) -> bool {
        self.0.width < NARROW
    }

    /// A panel fits beside the board.
    pub fn is_wide(self) -> bool {
        self.0.width >= 140
    }

    /// No row can be spared for a gap or a border.
    pub fn is_short(self) -> bool {
        self.0.height < 22
    }

    pub fn is_tall(self) -> bool {
        self.0.height >= 32
    }

    pub fn is_large(self) -> bool {
        self.is_wide() && self.is_tall()
    }

    /// There is room for one thing at a time.
    pub fn is_compact(self) -> bool {
        self.is_narrow() || self.is_short()
    }

    /// The middle of `area`, for a view that has no use for more.
    pub fn page(self, area: Rect) -> Rect {
        area.centered(Constraint::Max(LARGEST_PAGE.width), Constraint::Max(LARGEST_PAGE.height))
    }

    /// The blank rows to put between the parts of a view.
    pub fn gap(self) -> u16 {
        u16::from(!self.is_short())
    }
}
