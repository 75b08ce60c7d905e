//! The path of a disk through the air: up its rod, over in an arc, and down.

use super::geometry::{Geometry, Slab};
use super::units::{CELL, Eighths, HALF};
use super::{Flight, Waypoint};
use crate::puzzle::{Disk, Position, Rod};

/// The fraction of an illegal move's flight that passes before the disk hits the one in its way.
const TO_THE_BUMP: f32 = 0.45;

/// The time that a disk takes per eighth of a cell vertically, relative to horizontally. Chosen so that
/// the disk looks as fast on its rod as at the top of its arc.
const CLIMB: f32 = 4.0 / 3.0;

/// The position of the middle of a disk's top edge, in eighths of a cell.
#[derive(Clone, Copy)]
struct Point {
    x: f32,
    y: f32,
}

/// The disks at rest on `rod`. If the flight starts or ends there, room is kept for the flying disk, so
/// that a stack squeezed to fit the window does not shift.
pub fn stack_under(
    geometry: &Geometry,
    position: Position,
    rod: Rod,
    flight: Option<Flight>,
) -> Vec<Slab> {
    let Some(Flight { disk, from, to, .. }) = flight else { return geometry.stack(position, rod) };
    let is_an_end = [from, to].contains(&Waypoint::On(rod));
    let mut stack =
        geometry.stack(if is_an_end { position.with(disk, rod) } else { position }, rod);
    stack.retain(|slab| slab.disk != disk);
    stack
}

pub fn slab(geometry: &Geometry, position: Position, flight: Flight) -> Slab {
    let disk = flight.disk;
    let time = flight.timer.progress();
    let [from, to] = [flight.from, flight.to].map(|end| place(geometry, position, disk, end));
    let Point { x, y } = match flight.refused_by.map(|rod| bump(geometry, position, rod)) {
        None => between(geometry, from, to, settle(time)),
        // In an illegal move, the disk hits the one in its way at full speed, and slows only as it
        // returns.
        Some(bump) if time < TO_THE_BUMP => between(geometry, from, bump, time / TO_THE_BUMP),
        Some(bump) => {
            between(geometry, bump, to, settle((time - TO_THE_BUMP) / (1.0 - TO_THE_BUMP)))
        }
    };
    // A disk one row thick moves by whole rows, since its number cannot be drawn between rows.
    let down = if geometry.heights.thickness == CELL { CELL } else { geometry.grain };
    let snap = |length: f32, step: Eighths| (length / step as f32).round() as Eighths * step;
    geometry.slab(disk, snap(x - HALF as f32, geometry.grain) + HALF, snap(y, down))
}

fn place(geometry: &Geometry, position: Position, disk: Disk, waypoint: Waypoint) -> Point {
    let (x, y) = match waypoint {
        Waypoint::On(rod) => {
            let landed = geometry.stack(position.with(disk, rod), rod);
            (geometry.x_of(rod), landed.last().map_or(geometry.lane, |slab| slab.bounds.top))
        }
        Waypoint::Above(rod) => (geometry.x_of(rod), geometry.lane),
        Waypoint::Pointer(column) => {
            let base = geometry.base;
            let reach = geometry.slab(disk, 0, 0).bounds.reach;
            let leeway = (base.reach - reach).max(0);
            let x = Eighths::from(column) * CELL + HALF;
            (x.clamp(base.x - leeway, base.x + leeway), geometry.lane)
        }
    };
    Point { x: x as f32, y: y as f32 }
}

/// The position at which an illegally moved disk bumps into the top disk of `rod`.
fn bump(geometry: &Geometry, position: Position, rod: Rod) -> Point {
    let stack = geometry.stack(position, rod);
    let top = stack.last().map_or(geometry.base.top, |slab| slab.bounds.top);
    Point { x: geometry.x_of(rod) as f32, y: (top - geometry.heights.thickness) as f32 }
}

/// The point on the flight path from `from` to `to`, at the fraction `share` of its length.
fn between(geometry: &Geometry, from: Point, to: Point, share: f32) -> Point {
    if from.x == to.x {
        return Point { x: to.x, y: from.y + (to.y - from.y) * share };
    }
    let lane = geometry.lane as f32;
    let across = (to.x - from.x).abs();
    let [up, down] = [from, to].map(|end| (end.y - lane) * CLIMB);
    let gone = share * (up + across + down);
    if gone <= up {
        Point { x: from.x, y: from.y - gone / CLIMB }
    } else if gone >= up + across {
        Point { x: to.x, y: lane + (gone - up - across) / CLIMB }
    } else {
        // A cubic Bézier curve, which leaves one rod and meets the other without a corner.
        let part = (gone - up) / across;
        let sideways = part * part * (3.0 - 2.0 * part);
        let upwards = 4.0 * part * (1.0 - part);
        let rise = (geometry.heights.arc as f32).min(across / 8.0);
        Point { x: from.x + (to.x - from.x) * sideways, y: lane - rise * upwards }
    }
}

/// An ease-out curve: the disk starts fast, so that a key press shows at once, and lands gently.
fn settle(time: f32) -> f32 {
    let left = 1.0 - time;
    1.0 - left * left.sqrt()
}
