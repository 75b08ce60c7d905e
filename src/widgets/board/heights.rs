//! How a board's height is shared out.

use ratatui::layout::Size;

use super::Purpose;
use super::units::{CELL, Eighths, HALF, grain, round_up};
use super::widths::Widths;
use crate::puzzle::DiskCount;
use crate::widgets::Capabilities;

/// The possible thicknesses of a disk, thickest first. Each is a whole number of rows, so that every
/// disk in a tower has the same shape.
const THICKNESSES: [Eighths; 6] = [48, 40, 32, 24, 16, 8];
/// A board with fewer rows than this has no strip above the rods for a lifted disk to travel in.
const ROWS_FOR_A_LANE: Eighths = 5;
/// With at least this many rows for the tower, a stack that does not fit still leaves one row of
/// its rod showing above it.
const ROWS_FOR_A_TIP: Eighths = 10;

/// The heights of a board's layers, from the bottom up.
#[derive(Clone, Copy, Debug)]
pub struct Heights {
    pub labels: Eighths,
    pub base: Eighths,
    /// The greatest height that a stack of disks may have.
    pub tower: Eighths,
    /// How far the rods stand above the tallest stack.
    pub tip: Eighths,
    /// The gap between the tops of the rods and a lifted disk.
    pub clearance: Eighths,
    /// The height of the strip in which a lifted disk travels.
    pub lane: Eighths,
    /// How far above that strip a flying disk's arc may rise.
    pub arc: Eighths,
    /// The thickness of one disk. Unlike the fields above, this is not a layer.
    pub thickness: Eighths,
}

impl Heights {
    /// Shares out the height, with the thickest disks that fit. `None` if not even one disk fits.
    pub fn new(
        size: Size,
        disks: DiskCount,
        purpose: Purpose,
        label_rows: u16,
        capabilities: Capabilities,
    ) -> Option<Self> {
        let rows = Eighths::from(size.height);
        let count = Eighths::from(disks.get());
        let lanes = Eighths::from(purpose != Purpose::Picture && rows >= ROWS_FOR_A_LANE);
        let grain = grain(capabilities);
        let labels = Eighths::from(label_rows) * CELL;
        // The height left for the tower and the empty space above it, with disks of this thickness.
        let room = |thickness| rows * CELL - labels - base(thickness, grain) - lanes * thickness;

        let fits = |&thickness: &Eighths| {
            // Use disks more than two rows thick only if they leave spare rows above the tower for
            // a moving disk's arc.
            let air = if thickness > 2 * CELL { (1 + lanes) * CELL } else { grain };
            count * thickness + air <= room(thickness)
                && Widths::new(size.width, disks, thickness, capabilities).suit(thickness)
        };
        let thickness = THICKNESSES.into_iter().find(fits).unwrap_or(CELL);
        let room = Some(room(thickness)).filter(|&room| room >= CELL)?;

        // Keep a row free above a tower that does not fit, or a lifted disk would seem to rest on it.
        let kept_for_tip = if room >= ROWS_FOR_A_TIP * CELL { lanes * CELL } else { 0 };
        let tower = if count * thickness > room { room - kept_for_tip } else { count * thickness };
        let [tip, clearance, arc] = match purpose {
            Purpose::Picture => [(room - tower).min(thickness), 0, 0],
            _ => share_air(room - tower, thickness, grain),
        };
        let base = base(thickness, grain);
        let lane = lanes * thickness;
        Some(Self { labels, base, tower, tip, clearance, lane, arc, thickness })
    }

    pub fn rows_used(self) -> u16 {
        let Self { labels, base, tower, tip, clearance, lane, arc, .. } = self;
        (round_up(labels + base + tower + tip + clearance + lane + arc, CELL) / CELL) as u16
    }
}

/// The height of the base. If a disk is an even number of rows thick, its middle would fall between two
/// rows. The base then gets an extra half row, so that each disk's label can be centred.
fn base(thickness: Eighths, grain: Eighths) -> Eighths {
    let whole_rows = (thickness / 2 / CELL).max(1) * CELL;
    if thickness % (2 * CELL) == 0 && grain == HALF { whole_rows + HALF } else { whole_rows }
}

/// Divides the spare height into `[tip, clearance, arc]`. Tip and clearance add up to whole rows, so
/// that a lifted disk lines up with the cells as it did in the tower.
fn share_air(air: Eighths, thickness: Eighths, grain: Eighths) -> [Eighths; 3] {
    let step = if thickness == CELL { CELL } else { grain };
    let tip = round_up((air * 3 / 8).min(thickness), CELL) - (CELL - step);
    let clearance = step.min(air - tip);
    [tip, clearance, (air - tip - clearance).min(thickness)]
}
