//! The shapes of disks, rods and base, and the one light that falls on them from the upper left.

use std::ops::Range;

use ratatui::style::Color;

use super::units::{Bounds, CELL, Eighths, HALF};
use crate::widgets::look::{ONE_TONE, Swatch};
use crate::widgets::{Colors, Look};

/// Where the light is brightest, from -1 at the left of a solid to 1 at its right.
const GLEAM: f32 = -0.42;
/// The number of shades from a solid's own colour to white: enough to look smooth, but few enough that
/// neighbouring cells often share one, which saves sending a colour change to the terminal.
const SHADES: f32 = 40.0;

#[derive(Clone, Copy, Debug)]
pub struct Solid {
    pub material: Material,
    pub bounds: Bounds,
    pub swatch: Swatch,
    /// Extra light over the whole solid, as in a celebration.
    pub glow: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Rod,
    Base,
    Disk,
}

impl Solid {
    /// The horizontal range that the solid covers at height `y`, in eighths of a cell.
    pub fn span_at(&self, y: Eighths) -> Range<Eighths> {
        let Bounds { x, reach, top, height } = self.bounds;
        if !(top..top + height).contains(&y) {
            return 0..0;
        }
        let from_top = y - top;
        let from_nearer_edge = from_top.min(height - 1 - from_top);
        // The radii of a corner, across and down.
        let (from_edge, across, down) = match self.material {
            Material::Rod => (from_top, reach, reach / 2),
            Material::Base => (from_nearer_edge, HALF, HALF / 2),
            // Leave a one-row disk's corners square, as glyphs cannot draw a curve within one row.
            Material::Disk if height <= CELL => return x - reach..x + reach,
            Material::Disk => (from_nearer_edge, height * 3 / 4, height / 2),
        };
        let into_corner = (1.0 - (from_edge as f32 + 0.5) / down as f32).max(0.0);
        let inset = across as f32 * (1.0 - (1.0 - into_corner * into_corner).sqrt());
        let reach = reach - inset.round() as Eighths;
        x - reach..x + reach
    }

    pub fn color_at(&self, x: f32, y: f32, look: &Look) -> Color {
        let bounds = self.bounds;
        let across = ((x - bounds.x as f32) / bounds.reach as f32).clamp(-1.0, 1.0);
        let down = (2.0 * (y - bounds.top as f32) / bounds.height as f32 - 1.0).clamp(-1.0, 1.0);
        let light = match look.capabilities.colors {
            Colors::Rgb => (self.smooth_light(across, down) * SHADES).round() / SHADES,
            _ => self.stepped_light(across, down),
        };
        look.lit(self.swatch, light + self.glow)
    }

    /// The light at a point, from -1 for deep shadow to 1 for white. Both arguments run from -1 to 1.
    fn smooth_light(&self, across: f32, down: f32) -> f32 {
        // Approximate a bell curve. `exp` would need the C maths library, 400 KB to load at each start.
        let gleam = |reach: f32| (1.0 - ((across - GLEAM) / reach).powi(2)).max(0.0).powi(3);
        match self.material {
            Material::Disk => {
                let flanks = 0.36 * (across + 0.14).abs().powi(3);
                let underside = 0.26 * down.max(0.0).powi(2);
                gleam(0.46) * (0.30 - 0.22 * down) - flanks - 0.17 * down - underside
            }
            Material::Rod => 0.25 * gleam(0.6) - 0.25 * across - 0.12 * down - 0.10,
            Material::Base => 0.10 * gleam(1.1) - 0.10 * across - 0.36 * down - 0.12,
        }
    }

    /// The light for terminals without 24-bit colour, where smooth shading would look blotchy: just
    /// one highlight and one shadow.
    fn stepped_light(&self, across: f32, down: f32) -> f32 {
        let half_row = 2.0 * HALF as f32 / self.bounds.height as f32;
        let is_top = down < half_row - 1.0;
        let is_foot = down > 1.0 - half_row;
        match self.material {
            Material::Rod if across > 0.3 => -ONE_TONE,
            Material::Rod => 0.0,
            Material::Disk if is_top && is_foot => 0.0,
            Material::Disk if is_top && (across - GLEAM).abs() < 0.25 => ONE_TONE,
            Material::Disk | Material::Base if is_foot => -ONE_TONE,
            Material::Disk | Material::Base => 0.0,
        }
    }
}
