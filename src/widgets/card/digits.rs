//! A time or a score in large digits.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::symbols::pixel::QUADRANTS;
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::text::Role;
use crate::widgets::{Look, Ui};

const LETTERS: &str = "0123456789.:";

/// Bitmaps of `LETTERS`, side by side and separated by commas. Each `#` is a quarter of a cell.
const DOTS: [&str; 7] = [
    " ###### , ###  ,####### ,####### ,##    ##,########, ###### ,########, ###### , ###### ,  ,  ",
    "##    ##,####  ,      ##,      ##,##    ##,##      ,##      ,      ##,##    ##,##    ##,  ,  ",
    "##    ##,  ##  ,      ##,      ##,##    ##,##      ,##      ,     ## ,##    ##,##    ##,  ,##",
    "##    ##,  ##  , ###### ,  ##### , #######,####### ,####### ,    ##  , ###### , #######,  ,  ",
    "##    ##,  ##  ,##      ,      ##,      ##,      ##,##    ##,   ##   ,##    ##,      ##,  ,##",
    "##    ##,  ##  ,##      ,      ##,      ##,      ##,##    ##,   ##   ,##    ##,      ##,  ,  ",
    " ###### ,######,########,####### ,      ##,####### , ###### ,   ##   , ###### , ###### ,##,  ",
];

const STROKES: [&str; 3] = [
    " _ , , _ , _ ,   , _ , _ , _ , _ , _ , , ",
    "| |,|, _|, _|,|_|,|_ ,|_ ,  |,|_|,|_|, ,.",
    "|_|,|,|_ , _|,  |, _|,|_|,  |,|_|, _|,.,.",
];

pub struct Digits<'a> {
    look: &'a Look,
    text: String,
    role: Role,
    scale: usize,
}

impl<'a> Digits<'a> {
    pub fn new(ui: &'a Ui, text: String, role: Role) -> Self {
        Self { look: ui.look, text, role, scale: if ui.size.is_large() { 2 } else { 1 } }
    }

    pub fn size(&self) -> Size {
        let rows = self.rows();
        Size::new(rows[0].chars().count() as u16, rows.len() as u16)
    }

    fn rows(&self) -> Vec<String> {
        if self.look.capabilities.ascii {
            return STROKES.map(|font_row| self.spell(font_row, " ")).into();
        }
        let dots = DOTS.map(|font_row| self.spell(font_row, "  ").into_bytes());
        let is_set = |x: usize, y: usize| {
            dots.get(y / self.scale).is_some_and(|row| row[x / self.scale] == b'#')
        };
        let cell = |x, y| {
            let quarters = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            let bit = |(place, (x, y))| usize::from(is_set(x, y)) << place;
            QUADRANTS[quarters.into_iter().enumerate().map(bit).sum::<usize>()]
        };
        let (width, height) = (dots[0].len() * self.scale, DOTS.len() * self.scale);
        (0..height)
            .step_by(2)
            .map(|y| (0..width).step_by(2).map(|x| cell(x, y)).collect())
            .collect()
    }

    /// One row of the large text: each character's slice of `font_row`, joined by `gap`.
    fn spell(&self, font_row: &str, gap: &str) -> String {
        let shape = |letter| font_row.split(',').nth(LETTERS.find(letter)?);
        self.text.chars().filter_map(shape).collect::<Vec<_>>().join(gap)
    }
}

impl Widget for Digits<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let place = area.centered_horizontally(Constraint::Length(self.size().width));
        Text::from_iter(self.rows()).style(self.look.role_color(self.role)).render(place, buffer);
    }
}
