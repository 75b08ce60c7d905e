//! Where the parts of a board go.

use ratatui::layout::Rect;

use super::Purpose;
use super::units::{Bounds, CELL, Eighths, HALF, round_up};
use super::widths::Widths;
use crate::puzzle::{Disk, DiskCount, Position, Rod};
use crate::ui::Capabilities;

/// What a disk can be, thickest first.
const THICKNESSES: [Eighths; 9] = [56, 48, 40, 32, 24, 20, 16, 12, 8];
/// A board of fewer rows than this gives up its row of labels before it thins any disk.
const ROWS_FOR_LABELS: Eighths = 12;
/// From this many rows up, even a crowded stack leaves one to the tip of its rod.
const ROWS_FOR_A_TIP: Eighths = 10;

/// One disk as drawn, or a thin band that stands for one or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slab {
    /// The largest disk that it stands for.
    pub disk: Disk,
    pub bounds: Bounds,
    pub is_band: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    pub area: Rect,
    /// With only a low arc above the lane.
    pub rows_needed: u16,
    pub thickness: Eighths,
    /// The top of a disk that has just cleared the rods.
    pub lane: Eighths,
    /// How far above the lane a disk may fly.
    pub arc: Eighths,
    pub rod_top: Eighths,
    pub base: Bounds,
    /// This is the base's own row where there is no other.
    pub label_row: u16,
    /// The least step that can be drawn both across and down.
    pub grain: Eighths,
    widths: Widths,
    /// The height that a stack may take.
    stack_room: Eighths,
}

/// How the height between the base and the lane is shared out, from the bottom up.
struct Headroom {
    tower: Eighths,
    /// What the rods stand above a whole tower.
    tip: Eighths,
    /// Between the rods and a lifted disk.
    clearance: Eighths,
    arc: Eighths,
}

impl Geometry {
    /// `None` if not even one disk fits.
    pub fn new(
        area: Rect,
        disks: DiskCount,
        purpose: Purpose,
        capabilities: Capabilities,
    ) -> Option<Self> {
        let (count, lanes) =
            (Eighths::from(disks.get()), Eighths::from(purpose != Purpose::Picture));
        let grain = if capabilities.ascii { CELL } else { HALF };
        let has_label_row = purpose != Purpose::Zen
            && Eighths::from(area.height) >= (count + lanes + 3).min(ROWS_FOR_LABELS);
        let height = (Eighths::from(area.height) - Eighths::from(has_label_row)) * CELL;
        if area.width < 9 || height < (2 + lanes) * CELL {
            return None;
        }

        let widths = |thickness| Widths::new(area.width, disks, thickness, capabilities);
        let fits = |&thickness: &Eighths| {
            // Disks that are thick enough already must leave room for an arc.
            let above = if thickness > 2 * CELL { (1 + lanes) * CELL } else { grain };
            let needed = base_height(thickness, grain) + (count + lanes) * thickness + above;
            thickness % grain == 0 && needed <= height && widths(thickness).suit(thickness)
        };
        let thickness = THICKNESSES.into_iter().find(fits).unwrap_or(CELL);
        let base_height = base_height(thickness, grain);
        let room = height - base_height - lanes * thickness;

        let Headroom { tower, tip, clearance, arc } =
            Headroom::share(room, count, thickness, grain, purpose);

        let used = round_up(base_height + tower + tip + clearance + lanes * thickness + arc, CELL);
        let bottom = Eighths::from(area.y) * CELL + used + round_up((height - used) / 2, CELL);
        let floor = bottom - base_height;
        let rod_top = floor - tower - tip;
        let lane = rod_top - clearance - lanes * thickness;
        Some(Self {
            area,
            rows_needed: (round_up(bottom - lane + arc.min(CELL), CELL) / CELL) as u16
                + u16::from(has_label_row),
            thickness,
            lane,
            arc,
            rod_top,
            base: Bounds {
                x: Eighths::from(area.left() + area.right()) * HALF,
                reach: Eighths::from(area.width) * HALF,
                top: floor,
                height: base_height,
            },
            label_row: (bottom / CELL) as u16 - u16::from(!has_label_row),
            grain,
            widths: widths(thickness),
            stack_room: tower,
        })
    }

    pub fn column_of(&self, rod: Rod) -> u16 {
        let (third, left_over) = (self.area.width / 3, self.area.width % 3);
        self.area.x + left_over / 2 + third * rod.index() as u16 + third / 2
    }

    pub fn x_of(&self, rod: Rod) -> Eighths {
        Eighths::from(self.column_of(rod)) * CELL + HALF
    }

    pub fn rod(&self, rod: Rod) -> Bounds {
        let reach = HALF * (1 + self.thickness / 32);
        Bounds { x: self.x_of(rod), reach, top: self.rod_top, height: self.base.top - self.rod_top }
    }

    /// A whole disk, wherever it is.
    pub fn slab(&self, disk: Disk, x: Eighths, top: Eighths) -> Slab {
        let bounds = Bounds { x, reach: self.widths.reach(disk), top, height: self.thickness };
        Slab { disk, bounds, is_band: false }
    }

    /// A rod's disks from the bottom up. Those on top keep their full size and their numbers for
    /// as long as possible; those below get thinner, and at last share bands.
    pub fn stack(&self, position: Position, rod: Rod) -> Vec<Slab> {
        let disks: Vec<Disk> = position.stack(rod).collect();
        let room = (self.stack_room / self.thickness) as usize;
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
            let height = if is_band { self.grain } else { self.thickness };
            top -= height;
            let bounds = Bounds { x: self.x_of(rod), reach: self.widths.reach(disk), top, height };
            Slab { disk, bounds, is_band }
        };
        thin.chain(on_top.iter().map(|&disk| (disk, false))).map(slab).collect()
    }
}

impl Headroom {
    /// The tips and the arc get up to a disk's thickness each.
    fn share(
        room: Eighths,
        count: Eighths,
        thickness: Eighths,
        grain: Eighths,
        purpose: Purpose,
    ) -> Self {
        let tower = (count * thickness).min(room);
        if purpose == Purpose::Picture {
            return Self { tower, tip: (room - tower).min(thickness), clearance: 0, arc: 0 };
        }
        // A crowded tower stops short of the lane, or a lifted disk would seem to rest on it.
        let is_crowded = count * thickness > room && room >= ROWS_FOR_A_TIP * CELL;
        let tower = if is_crowded { tower - CELL } else { tower };

        // Tip and clearance add up to whole rows, so that a lifted disk looks as it did in the tower.
        let step = if thickness == CELL { CELL } else { grain };
        let tip = round_up(((room - tower) * 3 / 8).min(thickness), CELL) - (CELL - step);
        let air = room - tower - tip;
        let clearance = step.min(air);
        Self { tower, tip, clearance, arc: (air - clearance).min(thickness) }
    }
}

/// The base ends on a whole row. Under disks of an even number of rows it begins on a half, which
/// puts their numbers in their middles.
fn base_height(thickness: Eighths, grain: Eighths) -> Eighths {
    let whole_rows = (thickness / 2 / CELL).max(1) * CELL;
    if thickness % (2 * CELL) == 0 && grain == HALF { whole_rows + HALF } else { whole_rows }
}
