//! Draws the disks, rods and base in ASCII: unshaded, with slashes and brackets for round ends.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use super::solid::{Material, Solid};
use super::units::CELL;
use crate::widgets::Look;

/// Paints the disks, rods and base in `solids`, with later ones in front of earlier ones.
pub fn paint(solids: &[Solid], look: &Look, area: Rect, buffer: &mut Buffer) {
    for solid in solids {
        let bounds = solid.bounds;
        let color = look.lit(solid.swatch, solid.glow);
        let middle = bounds.x / CELL;
        let side = if solid.material == Material::Rod { 0 } else { (bounds.reach - 1) / CELL };
        let [left, right, top, bottom] =
            [middle - side, middle + side, bounds.top / CELL, (bounds.bottom() - 1) / CELL]
                .map(|cells| cells.max(0) as u16);

        let place = Rect::new(left, top, right + 1 - left, bottom + 1 - top);
        for at in place.intersection(area).positions() {
            let [left_end, right_end] = match (at.y == top, at.y == bottom) {
                (true, false) => ["/", "\\"],
                (false, true) => ["\\", "/"],
                _ => ["(", ")"],
            };
            let line = Style::new().fg(color);
            let (fill, filled) =
                if look.has_color() { (" ", look.ink_on(color)) } else { ("#", line) };
            let (symbol, style) = match solid.material {
                Material::Rod => ("|", line),
                Material::Base => ("=", line),
                Material::Disk if at.x == left => (left_end, filled),
                Material::Disk if at.x == right => (right_end, filled),
                Material::Disk => (fill, filled),
            };
            buffer[at].set_symbol(symbol).set_style(style);
        }
    }
}
