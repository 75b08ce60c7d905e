//! The result card: one number in large digits, with a headline and a few facts.

mod digits;
mod page;

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Rect, Size};
use ratatui::macros::{horizontal, vertical};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use crate::text::Scorecard;
use crate::widgets::{Ui, join_fitting, width_of};
pub use digits::Digits;
pub use page::{ResultPage, ShareDetail, open_detail};

const MOST_FACT_ROWS: u16 = 3;
const BESIDE_DIGITS: u16 = 2;

pub struct Card<'a> {
    pub ui: &'a Ui<'a>,
    pub words: Scorecard,
}

impl<'a> Card<'a> {
    /// The card's size. It is the same for any text, so that the layout holds still between cards.
    pub fn size(&self) -> Size {
        let size = self.ui.size;
        let rows = 1 + self.digits().size().height + 2 * size.gap();
        let fact_rows = if size.is_short() { MOST_FACT_ROWS - 1 } else { MOST_FACT_ROWS };
        Size::new(if size.is_large() { 58 } else { 34 }, rows + fact_rows)
    }

    fn digits(&self) -> Digits<'a> {
        Digits::new(self.ui, self.words.figure.clone(), self.words.role)
    }
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, gap, digits) = (self.ui.look, self.ui.size.gap(), self.digits());
        let Size { width, height } = digits.size();
        let Scorecard { headline, aside, mut facts, .. } = self.words;
        let [top, middle, bottom] = vertical![==1, ==height, *=1].spacing(gap).areas(area);
        let [large, beside] = horizontal![==width, *=1].spacing(BESIDE_DIGITS).areas(middle);
        let [_, beside] = vertical![==height / 2, ==1].flex(Flex::Start).areas(beside);

        look.line(headline).render(top, buffer);
        digits.render(large, buffer);
        match look.line(aside.clone()) {
            line if width_of(&line) <= beside.width => line.render(beside, buffer),
            _ => facts.insert(0, vec![aside]),
        }
        let row = |row: Vec<_>| {
            join_fitting(area.width, "   ", row.into_iter().map(|fact| look.line(fact)))
        };
        facts.into_iter().map(row).collect::<Text>().render(bottom, buffer);
    }
}
