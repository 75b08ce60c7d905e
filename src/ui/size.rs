//! The kinds of window that views are laid out for.

use ratatui::layout::Size;

#[derive(Clone, Copy, Debug)]
pub struct SizeClass(pub Size);

impl SizeClass {
    /// Words are cut to their gist.
    pub fn is_narrow(self) -> bool {
        self.0.width < 72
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

    /// The blank rows to put between the parts of a view.
    pub fn gap(self) -> u16 {
        u16::from(!self.is_short())
    }
}
