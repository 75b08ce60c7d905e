//! A time in large digits.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use crate::ui::Look;
use crate::ui::look::Swatch;

const LETTERS: &str = "0123456789.:";

/// A dot is a column wide and half a row tall.
const DOTS: [&str; 7] = [
    " ### ,  # , ### ,#### ,   # ,#####, ### ,#####, ### , ### , , ",
    "#   #, ## ,#   #,    #,  ## ,#    ,#    ,    #,#   #,#   #, , ",
    "#   #,# # ,    #,    #, # # ,#### ,#    ,   # ,#   #,#   #, ,#",
    "#   #,  # ,   # , ### ,#  # ,    #,#### ,  #  , ### , ####, , ",
    "#   #,  # ,  #  ,    #,#####,    #,#   #,  #  ,#   #,    #, ,#",
    "#   #,  # , #   ,    #,   # ,#   #,#   #,  #  ,#   #,    #, , ",
    " ### ,####,#####,#### ,   # , ### , ### ,  #  , ### , ### ,#, ",
];

const STROKES: [&str; 3] = [
    " _ , , _ , _ ,   , _ , _ , _ , _ , _ , , ",
    "| |,|, _|, _|,|_|,|_ ,|_ ,  |,|_|,|_|, ,.",
    "|_|,|,|_ , _|,  |, _|,|_|,  |,|_|, _|,.,.",
];

pub struct Digits<'a> {
    pub look: &'a Look,
    pub text: String,
    /// `None` for the colour of plain text.
    pub swatch: Option<Swatch>,
    pub scale: usize,
}

impl Digits<'_> {
    pub fn size(&self) -> Size {
        let rows = self.rows();
        Size::new(rows[0].chars().count() as u16, rows.len() as u16)
    }

    fn rows(&self) -> Vec<String> {
        if self.look.capabilities.ascii {
            return STROKES.map(|font_row| self.spell(font_row)).into();
        }
        let widen =
            |row: String| row.bytes().flat_map(|dot| vec![dot == b'#'; self.scale]).collect();
        let lines: Vec<Vec<bool>> = DOTS
            .iter()
            .flat_map(|font_row| vec![widen(self.spell(font_row)); self.scale])
            .collect();
        let block = |pair: &[Vec<bool>], x: usize| match (
            pair[0][x],
            pair.get(1).is_some_and(|lower| lower[x]),
        ) {
            (true, true) => '█',
            (true, false) => '▀',
            (false, true) => '▄',
            (false, false) => ' ',
        };
        lines.chunks(2).map(|pair| (0..pair[0].len()).map(|x| block(pair, x)).collect()).collect()
    }

    /// The text's letters, as one row of a font has them.
    fn spell(&self, font_row: &str) -> String {
        let shape = |letter| font_row.split(',').nth(LETTERS.find(letter)?);
        self.text.chars().filter_map(shape).collect::<Vec<_>>().join(" ")
    }
}

impl Widget for Digits<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let place = area.centered_horizontally(Constraint::Length(self.size().width));
        let rows = self.rows();
        let last = (rows.len() - 1) as f32;
        let line = |(index, row): (usize, String)| {
            // Lit from above, like the disks.
            let light = 0.2 - 0.35 * index as f32 / last;
            let color = self.swatch.map(|swatch| self.look.lit(swatch, light));
            Line::styled(row, Style { fg: color, ..Style::new() })
        };
        rows.into_iter().enumerate().map(line).collect::<Text>().render(place, buffer);
    }
}
