//! How wide each disk is.

use super::units::{CELL, Eighths, HALF};
use crate::puzzle::{Disk, DiskCount};
use crate::ui::{Capabilities, Colors};

/// Room for a number, and a column on each side of it.
const LEAST_REACH: Eighths = CELL + HALF;
/// With fewer columns than this for each rod, the largest disks all but touch.
const CRAMPED: Eighths = 6;
/// From this many columns for each rod, one on each side is kept for marks.
const ROOMY: Eighths = 20;

/// Reaches that rise in equal steps from the smallest disk's to the largest's.
#[derive(Clone, Copy, Debug)]
pub struct Widths {
    smallest: Eighths,
    largest: Eighths,
    steps: Eighths,
}

impl Widths {
    pub fn new(
        columns: u16,
        disks: DiskCount,
        thickness: Eighths,
        capabilities: Capabilities,
    ) -> Self {
        let (third, count) = (Eighths::from(columns / 3), Eighths::from(disks.get()));
        let gap = match third {
            ..CRAMPED => HALF,
            CRAMPED..ROOMY => CELL,
            _ => 2 * CELL,
        };
        let largest = (third * CELL - gap) / 2;
        // The finest difference that can be drawn. Whole cells come from the middle of one.
        let (unit, largest) = match capabilities {
            Capabilities { ascii: true, .. } => (CELL, largest - (largest - HALF) % CELL),
            Capabilities { colors: Colors::Rgb, .. } => (1, largest),
            Capabilities { .. } => (HALF, largest),
        };
        let steps = count - 1;
        if steps == 0 {
            let only = largest - largest / 3 / unit * unit;
            return Self { smallest: only, largest: only, steps };
        }

        // The smallest disk would be twice as wide as it is thick, and must be one and a half times.
        let wanted = if third < ROOMY && thickness == CELL { LEAST_REACH } else { 2 * thickness };
        let wanted = wanted.max(largest / count).min(largest / 2).max(HALF);
        let least = (thickness * 3 / 2).max(LEAST_REACH).min(wanted);
        let nearest = ((largest - wanted) / steps + unit / 2) / unit * unit;
        let step = if largest - nearest * steps < least { nearest - unit } else { nearest };
        // Too many disks for a step each share the room as evenly as they can.
        let smallest = if step < unit.max(HALF) { wanted } else { largest - step * steps };
        Self { smallest, largest, steps }
    }

    /// Whether disks this thick would still look like disks, and be easy to tell apart.
    pub fn suit(self, thickness: Eighths) -> bool {
        let is_flat = self.largest >= thickness * if self.steps == 0 { 3 } else { 4 };
        is_flat && self.largest - self.smallest >= self.steps * thickness / 2
    }

    pub fn reach(self, disk: Disk) -> Eighths {
        let index = Eighths::from(disk.number() - 1);
        self.smallest + (self.largest - self.smallest) * index / self.steps.max(1)
    }
}
