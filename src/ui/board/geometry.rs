//! Where the parts of a board go. Heights are in half rows and reaches in half columns, which is
//! as fine as block characters can draw.

use ratatui::layout::Rect;

use crate::app::{Flight, Waypoint};
use crate::puzzle::{Disk, DiskCount, Position, Rod};

/// One disk as drawn, or one band that stands for several.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slab {
    /// The largest disk that it stands for.
    pub disk: Disk,
    /// Its middle column, from the left of the board.
    pub x: u16,
    pub top: u16,
    pub height: u16,
    /// How far it extends on each side of the middle column.
    pub reach: u16,
    pub numbered: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Geometry {
    disks: DiskCount,
    column: u16,
    margin: u16,
    /// The rows that a disk takes when there is room for all.
    pitch: u16,
    /// The rows that a stack may take.
    rows: u16,
    /// The least height that can be drawn: a half row, or a whole one in ASCII.
    grain: u16,
    lane: u16,
    pub rod_top: u16,
    pub floor: u16,
    pub label_row: u16,
}

impl Geometry {
    /// A `playable` board keeps a lane above the rods for the disk in the air.
    pub fn new(area: Rect, disks: DiskCount, playable: bool, ascii: bool) -> Option<Self> {
        let (count, column) = (u16::from(disks.get()), area.width / 3);
        // A squeezed board writes its labels on its base.
        let foot = if area.height >= (count + 3 + u16::from(playable)).min(12) { 2 } else { 1 };
        let above = area.height.checked_sub(foot).filter(|&rows| rows > 0 && column >= 3)?;
        let thickest = if playable { (column / 8).clamp(1, 7) } else { 1 };
        let pitch = ((above - 1) / (count + 1)).clamp(1, thickest);
        let lane_rows = if playable && above > 1 { pitch } else { 0 };
        let headroom = u16::from(playable && above - lane_rows > count * pitch + 1);
        let rod_rows =
            (above - lane_rows - headroom).min((count * pitch * 7 / 4).max((count + 2) * pitch));
        let unused = ((above - lane_rows - rod_rows) * 2).div_ceil(3);
        let base_row = unused + lane_rows + rod_rows;
        // A tall tower stops short of the lane, or a lifted disk would seem to rest on it.
        let rows = rod_rows - u16::from(playable && count > rod_rows && rod_rows > 9);
        // Disks of even thickness sit half a row low, which puts their numbers in the middle.
        let shift = u16::from(pitch.is_multiple_of(2) && !ascii);
        Some(Self {
            disks,
            column,
            margin: area.width % 3 / 2,
            pitch,
            rows,
            grain: if ascii { 2 } else { 1 },
            lane: 2 * unused + shift,
            rod_top: 2 * (unused + lane_rows)
                + if rod_rows > count * pitch + 1 { 2 } else { 2 * shift },
            floor: 2 * base_row + shift,
            label_row: base_row + foot - 1,
        })
    }

    pub fn x(&self, rod: Rod) -> u16 {
        self.margin + self.column * rod.index() as u16 + self.column / 2
    }

    /// A rod's disks from the bottom up. Those on top keep their full size and their numbers for
    /// as long as possible; those below get thinner, and at last share bands.
    pub fn stack(&self, position: Position, rod: Rod, without: Option<Disk>) -> Vec<Slab> {
        let disks: Vec<Disk> = position.stack(rod).filter(|&disk| Some(disk) != without).collect();
        let count = disks.len() as u16;
        let numbered = match count.saturating_sub(self.rows) {
            0 => count,
            extra if self.grain == 1 => self.rows.saturating_sub(extra).max(self.rows.div_ceil(5)),
            _ => self.rows.div_ceil(2),
        };
        let (buried, whole) = disks.split_at(usize::from(count - numbered));
        let bands = if buried.is_empty() {
            0
        } else {
            usize::from(2 * (self.rows - numbered) / self.grain)
        };
        let thin = (0..bands).map(|band| (buried[band * buried.len() / bands], self.grain, false));
        let mut top = self.floor;
        let slab = |(disk, height, numbered): (Disk, u16, bool)| {
            top -= height;
            let reach = if numbered { self.reach(disk) } else { self.reach(disk) & !1 };
            Slab { disk, x: self.x(rod), top, height, reach, numbered }
        };
        thin.chain(whole.iter().map(|&disk| (disk, 2 * self.pitch, true))).map(slab).collect()
    }

    /// The disk in the air: up to the lane, across, and down, easing in and out.
    pub fn flying(&self, position: Position, flight: &Flight) -> Slab {
        let (disk, height) = (flight.disk, 2 * self.pitch);
        let place = |perch| match perch {
            Waypoint::Above(rod) => (self.x(rod), 0),
            Waypoint::On(rod) => {
                let landed = self.stack(position.with(disk, rod), rod, None);
                (self.x(rod), landed.last().map_or(0, |slab| (slab.top - self.lane) / 2))
            }
        };
        let ((from_x, from_depth), (to_x, to_depth)) = (place(flight.from), place(flight.to));
        // A row is about as tall as two columns are wide.
        let [up, across, down] = [2 * from_depth, from_x.abs_diff(to_x), 2 * to_depth];
        let time = flight.progress();
        let gone =
            (time * time * (3.0 - 2.0 * time) * f32::from(up + across + down)).round() as u16;
        let sideways = gone.saturating_sub(up).min(across);
        let depth = (up.saturating_sub(gone) + gone.saturating_sub(up + across)) / 2;
        let x = if to_x > from_x { from_x + sideways } else { from_x - sideways };
        Slab {
            disk,
            x,
            top: self.lane + 2 * depth,
            height,
            reach: self.reach(disk),
            numbered: true,
        }
    }

    fn reach(&self, disk: Disk) -> u16 {
        let (count, index) = (u16::from(self.disks.get()), u16::from(disk.number() - 1));
        let widest = (self.column.saturating_sub(2) / 2).max(1);
        // Leave a column for markers, unless the disks need it to differ.
        let widest = if widest > count { widest - 1 } else { widest };
        if count == 1 {
            return 2 * widest.div_ceil(2);
        }
        let narrowest = (widest / count).max(1);
        let use_halves = self.pitch == 1 && self.grain == 1 && widest - narrowest < 2 * (count - 1);
        let unit = if use_halves { 1 } else { 2 };
        let spread = u32::from(2 * (widest - narrowest) / unit);
        let (index, gaps) = (u32::from(index), u32::from(count - 1));
        let extra = match spread / gaps {
            0 => (spread * index + gaps / 2) / gaps,
            // Equal steps look better than a tower that fills its column to the last cell.
            step => step * index + spread % gaps / 2,
        };
        2 * narrowest + unit * extra as u16
    }
}
