//! The one board widget, for every screen and for the picture of the goal.
//!
//! [`geometry`] places each part, [`solid`] gives it a shape and light, and [`blocks`] or [`ascii`]
//! turns the solids into cells. [`lettering`] then writes on them, and [`labels`] under them.

mod animation;
mod ascii;
mod blocks;
mod blur;
mod celebration;
mod flight;
mod geometry;
mod glyphs;
mod goal;
mod heights;
mod labels;
mod lettering;
mod scene;
mod solid;
mod units;
mod widths;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Margin, Rect, Size};
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use crate::puzzle::Rod;
use crate::widgets::look::ONE_TONE;
use crate::widgets::{Target, Ui};
pub use animation::{Animation, Celebration, FRAME, Flight, Occasion, Waypoint};
use blur::Blur;
use celebration::Confetti;
use geometry::{Geometry, Slab};
use goal::GoalPicture;
use heights::Heights;
use labels::Labels;
use lettering::Lettering;
pub use scene::Scene;
use solid::{Material, Solid};

/// The shade on every other thin band of a stack too tall to fit, to tell the bands apart.
const STRIPE: f32 = -ONE_TONE;

/// The fewest rows in which a board is worth drawing over a page of text.
const LEAST_ILLUSTRATION_ROWS: u16 = 10;
/// A larger board would outweigh the text that it illustrates.
const LARGEST_ILLUSTRATION: Size = Size::new(100, 16);

#[derive(Clone, Copy)]
pub struct Board<'a> {
    pub ui: &'a Ui<'a>,
    pub scene: &'a Scene,
    pub purpose: Purpose,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    /// The rods can be clicked, and each is labelled with the key that selects it.
    Playing,
    Watching,
    /// Nothing is written under the rods.
    Zen,
    /// A still image, with no room for a lifted disk, no route arrows and no picture of the goal.
    Picture,
}

