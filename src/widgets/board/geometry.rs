//! Where the parts of a board go.

use ratatui::layout::Rect;

use super::Purpose;
use super::heights::Heights;
use super::units::{Bounds, CELL, Eighths, HALF, grain};
use super::widths::Widths;
use crate::puzzle::{Disk, DiskCount, Position, Rod};
use crate::widgets::Capabilities;

/// The narrowest board that can be drawn, with three columns for each rod.
const NARROWEST: u16 = 9;

/// A disk as drawn or, in a stack too tall to fit, a thin band in place of one or more disks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slab {
    /// The disk, or for a band the largest of the disks that it stands for.
    pub disk: Disk,
    pub bounds: Bounds,
    pub is_band: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub area: Rect,
    pub heights: Heights,
    widths: Widths,
    pub grain: Eighths,
    pub base: Bounds,
    pub rod_top: Eighths,
    /// The y of a lifted disk's top edge, when it has just cleared the rods.
    pub lane: Eighths,
    pub labels: Rect,
    /// How many of the smallest disks are drawn as a blur, and so left out of every stack.
    pub blurred: Option<DiskCount>,
}

impl Geometry {
    /// Lays a board out in the middle of `area`. `None` if not even one disk fits.
    pub fn new(
        area: Rect,
        disks: DiskCount,
        purpose: Purpose,
        label_rows: u16,
        capabilities: Capabilities,
    ) -> Option<Self> {
        let heights = Heights::new(area.as_size(), disks, purpose, label_rows, capabilities)
            .filter(|_| area.width >= NARROWEST)?;
        let bottom = area.bottom() - (area.height - heights.rows_used()) / 2;
        let base = Bounds {
            x: Eighths::from(area.left() + area.right()) * HALF,
            reach: Eighths::from(area.width) * HALF,
            top: Eighths::from(bottom) * CELL - heights.labels - heights.base,
            height: heights.base,
        };
        let rod_top = base.top - heights.tower - heights.tip;
        Some(Self {
            area,
            heights,
            widths: Widths::new(area.width, disks, heights.thickness, capabilities),
            grain: grain(capabilities),
            base,
            rod_top,
            lane: rod_top - heights.clearance - heights.lane,
            labels: Rect { y: bottom - label_rows, height: label_rows, ..area },
            blurred: None,
        })
    }

    pub fn column_of(&self, rod: Rod) -> u16 {
        let third = self.area.width / 3;
        let left_over = self.area.width % 3;
        self.area.x + left_over / 2 + third * rod.index() as u16 + third / 2
    }

    pub fn x_of(&self, rod: Rod) -> Eighths {
        Eighths::from(self.column_of(rod)) * CELL + HALF
    }

    pub fn rod(&self, rod: Rod) -> Bounds {
        // A rod is one or three columns wide. Two would put its edges in mid-cell, and a cell shared by
        // rod, disk and background would need three colours.
        let reach = if self.heights.thickness < 5 * CELL { HALF } else { HALF + CELL };
        Bounds { x: self.x_of(rod), reach, top: self.rod_top, height: self.base.top - self.rod_top }
    }

    pub fn slab(&self, disk: Disk, x: Eighths, top: Eighths) -> Slab {
        let bounds =
            Bounds { x, reach: self.widths.reach(disk), top, height: self.heights.thickness };
        Slab { disk, bounds, is_band: false }
    }

    /// The disks on `rod` that are not blurred, from the bottom up.
    pub fn sharp_disks(&self, position: Position, rod: Rod) -> impl Iterator<Item = Disk> {
        position.stack(rod).filter(|disk| Some(disk.and_smaller()) > self.blurred)
    }

    /// The blur is as tall as the disks that it replaces, up to a limit: the room that the other disks
    /// leave, or a third of `heights.tower` if that is more.
    pub fn blur_height(&self, disks: DiskCount) -> Eighths {
        let Heights { tower, thickness, .. } = self.heights;
        let blurred = self.blurred.map_or(0, DiskCount::get);
        let left_over = tower - Eighths::from(disks.get() - blurred) * thickness;
        (Eighths::from(blurred) * thickness).min(left_over.max(tower / 3))
    }

    /// A rod's disks from the bottom up. If they do not all fit, the top ones keep their thickness and
    /// their numbers. The lower ones become thin bands, with several disks to a band if need be.
    pub fn stack(&self, position: Position, rod: Rod) -> Vec<Slab> {
        let disks: Vec<Disk> = self.sharp_disks(position, rod).collect();
        let room = self.heights.tower - self.blur_height(position.disk_count());
        let room = (room / self.heights.thickness).max(1) as usize;
        let whole = match disks.len().saturating_sub(room) {
            0 => disks.len(),
            extra if self.grain == HALF => room.saturating_sub(extra).max(room.div_ceil(3)),
            _ => room.div_ceil(2),
        };
        let (buried, on_top) = disks.split_at(disks.len() - whole);
        let bands =
            if buried.is_empty() { 0 } else { (room - whole) * (CELL / self.grain) as usize };

        let thin = (0..bands).map(|band| (buried[band * buried.len() / bands], true));
        let mut top = self.base.top;
        let slab = |(disk, is_band): (Disk, bool)| {
            let height = if is_band { self.grain } else { self.heights.thickness };
            top -= height;
            let bounds = Bounds { x: self.x_of(rod), reach: self.widths.reach(disk), top, height };
            Slab { disk, bounds, is_band }
        };
        thin.chain(on_top.iter().map(|&disk| (disk, false))).map(slab).collect()
    }
}
