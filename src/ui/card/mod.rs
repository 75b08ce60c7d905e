//! The result of a game, a daily puzzle or a run: a headline, one figure in large digits, and facts.

mod digits;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect, Size};
use ratatui::macros::vertical;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Padding, Widget};

use super::Ui;
use super::look::Swatch;
use super::parts::panel;
use super::text::{figure, join_fitting, width_of};
use crate::sentences::{Fact, Sentence};
pub use digits::Digits;

/// The reason for a move takes the card's place, so with its frame this is room for one: in brief,
/// and in sentences.
const LEAST_WIDTH: u16 = 40;
const LEAST_WIDTH_IF_WIDE: u16 = 62;
const COMPACT_WIDTH: u16 = 36;
/// The headline, and a gap under it.
const HEADLINE_ROWS: u16 = 2;

pub struct Card<'a> {
    pub ui: &'a Ui<'a>,
    pub headline: Sentence,
    pub figure: String,
    /// The colour of the digits and the border, if one has been earned.
    pub honour: Option<Swatch>,
    pub facts: Vec<Fact>,
    /// For a compact window: rows of figures, of which as many as fit are shown.
    pub in_short: Vec<Vec<Line<'static>>>,
}

impl<'a> Card<'a> {
    /// With its border, if it has one.
    pub fn size(&self) -> Size {
        let size = self.ui.size;
        let digits = self.digits().size();
        let padding = self.padding();
        if size.is_compact() {
            return Size::new(
                COMPACT_WIDTH,
                HEADLINE_ROWS + digits.height + 1 + self.in_short.len() as u16,
            );
        }
        let words = self.facts_in_full().iter().map(width_of).fold(digits.width, u16::max);
        let least = if size.is_wide() { LEAST_WIDTH_IF_WIDE } else { LEAST_WIDTH };
        let width = least.max(words + padding.left + padding.right + 2);
        let words = HEADLINE_ROWS + u16::from(size.is_large()) + self.facts.len() as u16;
        Size::new(width, digits.height + words + padding.top + padding.bottom + 2)
    }

    pub fn facts_in_short(&self, width: u16) -> Text<'static> {
        self.in_short.iter().map(|row| join_fitting(width, "  ", row.clone())).collect()
    }

    fn padding(&self) -> Padding {
        if self.ui.size.is_large() { Padding::symmetric(4, 1) } else { Padding::horizontal(1) }
    }

    fn digits(&self) -> Digits<'a> {
        Digits::new(self.ui, self.figure.clone(), self.honour)
    }

    fn facts_in_full(&self) -> Vec<Line<'static>> {
        let line = |Fact { name, value, remark }: &Fact| {
            let mut line = figure(self.ui.look, &format!("{name:>6}"), value) + Span::raw("  ");
            line.extend(self.ui.look.line(remark.clone()));
            line
        };
        self.facts.iter().map(line).collect()
    }
}

impl Widget for Card<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.ui.look;
        let digits = self.digits();
        let (inside, facts) = if self.ui.size.is_compact() {
            (area, self.facts_in_short(area.width).centered())
        } else {
            let border = look.color(self.honour.unwrap_or(look.theme.frame));
            let frame = panel(look).padding(self.padding()).border_style(border);
            let place = area.centered_vertically(Constraint::Length(self.size().height));
            (&frame).render(place, buffer);
            (frame.inner(place), Text::from(self.facts_in_full()))
        };
        let digit_rows = digits.size().height;
        let fact_rows = facts.height() as u16;
        let [top, _, middle, _, words] =
            vertical![==1, <=1, ==digit_rows, <=u16::from(self.ui.size.is_large()), ==fact_rows]
                .flex(Flex::Center)
                .areas(inside);

        look.line(self.headline.clone()).centered().render(top, buffer);
        digits.render(middle, buffer);
        let width = Constraint::Length(facts.width() as u16);
        facts.render(words.centered_horizontally(width), buffer);
    }
}
