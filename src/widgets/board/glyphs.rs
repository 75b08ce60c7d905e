//! The block characters, and how each splits its cell into an inked part and a blank part.

use std::ops::Range;

use super::units::{CELL, Eighths, HALF};

/// A cell as an 8x8 bitmap: a byte for each line from the top, with the lowest bit on the left.
pub type Mask = u64;

pub struct Glyph {
    pub symbol: &'static str,
    pub inverse: Option<&'static str>,
    pub ink: Mask,
    /// The centres of the glyph's inked part and of its blank part, in eighths of a cell.
    pub middles: [(f32, f32); 2],
}

/// Half and quarter blocks, then eighth blocks. If two match a cell equally well, the earlier is used.
pub const GLYPHS: [Glyph; 18] = [
    Glyph::new("▄", Some("▀"), 0..8, 4..8),
    Glyph::new("▌", Some("▐"), 0..4, 0..8),
    Glyph::new("▘", Some("▟"), 0..4, 0..4),
    Glyph::new("▝", Some("▙"), 4..8, 0..4),
    Glyph::new("▖", Some("▜"), 0..4, 4..8),
    Glyph::new("▗", Some("▛"), 4..8, 4..8),
    Glyph::new("▇", None, 0..8, 1..8),
    Glyph::new("▁", None, 0..8, 7..8),
    Glyph::new("▂", None, 0..8, 6..8),
    Glyph::new("▃", None, 0..8, 5..8),
    Glyph::new("▅", None, 0..8, 3..8),
    Glyph::new("▆", None, 0..8, 2..8),
    Glyph::new("▏", None, 0..1, 0..8),
    Glyph::new("▎", None, 0..2, 0..8),
    Glyph::new("▍", None, 0..3, 0..8),
    Glyph::new("▋", None, 0..5, 0..8),
    Glyph::new("▊", None, 0..6, 0..8),
    Glyph::new("▉", None, 0..7, 0..8),
];
/// Terminals without 24-bit colour use only this many of [`GLYPHS`], from the start. They tend to take
/// block characters from a font, in which the finer ones line up badly.
pub const COARSE_GLYPHS: usize = 7;
pub const ONE_ABOVE_THE_OTHER: &Glyph = &GLYPHS[0];
pub const SIDE_BY_SIDE: &Glyph = &GLYPHS[1];

impl Glyph {
    /// Whether the glyph splits the cell into a top and a bottom part.
    pub fn is_level(&self) -> bool {
        self.ink.to_le_bytes().iter().all(|&line| line == 0 || line == u8::MAX)
    }

    /// A glyph that inks the rectangle `across` by `down`, measured in eighths of a cell.
    const fn new(
        symbol: &'static str,
        inverse: Option<&'static str>,
        across: Range<Eighths>,
        down: Range<Eighths>,
    ) -> Self {
        let (x, y) =
            ((across.start + across.end) as f32 / 2.0, (down.start + down.end) as f32 / 2.0);
        let lines = Mask::MAX >> (CELL * (CELL - down.end + down.start)) << (CELL * down.start);
        let ink = lines & Mask::from_le_bytes([bits(across); 8]);
        // Find the blank part's centre: weighted by area, the two centres average to the cell's middle.
        let middle = HALF as f32;
        let leverage = ink.count_ones() as f32 / ink.count_zeros() as f32;
        let rest = (middle + (middle - x) * leverage, middle + (middle - y) * leverage);
        Self { symbol, inverse, ink, middles: [(x, y), rest] }
    }
}

/// One line of a [`Mask`], with a bit set for each of the cell's eighths that `span` covers.
pub const fn bits(span: Range<Eighths>) -> u8 {
    const fn below(end: Eighths) -> u8 {
        match end {
            ..=0 => 0,
            CELL.. => u8::MAX,
            _ => (1 << end) - 1,
        }
    }
    below(span.end) & !below(span.start)
}
