//! Draws the disks, rods and base with block characters.
//!
//! A glyph splits a cell into two colours. Each cell takes the glyph that best follows the outlines
//! crossing it, and each side of the split takes the colour of whatever fills most of it. Colours are
//! never averaged, so edges stay sharp.

use std::array;
use std::ops::Range;

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

use super::glyphs::{COARSE_GLYPHS, GLYPHS, Glyph, Mask, ONE_ABOVE_THE_OTHER, SIDE_BY_SIDE, bits};
use super::solid::{Material, Solid};
use super::units::{CELL, Eighths, HALF, round_up};
use crate::widgets::{Colors, Look};

/// A disk, rod or base (`None` for the background), and the part of one cell where it is visible.
type Part<'a> = (Option<&'a Solid>, Mask);

/// Paints the disks, rods and base in `solids`, with later ones in front of earlier ones.
pub fn paint(solids: &[Solid], look: &Look, area: Rect, buffer: &mut Buffer) {
    let solids: Vec<Solid> = solids.iter().map(|&solid| told_apart(solid, look)).collect();
    let mut row: Vec<Vec<Part>> = vec![Vec::new(); area.width.into()];
    for y in area.top()..area.bottom() {
        for solid in solids.iter().rev().filter(|solid| solid.bounds.crosses(y)) {
            for (x, mask) in masks(solid, y, area) {
                let parts = &mut row[usize::from(x - area.x)];
                let seen = mask & uncovered(parts);
                parts.extend((seen != 0).then_some((Some(solid), seen)));
            }
        }
        for (parts, x) in row.iter_mut().zip(area.x..).filter(|(parts, _)| !parts.is_empty()) {
            parts.push((None, uncovered(parts)));
            paint_cell(parts, look, Position::new(x, y), &mut buffer[(x, y)]);
            parts.clear();
        }
    }
}

/// For each cell of `row` that `solid` spans, its column and a mask of the area covered.
fn masks(solid: &Solid, row: u16, area: Rect) -> impl Iterator<Item = (u16, Mask)> {
    let lines: [Range<Eighths>; 8] =
        array::from_fn(|y| solid.span_at(Eighths::from(row) * CELL + y as Eighths));
    let [shortest, longest] =
        [lines.iter().min_by_key(|line| line.len()), lines.iter().max_by_key(|line| line.len())]
            .map(|line| line.cloned().unwrap_or_default());
    let columns = [longest.start / CELL, round_up(longest.end, CELL) / CELL]
        .map(|x| x.clamp(area.left().into(), area.right().into()) as u16);
    (columns[0]..columns[1]).map(move |column| {
        let left = Eighths::from(column) * CELL;
        let is_inside = shortest.start <= left && left + CELL <= shortest.end;
        let line = |line: &Range<Eighths>| bits(line.start - left..line.end - left);
        (
            column,
            if is_inside { Mask::MAX } else { Mask::from_le_bytes(lines.each_ref().map(line)) },
        )
    })
}

fn uncovered(parts: &[Part]) -> Mask {
    parts.iter().fold(Mask::MAX, |rest, (_, mask)| rest & !mask)
}

/// On a terminal without colour, shrinks `solid` so that a gap separates it from its neighbours.
fn told_apart(mut solid: Solid, look: &Look) -> Solid {
    let bounds = &mut solid.bounds;
    match solid.material {
        _ if look.has_color() => {}
        Material::Disk if bounds.height >= 2 * CELL => bounds.height -= HALF,
        Material::Disk if bounds.height == CELL => {
            bounds.top += 1;
            bounds.height -= 1;
        }
        Material::Disk => {}
        Material::Base => bounds.height = HALF,
        Material::Rod => bounds.reach = HALF,
    }
    solid
}

fn paint_cell(parts: &[Part], look: &Look, at: Position, cell: &mut Cell) {
    let is_rod = matches!(parts[0], (Some(solid), _) if solid.material == Material::Rod);
    if is_rod && !look.has_color() {
        cell.set_symbol("│");
        return;
    }
    let glyph = best_glyph(parts, is_rod, look.capabilities.colors);
    let color = |region: Mask, (x, y): (f32, f32)| {
        let solid = main_part(parts, region).0?;
        let [left, top] = [at.x, at.y].map(|cells| f32::from(cells) * CELL as f32);
        Some(solid.color_at(left + x, top + y, look))
    };
    let [ink_middle, paper_middle] = glyph.middles;
    match (color(glyph.ink, ink_middle), color(!glyph.ink, paper_middle), glyph.inverse) {
        (None, None, _) => cell,
        (Some(Color::Reset), Some(_), _) => cell.set_symbol("█"),
        // Fill a one-colour cell with a space: it takes fewer bytes than a block, and leaves no seams.
        (Some(ink), Some(paper), _) if ink == paper => cell.set_symbol(" ").set_bg(paper),
        (Some(ink), paper, _) => {
            let paper = paper.unwrap_or(cell.bg);
            cell.set_symbol(glyph.symbol).set_fg(ink).set_bg(paper)
        }
        (None, Some(paper), Some(inverse)) => cell.set_symbol(inverse).set_fg(paper),
        // The inked part must show the background, and the glyph has no inverse. Only reverse video can
        // draw a glyph in the terminal's default background colour.
        (None, Some(paper), None) => {
            cell.set_symbol(glyph.symbol).set_style(Style::new().fg(paper).reversed())
        }
    };
}

fn best_glyph(parts: &[Part], is_rod: bool, colors: Colors) -> &'static Glyph {
    let misfit = |glyph: &&Glyph| {
        let right = |region: Mask| {
            parts.iter().map(|(_, mask)| (mask & region).count_ones()).max().unwrap_or(0)
        };
        Mask::BITS - right(glyph.ink) - right(!glyph.ink)
    };
    // Inside a solid any glyph fits, so split the cell to suit the shading: left and right for a rod,
    // top and bottom for a disk or the base.
    let usual = if is_rod { SIDE_BY_SIDE } else { ONE_ABOVE_THE_OTHER };
    let is_inside_one = parts[0].1 == Mask::MAX;
    if is_inside_one || misfit(&usual) == 0 {
        return usual;
    }
    let glyphs = if colors == Colors::Rgb { &GLYPHS } else { &GLYPHS[..COARSE_GLYPHS] };
    // Allow a glyph that splits the cell into top and bottom only if solids cover the cell's full
    // width at some height. Otherwise it would stick out past their outline.
    let background = parts.last().map_or(0, |&(_, mask)| mask);
    let is_spanned = background.to_le_bytes().contains(&0);
    let allowed = [usual].into_iter().chain(glyphs).filter(|glyph| is_spanned || !glyph.is_level());
    allowed.min_by_key(misfit).unwrap_or(usual)
}

/// The part that fills most of `region`. In a tie, the one in front wins.
fn main_part<'a>(parts: &[Part<'a>], region: Mask) -> Part<'a> {
    let share = |&(_, mask): &Part| (mask & region).count_ones();
    let sole = parts.iter().copied().find(|(_, mask)| mask & region == region);
    sole.or_else(|| parts.iter().rev().copied().max_by_key(share)).unwrap_or_default()
}
