//! Draws disks that move too fast to follow as a motion blur: a faint tower on every rod, with trails
//! between them. The blur is the same in every frame, so nothing flashes.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Scene;
use super::flight::stack_under;
use super::geometry::Geometry;
use super::units::{CELL, Eighths, HALF};
use crate::puzzle::{Disk, DiskCount, Rod};
use crate::widgets::look::Swatch;
use crate::widgets::{Colors, Look};

/// The opacity of the middle of a blurred tower, from 0 to 1.
const TOWER_STRENGTH: f32 = 0.72;
const TRAIL_STRENGTH: f32 = 0.5;
/// The greatest thickness of the arch of trails between two rods, as a fraction of its radius.
const WIDEST_BAND: f32 = 0.5;
/// The opacity that a cell must exceed to be drawn as `░`, on terminals that cannot blend colours.
const FAINTEST_SHADE: f32 = 0.2;

pub struct Blur<'a> {
    look: &'a Look,
    geometry: &'a Geometry,
    colors: Vec<Swatch>,
    /// The half-widths of the smallest and the largest blurred disk.
    reaches: [f32; 2],
    height: f32,
    /// Where each blurred tower stands: the x of its rod, and the y of the top of the unblurred
    /// disks, or of the base if there are none.
    feet: [(f32, f32); 3],
}

#[derive(Clone, Copy, Default)]
struct Glow {
    /// Picks the disk whose colour is used: 0 is the smallest blurred disk, and 1 the largest.
    size: f32,
    strength: f32,
}

impl<'a> Blur<'a> {
    pub fn of(look: &'a Look, scene: &Scene, geometry: &'a Geometry) -> Option<Self> {
        let (blurred, disks): (DiskCount, _) = (scene.blurred?, scene.position.disk_count());
        let foot = |rod| {
            let stack = stack_under(geometry, scene.position, rod, scene.animation.flight());
            let top = stack.last().map_or(geometry.base.top, |slab| slab.bounds.top);
            (geometry.x_of(rod) as f32, top as f32)
        };
        let reach = |disk| geometry.slab(disk, 0, 0).bounds.reach as f32;
        Some(Self {
            look,
            geometry,
            colors: blurred.iter().map(|disk| look.theme.disk(disk, disks)).collect(),
            reaches: [Disk::SMALLEST, blurred.largest()].map(reach),
            height: geometry.blur_height(disks) as f32,
            feet: Rod::ALL.map(foot),
        })
    }

    fn glow_at(&self, x: Eighths, y: Eighths) -> Glow {
        let (x, y) = (x as f32, y as f32);
        let [(a, _), (b, _), (c, _)] = self.feet;
        let nearest = self.feet[usize::from(x > a.midpoint(b)) + usize::from(x > b.midpoint(c))];
        let tower = self.tower(nearest, x, y);
        let trail = self.trail(if x < b { [a, b] } else { [b, c] }, x, y);
        if tower.strength > trail.strength { tower } else { trail }
    }

    fn tower(&self, (middle, foot): (f32, f32), x: f32, y: f32) -> Glow {
        let size = 1.0 - (foot - y) / self.height;
        let [least, most] = self.reaches;
        let inside = least + (most - least) * size - (x - middle).abs();
        // The tower's edge fades out over two columns.
        let edge = (inside / (2 * CELL) as f32 + 0.25).clamp(0.0, 1.0);
        let strength = if (0.0..=1.0).contains(&size) { TOWER_STRENGTH * edge } else { 0.0 };
        Glow { size, strength }
    }

    /// The blur at a point in the arch of trails between two rods. Smaller disks' trails are higher.
    fn trail(&self, [left, right]: [f32; 2], x: f32, y: f32) -> Glow {
        let Geometry { lane, heights, base, .. } = self.geometry;
        let top = (lane - heights.arc) as f32;
        let spring = top.midpoint(base.top as f32);
        let across = (x - left.midpoint(right)) / (right - left) * 2.0;
        let up = (spring - y).max(0.0) / (spring - top);
        let band = WIDEST_BAND.min(0.2 + 0.04 * self.colors.len() as f32);
        let size = (1.0 - (across * across + up * up).sqrt()) / band;
        let fade = ((base.top as f32 - y) / (base.top as f32 - top) * 2.0 - 0.6).clamp(0.0, 1.0);
        Glow { size, strength: TRAIL_STRENGTH * fade * (6.0 * size * (1.0 - size)).clamp(0.0, 1.0) }
    }

    fn color_of(&self, glow: Glow) -> Swatch {
        let last = self.colors.len() - 1;
        self.colors[last.min((glow.size * self.colors.len() as f32) as usize)]
    }
}

impl Widget for &Blur<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.look;
        let can_mix = look.capabilities.colors == Colors::Rgb && !look.capabilities.ascii;
        let sky = look.theme.background.filter(|_| can_mix);
        for at in area.positions() {
            let (x, y) = (Eighths::from(at.x) * CELL + HALF, Eighths::from(at.y) * CELL);
            let halves = [y + HALF / 2, y + HALF + HALF / 2].map(|y| self.glow_at(x, y));
            match sky {
                Some(sky) if halves.iter().any(|half| half.strength > 0.0) => {
                    let mix = |glow: Glow| sky.blend(self.color_of(glow), glow.strength, sky);
                    let [upper, lower] = halves.map(|half| look.color(mix(half)));
                    buffer[at].set_symbol("▄").set_bg(upper).set_fg(lower);
                }
                None if halves[0].strength > FAINTEST_SHADE => {
                    buffer[at].set_symbol("░").set_fg(look.lit(self.color_of(halves[0]), 0.0));
                }
                _ => {}
            }
        }
    }
}
