//! Changed cells as escape sequences.
//!
//! The stock backend repeats both colours whenever one changes, erases with spaces, and writes even
//! the first 16 colours as `38;5;N`, which a 16-colour terminal does not know.

use std::io::{self, Write};

use ratatui::buffer::Cell;
use ratatui::style::{Color, Modifier};

/// From this many blanks, erasing them and moving the cursor is shorter than printing them.
const WORTH_ERASING: u16 = 14;
const FOREGROUND: u8 = 30;
const BACKGROUND: u8 = 40;

/// The style that the terminal is set to write in.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Pen {
    foreground: Color,
    background: Color,
    modifier: Modifier,
}

/// Expects the terminal's default style, and leaves it so.
pub fn write_cells<'a>(
    out: &mut impl Write,
    cells: impl Iterator<Item = (u16, u16, &'a Cell)>,
) -> io::Result<()> {
    let (mut cells, mut pen, mut cursor) = (cells.peekable(), Pen::default(), None);
    while let Some((x, y, cell)) = cells.next() {
        // After a wide character this is off by one, which only forces a fresh placing.
        if cursor != Some((x, y)) {
            write!(out, "\x1b[{};{}H", y + 1, x + 1)?;
        }
        pen.change_to(pen.fit_for(cell), out)?;
        let mut run = 1;
        // Coloured cells are printed: not every terminal erases to the pen's background.
        if *cell == Cell::EMPTY {
            while cells.next_if(|&next| next == (x + run, y, cell)).is_some() {
                run += 1;
            }
        }
        if run >= WORTH_ERASING {
            write!(out, "\x1b[{run}X")?;
            cursor = Some((x, y));
        } else {
            (0..run).try_for_each(|_| out.write_all(cell.symbol().as_bytes()))?;
            cursor = Some((x + run, y));
        }
    }
    pen.change_to(Pen::default(), out)
}

impl Pen {
    /// The pen nearest to this one that draws `cell`.
    fn fit_for(self, cell: &Cell) -> Self {
        let shows_no_ink = cell.symbol() == " " && Modifier::BOLD.contains(cell.modifier);
        let (foreground, modifier) = match shows_no_ink {
            true => (self.foreground, self.modifier & Modifier::BOLD),
            false => (cell.fg, cell.modifier),
        };
        Self { foreground, background: cell.bg, modifier }
    }

    fn change_to(&mut self, new: Self, out: &mut impl Write) -> io::Result<()> {
        if *self == new {
            return Ok(());
        }
        let mut codes = Vec::new();
        if !new.modifier.contains(self.modifier) || new == Self::default() {
            *self = Self::default();
            codes.push(0);
        }
        // ratatui's bits are in the order of their codes, from 1 for bold.
        let added = new.modifier - self.modifier;
        codes.extend(added.iter().map(|flag| flag.bits().trailing_zeros() as u8 + 1));
        if new.foreground != self.foreground {
            push_color(&mut codes, FOREGROUND, new.foreground);
        }
        if new.background != self.background {
            push_color(&mut codes, BACKGROUND, new.background);
        }
        *self = new;
        for (index, code) in codes.iter().enumerate() {
            write!(out, "{}{code}", if index == 0 { "\x1b[" } else { ";" })?;
        }
        out.write_all(b"m")
    }
}

fn push_color(codes: &mut Vec<u8>, layer: u8, color: Color) {
    let offset = match color {
        Color::Rgb(red, green, blue) => return codes.extend([layer + 8, 2, red, green, blue]),
        Color::Indexed(index) => return codes.extend([layer + 8, 5, index]),
        Color::Black => 0,
        Color::Red => 1,
        Color::Green => 2,
        Color::Yellow => 3,
        Color::Blue => 4,
        Color::Magenta => 5,
        Color::Cyan => 6,
        Color::Gray => 7,
        Color::Reset => 9,
        Color::DarkGray => 60,
        Color::LightRed => 61,
        Color::LightGreen => 62,
        Color::LightYellow => 63,
        Color::LightBlue => 64,
        Color::LightMagenta => 65,
        Color::LightCyan => 66,
        Color::White => 67,
    };
    codes.push(layer + offset);
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use ratatui::backend::{Backend, CrosstermBackend};
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;
    use ratatui::style::Style;

    use super::*;

    const WINDOW: Rect = Rect::new(0, 0, 50, 4);

    fn scribble(buffer: &mut Buffer, rng: &mut Rng) {
        let color = |rng: &mut Rng| match rng.u8(..4) {
            0 => Color::Rgb(rng.u8(..), rng.u8(..), rng.u8(..)),
            1 => Color::Indexed(rng.u8(..)),
            2 => {
                let names = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "gray"];
                let shade = rng.choice(["", "bright"]).unwrap();
                format!("{shade}{}", rng.choice(names).unwrap()).parse().unwrap()
            }
            _ => Color::Reset,
        };
        let modifiers = Modifier::BOLD | Modifier::UNDERLINED | Modifier::REVERSED;
        let modifier = Modifier::from_bits_truncate(rng.u16(..) & rng.u16(..)) & modifiers;
        let styled = Style::reset().fg(color(rng)).bg(color(rng)).add_modifier(modifier);
        let style = rng.choice([styled, Style::reset()]).unwrap();
        let text = rng.choice([" ", " ", "▄", "a b"]).unwrap().repeat(rng.usize(1..40));
        buffer.set_string(rng.u16(..WINDOW.width), rng.u16(..WINDOW.height), text, style);
    }

    fn appearance(terminal: &vt100::Parser, x: u16, y: u16) -> impl std::fmt::Debug + PartialEq {
        let cell = terminal.screen().cell(y, x).unwrap();
        let text = cell.contents().trim().to_owned();
        let has_ink = !text.is_empty() || cell.inverse() || cell.underline();
        let ink = has_ink.then(|| (cell.fgcolor(), cell.bold(), cell.inverse(), cell.underline()));
        (text, cell.bgcolor(), ink)
    }

    #[test]
    fn a_terminal_shows_what_the_stock_backend_would_make_it_show() {
        crossterm::style::force_color_output(true);
        let [rows, columns] = [WINDOW.height, WINDOW.width].map(|it| it.try_into().unwrap());
        let terminal = || vt100::Parser::new(rows, columns, 0);
        let (mut ours, mut stock) = (terminal(), terminal());
        let (mut rng, mut shown) = (Rng::with_seed(1), Buffer::empty(WINDOW));
        for _ in 0..2000 {
            let mut next = shown.clone();
            (0..5).for_each(|_| scribble(&mut next, &mut rng));
            let (mut our_bytes, mut stock_bytes) = (Vec::new(), Vec::new());
            write_cells(&mut our_bytes, shown.diff(&next).into_iter()).unwrap();
            CrosstermBackend::new(&mut stock_bytes).draw(shown.diff(&next).into_iter()).unwrap();
            ours.process(&our_bytes);
            stock.process(&stock_bytes);
            for at in WINDOW.positions() {
                assert_eq!(appearance(&ours, at.x, at.y), appearance(&stock, at.x, at.y), "{at}");
            }
            assert!(our_bytes.len() < stock_bytes.len());
            shown = next;
        }
    }
}
