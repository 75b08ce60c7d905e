use crate::widgets::Capabilities;

/// A length, or a position from the window's top left, in eighths of a cell: the finest that block
/// characters can draw. On screen, a vertical eighth is twice as long as a horizontal one.
pub type Eighths = i32;

pub const CELL: Eighths = 8;
pub const HALF: Eighths = CELL / 2;

/// The smallest step that can be drawn on both axes: half a cell, or a whole cell in ASCII.
pub fn grain(capabilities: Capabilities) -> Eighths {
    if capabilities.ascii { CELL } else { HALF }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    /// The x of the shape's middle.
    pub x: Eighths,
    /// Half the shape's width.
    pub reach: Eighths,
    pub top: Eighths,
    pub height: Eighths,
}

impl Bounds {
    pub fn bottom(self) -> Eighths {
        self.top + self.height
    }

    pub fn crosses(self, row: u16) -> bool {
        let top = Eighths::from(row) * CELL;
        self.top < top + CELL && top < self.bottom()
    }

    pub fn middle_cell(self) -> (Eighths, Eighths) {
        (self.x / CELL, (self.top + self.height / 2) / CELL)
    }
}

pub fn round_up(length: Eighths, step: Eighths) -> Eighths {
    (length + step - 1).div_euclid(step) * step
}
