//! The text drawn over a board: disk numbers, counts of hidden disks, and pointer arrows.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::Board;
use super::geometry::{Geometry, Slab};
use super::units::{CELL, Eighths};
use crate::puzzle::Rod;

pub struct Lettering<'a> {
    pub board: Board<'a>,
    pub geometry: &'a Geometry,
    pub slabs: &'a [Slab],
}

impl Widget for Lettering<'_> {
    fn render(self, _: Rect, buffer: &mut Buffer) {
        let Board { ui, scene, .. } = self.board;
        if let Some(rod) = scene.target {
            let above = (self.geometry.x_of(rod) / CELL, self.geometry.rod_top / CELL - 1);
            self.mark(above, ui.look.accent("▼"), buffer);
        }
        for slab in self.slabs {
            if !slab.is_band {
                self.stamp(slab, slab.disk.to_string(), buffer);
            }
            if scene.marked.as_ref().is_some_and(|marked| marked.contains(&slab.disk)) {
                self.flank(slab, buffer);
            }
        }
        Rod::ALL.into_iter().for_each(|rod| self.count_buried(rod, buffer));
    }
}

impl Lettering<'_> {
    /// Writes `text` in the middle of `slab`, keeping the slab's shading as the background.
    fn stamp(&self, slab: &Slab, text: String, buffer: &mut Buffer) {
        let look = self.board.ui.look;
        let (column, row) = slab.bounds.middle_cell();
        let unlit = look.disk_color(slab.disk, self.board.scene.position.disk_count());
        for (letter, x) in text.chars().zip(column - text.len() as Eighths / 2..) {
            if let Some(cell) = self.cell((x, row), buffer) {
                let lit = match cell.symbol() {
                    " " => Some(cell.bg),
                    _ => look.between(cell.fg, cell.bg),
                };
                let style =
                    look.ink_on(lit.filter(|&color| color != Color::Reset).unwrap_or(unlit));
                cell.reset();
                cell.set_char(letter).set_style(style);
            }
        }
    }

    fn flank(&self, slab: &Slab, buffer: &mut Buffer) {
        let bounds = slab.bounds;
        let (_, row) = slab.bounds.middle_cell();
        let ends =
            [(bounds.x - bounds.reach - CELL, "▶"), (bounds.x + bounds.reach + CELL - 1, "◀")];
        for (x, arrow) in ends {
            self.mark((x.div_euclid(CELL), row), self.board.ui.look.accent(arrow), buffer);
        }
    }

    /// Writes how many of `rod`'s disks are squeezed into thin bands, such as `+12`, on the lowest
    /// band.
    fn count_buried(&self, rod: Rod, buffer: &mut Buffer) {
        let stack = self.geometry.stack(self.board.scene.position, rod);
        let numbered = stack.iter().filter(|slab| !slab.is_band).count();
        if let Some(lowest) = stack.first().filter(|slab| slab.is_band) {
            let buried =
                self.geometry.sharp_disks(self.board.scene.position, rod).count() - numbered;
            let count = format!("+{buried}");
            // Omit a count that is wider than its band, as it would run into the next rod's disks.
            if count.len() as Eighths * CELL <= 2 * lowest.bounds.reach {
                self.stamp(lowest, count, buffer);
            }
        }
    }

    /// Draws `mark` unless that would cover something.
    fn mark(&self, at: (Eighths, Eighths), mark: Span, buffer: &mut Buffer) {
        if let Some(cell) = self.cell(at, buffer).filter(|cell| **cell == Cell::EMPTY) {
            cell.set_symbol(&mark.content).set_style(mark.style);
        }
    }

    fn cell<'b>(&self, (x, y): (Eighths, Eighths), buffer: &'b mut Buffer) -> Option<&'b mut Cell> {
        let at = Position::new(x.try_into().ok()?, y.try_into().ok()?);
        buffer.cell_mut(at).filter(|_| self.geometry.area.contains(at))
    }
}
