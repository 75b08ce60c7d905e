use super::units::{CELL, Eighths, HALF};
use crate::puzzle::{Disk, DiskCount};
use crate::widgets::Capabilities;

/// The least half-width of a disk. The disk is then three columns wide, with its number in the middle.
const LEAST_REACH: Eighths = CELL + HALF;
/// The greatest ratio of a disk's half-width to its thickness, both in eighths. A tall tower may exceed
/// it, so that its disks can be told apart.
const FLATTEST: Eighths = 13;
/// With fewer columns than this per rod, the gap between stacks shrinks to half a column.
const CRAMPED: Eighths = 6;
/// With at least this many columns per rod, a column each side of a stack is kept for hint arrows.
const ROOMY: Eighths = 20;

/// The disks' half-widths, which rise in equal steps from the smallest disk to the largest.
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
        let third = Eighths::from(columns / 3);
        let count = Eighths::from(disks.get());
        let reach_with = |gap: Eighths| {
            // Limit the width, so that a few thin disks are not stretched across all the room that
            // their rod has.
            let reach = ((third * CELL - gap) / 2)
                .min((FLATTEST * thickness).max(LEAST_REACH + count * CELL));
            // ASCII has only whole cells and a disk is centred mid-cell, so round down to an odd width.
            if capabilities.ascii { reach - (reach - HALF) % CELL } else { reach }
        };
        let widest = reach_with(if third < CRAMPED { HALF } else { CELL });
        let usual = if third < ROOMY { widest } else { reach_with(2 * CELL) };
        let steps = count - 1;
        if steps == 0 {
            let only = usual - usual / 3 / CELL * CELL;
            return Self { smallest: only, largest: only, steps };
        }

        // The ideal half-width of the smallest disk, which looks too round unless it is well over twice
        // as wide as it is thick.
        let wanted =
            if third < ROOMY && thickness == CELL { LEAST_REACH } else { thickness * 5 / 2 };
        let wanted = wanted.max(usual / count).min(usual / 2).max(HALF);
        let least = (thickness * 9 / 4).max(LEAST_REACH).min(wanted);
        let most = wanted + usual / 5;

        // Prefer a step between disks of whole or half columns. Every disk then ends at a cell's edge
        // or middle, so the ends look alike.
        let ideal = (usual - wanted) / steps;
        let unit = if capabilities.ascii || ideal >= 2 * CELL { CELL } else { HALF };
        let nearest = (ideal + unit / 2) / unit * unit;
        let even = [(usual, nearest), (widest, nearest), (usual, nearest - unit)]
            .into_iter()
            .map(|(largest, step)| Self { smallest: largest - step * steps, largest, steps })
            .find(|widths| (least..=most).contains(&widths.smallest));
        // If no equal step fits, space the widths as evenly as possible from `wanted` to `usual`.
        even.unwrap_or(Self { smallest: wanted, largest: usual, steps })
    }

    /// Whether disks of these widths and `thickness` look flat enough, and are easy to tell apart.
    pub fn suit(self, thickness: Eighths) -> bool {
        // The thicker a disk, the rounder its ends, and the wider it has to be.
        let is_flat = self.largest
            >= thickness * if self.steps == 0 || thickness <= 2 * CELL { 4 } else { 6 };
        is_flat && self.largest - self.smallest >= self.steps * thickness / 2
    }

    pub fn reach(self, disk: Disk) -> Eighths {
        let index = Eighths::from(disk.number() - 1);
        self.smallest + (self.largest - self.smallest) * index / self.steps.max(1)
    }
}