impl Board<'_> {
    /// The areas for the board and for `rows` rows of text under it, centred together in `area`.
    pub fn over_words(&self, area: Rect, rows: u16) -> [Rect; 2] {
        let room = Rect { height: area.height.saturating_sub(rows), ..area };
        let used = self.heights_in(room).map_or(room.height, Heights::rows_used);
        vertical![==used, ==rows].flex(Flex::Center).areas(area)
    }

    /// Returns the middle of `area`, for `rows` rows of text. In a tall window, where text alone would be
    /// lost, first draws the board over it.
    pub fn illustrate(self, rows: u16, area: Rect, buffer: &mut Buffer) -> Rect {
        if !self.ui.size.is_tall() || area.height < rows + LEAST_ILLUSTRATION_ROWS {
            return area.centered_vertically(Constraint::Max(rows));
        }
        let Size { width, height } = LARGEST_ILLUSTRATION;
        let page = area
            .inner(Margin::new(0, 1))
            .centered(Constraint::Max(width), Constraint::Max(height + 2 + rows));
        let [picture, below] = self.over_words(page, 2 + rows);
        self.render(picture, buffer);
        Rect { y: below.y + 2, height: rows, ..area }
    }

    fn heights_in(&self, room: Rect) -> Option<Heights> {
        let [rods, _] = self.split(room);
        self.geometry(rods).map(|geometry| geometry.heights)
    }

    /// Splits `area` into the rods and a picture of the goal. The picture's area is empty if the goal
    /// is a single tower, or if this board does not show goals.
    fn split(&self, area: Rect) -> [Rect; 2] {
        let shows_goal = matches!(self.purpose, Purpose::Playing | Purpose::Watching);
        if shows_goal && self.scene.goal.tower_rod().is_none() {
            horizontal![*=1, ==GoalPicture::width_in(area)].areas(area)
        } else {
            [area, Rect::ZERO]
        }
    }

    fn geometry(&self, area: Rect) -> Option<Geometry> {
        let disks = self.scene.position.disk_count();
        let label_rows = labels::rows(self, area.height);
        let mut geometry =
            Geometry::new(area, disks, self.purpose, label_rows, self.ui.look.capabilities)?;
        geometry.blurred = self.scene.blurred;
        Some(geometry)
    }

    fn slabs(&self, geometry: &Geometry) -> Vec<Slab> {
        let position = self.scene.position;
        let flight = self.scene.animation.flight();
        let stacks = Rod::ALL.map(|rod| flight::stack_under(geometry, position, rod, flight));
        let flying = flight.map(|flight| flight::slab(geometry, position, flight));
        stacks.into_iter().flatten().chain(flying).collect()
    }

    /// The rods, the base and the disks, from the back to the front.
    fn solids(&self, geometry: &Geometry, slabs: &[Slab]) -> Vec<Solid> {
        let theme = &self.ui.look.theme;
        let scene = self.scene;
        let rods = Rod::ALL.map(|rod| {
            let swatch = match rod {
                _ if scene.refusing.contains(&rod) => theme.bad,
                _ if [scene.cursor, scene.target].contains(&Some(rod)) => theme.highlight,
                _ => theme.rod,
            };
            Solid { material: Material::Rod, bounds: geometry.rod(rod), swatch, glow: 0.0 }
        });
        let base = Solid {
            material: Material::Base,
            bounds: geometry.base,
            swatch: theme.wood,
            glow: 0.0,
        };
        let disks = slabs.iter().zip([0.0, STRIPE].into_iter().cycle()).map(|(slab, stripe)| {
            let count = scene.position.disk_count();
            let shine = celebration::shine(scene.animation.celebration(), slab.disk, count);
            Solid {
                material: Material::Disk,
                bounds: slab.bounds,
                swatch: theme.disk(slab.disk, count),
                glow: shine + if slab.is_band { stripe } else { 0.0 },
            }
        });
        rods.into_iter().chain([base]).chain(disks).collect()
    }

    /// Makes each rod's third of the board clickable, from the header down to the footer. Rod A's area
    /// extends to the window's left edge.
    fn add_targets(&self, geometry: &Geometry, window: Rect) {
        let body = window.inner(Margin::new(0, 1));
        let [a, b, c] = Rod::ALL.map(|rod| geometry.column_of(rod));
        let edges = [window.x, a.midpoint(b) + 1, b.midpoint(c) + 1, geometry.area.right() + 1];
        for (rod, edge) in Rod::ALL.into_iter().zip(edges.windows(2)) {
            self.ui.target(Rect { x: edge[0], width: edge[1] - edge[0], ..body }, Target::Rod(rod));
        }
        self.ui.drawn().follows_mouse = self.scene.animation.is_holding();
    }
}

impl Widget for Board<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, scene, purpose } = self;
        let [rods, goal] = self.split(area);
        let Some(geometry) = self.geometry(rods) else { return };

        let slabs = if scene.hides_disks { Vec::new() } else { self.slabs(&geometry) };
        let solids = self.solids(&geometry, &slabs);
        Blur::of(ui.look, scene, &geometry).as_ref().render(rods, buffer);
        if ui.look.capabilities.ascii {
            ascii::paint(&solids, ui.look, rods, buffer);
        } else {
            blocks::paint(&solids, ui.look, rods, buffer);
        }
        Lettering { board: self, geometry: &geometry, slabs: &slabs }.render(rods, buffer);
        Labels { board: self, geometry: &geometry }.render(geometry.labels, buffer);
        if !goal.is_empty() {
            let down_to_labels = Rect { height: geometry.labels.bottom() - goal.y, ..goal };
            GoalPicture { ui, scene }.render(down_to_labels, buffer);
        }
        if let Some(celebration) = scene.animation.celebration() {
            Confetti { look: ui.look, scene, geometry: &geometry, celebration }
                .render(area, buffer);
        }
        if purpose == Purpose::Playing {
            self.add_targets(&geometry, buffer.area);
        }
    }
}

#[cfg(test)]
mod tests;
