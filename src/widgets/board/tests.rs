use ratatui::layout::Rect;

use super::units::{Bounds, CELL};
use super::*;
use crate::app::Input;
use crate::app::tests::rig::Rig;
use crate::puzzle::Position;
use crate::testing::*;
use crate::widgets::{Capabilities, Colors};

const KINDS: [Capabilities; 3] = [
    Capabilities { colors: Colors::Rgb, ascii: false },
    Capabilities { colors: Colors::Ansi16, ascii: false },
    Capabilities { colors: Colors::None, ascii: true },
];

fn geometry(width: u16, height: u16, count: u8, capabilities: Capabilities) -> Geometry {
    let area = Rect::new(1, 1, width, height);
    Geometry::new(area, disks(count), Purpose::Playing, 1, capabilities).unwrap()
}

fn overlap(one: Bounds, other: Bounds) -> bool {
    (one.x - other.x).abs() < one.reach + other.reach
        && one.top < other.bottom()
        && other.top < one.bottom()
}

fn is_inside(bounds: Bounds, area: Rect) -> bool {
    let [left, top, right, bottom] =
        [area.left(), area.top(), area.right(), area.bottom()].map(|edge| i32::from(edge) * CELL);
    left <= bounds.x - bounds.reach
        && bounds.x + bounds.reach <= right
        && top <= bounds.top
        && bounds.bottom() <= bottom
}

#[test]
fn every_tower_fits_and_is_well_proportioned() {
    let windows =
        (38..=198).step_by(7).flat_map(|width| (8..=54).map(move |height| (width, height)));
    for ((width, height), capabilities) in
        windows.flat_map(|window| KINDS.map(|kind| (window, kind)))
    {
        for count in (1..=16).chain([24, 40, 64]) {
            let geometry = geometry(width, height, count, capabilities);
            let case = format!("{count} disks in {width}x{height}, {capabilities:?}");
            let [a, b] =
                [Rod::A, Rod::B].map(|rod| geometry.stack(Position::tower(disks(count), rod), rod));
            let (largest, smallest) = (a[0].bounds, a[a.len() - 1].bounds);

            assert!(a.iter().all(|slab| is_inside(slab.bounds, geometry.area)), "{case}");
            assert!(
                geometry.lane - geometry.heights.arc >= CELL && !overlap(largest, b[0].bounds),
                "{case}"
            );
            assert!(
                (0..=geometry.heights.thickness).contains(&(smallest.top - geometry.rod_top)),
                "{case}"
            );
            assert!(2 * smallest.reach >= 3 * smallest.height, "{case}");
            let steps = a.windows(2).map(|pair| pair[0].bounds.reach - pair[1].bounds.reach);
            if a.len() == usize::from(count) && count > 1 {
                assert!(steps.clone().max().unwrap() - steps.min().unwrap() <= 1, "{case}");
            }
        }
    }
}

#[test]
fn twelve_disks_at_120x35_are_two_rows_thick() {
    assert_eq!(geometry(118, 29, 12, KINDS[0]).heights.thickness, 2 * CELL);
}

/// The disk in the air at each millisecond after `keys`, checked against all that stands.
fn fly(count: u8, before: &str, keys: &str, geometry: &Geometry) -> Vec<Bounds> {
    let mut rig: Rig = Rig::playing(classic(count));
    rig.keys(before).wait(500).keys(keys);
    let mut path = Vec::new();
    while let Some(flight) = rig.in_play().live.animation.flight() {
        let position = rig.game().position();
        let disk = flight::slab(geometry, position, flight).bounds;
        assert!(is_inside(disk, geometry.area), "{disk:?}");
        for rod in Rod::ALL {
            let stack = flight::stack_under(geometry, position, rod, Some(flight));
            assert!(!stack.iter().any(|slab| overlap(slab.bounds, disk)), "{disk:?} in a disk");
            let rod = geometry.rod(rod);
            assert!(rod.x == disk.x || !overlap(rod, disk), "{disk:?} in a rod");
        }
        path.push(disk);
        rig.wait(1).send(Input::Tick);
    }
    path
}

#[test]
fn a_disk_never_passes_through_a_rod_or_another_disk() {
    for (width, height, count) in [(38, 8, 5), (38, 8, 30), (78, 18, 3), (78, 18, 8), (198, 54, 4)]
    {
        for capabilities in KINDS {
            let geometry = geometry(width, height, count, capabilities);
            for (before, keys) in [("", "13"), ("13 1", "2"), ("13 12 32", "u"), ("13 1", "3")] {
                assert!(fly(count, before, keys, &geometry).len() > 100);
            }
        }
    }
}

#[test]
fn a_disk_arcs_across_in_half_columns() {
    let geometry = geometry(98, 30, 3, KINDS[0]);
    let path = fly(3, "1", "3", &geometry);
    let highest = path.iter().min_by_key(|disk| disk.top).unwrap();
    assert!(highest.top < geometry.lane && highest.x > geometry.x_of(Rod::A));
    assert!(path.iter().any(|disk| disk.x % CELL == 0));
    assert_eq!(path.last().unwrap().bottom(), geometry.base.top);
}

#[test]
fn a_refused_disk_bumps_and_goes_home() {
    let geometry = geometry(78, 18, 3, KINDS[0]);
    let path = fly(3, "13 1", "3", &geometry);
    let one_disk_up = geometry.base.top - geometry.heights.thickness;
    assert!(
        path.iter().any(|disk| (disk.x, disk.bottom()) == (geometry.x_of(Rod::C), one_disk_up))
    );
    let home = path.last().unwrap();
    assert_eq!((home.x, home.bottom()), (geometry.x_of(Rod::A), one_disk_up));
}
