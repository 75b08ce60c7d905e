//! A grid of two pixels to a cell, drawn with half blocks.

use std::ops::Range;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use crate::ui::Look;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Material {
    Rod,
    Base,
    Disk,
}

type Pixel = Option<(Material, Color)>;

pub struct Pixels {
    area: Rect,
    cells: Vec<[Pixel; 2]>,
}

impl Pixels {
    pub fn new(area: Rect) -> Self {
        Self { area, cells: vec![[None; 2]; area.area() as usize] }
    }

    pub fn fill(
        &mut self,
        columns: Range<u16>,
        half_rows: Range<u16>,
        material: Material,
        color: Color,
    ) {
        let width = usize::from(self.area.width);
        let columns = usize::from(columns.start).min(width)..usize::from(columns.end).min(width);
        for y in half_rows.map(usize::from) {
            if let Some(row) = self.cells.chunks_mut(width).nth(y / 2) {
                row[columns.clone()]
                    .iter_mut()
                    .for_each(|cell| cell[y % 2] = Some((material, color)));
            }
        }
    }

    pub fn render(&self, look: &Look, buffer: &mut Buffer) {
        for (at, &pixels) in self.area.positions().zip(&self.cells) {
            if let Some((symbol, foreground, background)) = glyph(pixels, look)
                && let Some(cell) = buffer.cell_mut(at)
            {
                cell.reset();
                cell.set_symbol(symbol).set_fg(foreground).set_bg(background);
            }
        }
    }
}

fn glyph([upper, lower]: [Pixel; 2], look: &Look) -> Option<(&'static str, Color, Color)> {
    let (material, color) = lower.or(upper)?;
    let bare = Color::Reset;
    let is_solid = |pixel: Pixel| pixel.is_some_and(|(material, _)| material != Material::Rod);
    Some(match (look.has_color(), look.capabilities.ascii, material) {
        (true, true, Material::Disk) => (" ", bare, color),
        (false, true, Material::Disk) => ("#", bare, bare),
        (_, true, Material::Rod) => ("|", color, bare),
        (_, true, Material::Base) => ("=", color, bare),
        (false, false, _) => match [upper, lower].map(is_solid) {
            [true, true] => ("█", bare, bare),
            [true, false] => ("▀", bare, bare),
            [false, true] => ("▄", bare, bare),
            [false, false] => ("│", bare, bare),
        },
        (true, false, _) => match (upper, lower) {
            // A coloured space is a third of the bytes of a block, and leaves no seams.
            _ if upper == lower && material == Material::Disk => (" ", bare, color),
            _ if upper == lower => ("█", color, bare),
            (_, None) => ("▀", color, bare),
            (above, _) => ("▄", color, above.map_or(bare, |(_, color)| color)),
        },
    })
}
