//! The kinds of window that views are laid out for.

use ratatui::layout::Size;

#[derive(Clone, Copy, Debug)]
pub struct SizeClass {
    width: Width,
    height: Height,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Width {
    /// Words are cut to their gist.
    Narrow,
    Regular,
    /// A panel fits beside the board.
    Wide,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Height {
    /// No row can be spared for a gap or a border.
    Short,
    Regular,
    Tall,
}

impl SizeClass {
    pub fn of(window: Size) -> Self {
        let width = match window.width {
            ..72 => Width::Narrow,
            72..140 => Width::Regular,
            _ => Width::Wide,
        };
        let height = match window.height {
            ..22 => Height::Short,
            22..32 => Height::Regular,
            _ => Height::Tall,
        };
        Self { width, height }
    }

    pub fn is_narrow(self) -> bool {
        self.width == Width::Narrow
    }

    pub fn is_wide(self) -> bool {
        self.width == Width::Wide
    }

    pub fn is_short(self) -> bool {
        self.height == Height::Short
    }

    pub fn is_tall(self) -> bool {
        self.height == Height::Tall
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
