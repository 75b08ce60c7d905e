use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::widgets::{Row, Table, Widget};

use crate::sentences::FigureList;
use crate::ui::Ui;

/// With more columns than this, the figures no longer read as a row.
const MOST_FOR_EACH: u16 = 13;

/// A row of figures, each under its name.
pub struct FigureRow<'a> {
    pub ui: &'a Ui<'a>,
    pub figures: FigureList,
}

impl Widget for FigureRow<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.ui.look;
        let is_narrow = self.ui.size.is_narrow();
        let figures: Vec<_> =
            self.figures.into_iter().map(|(name, it)| (name, look.line(it))).collect();
        let widths = figures
            .iter()
            .map(|(name, value)| Constraint::Length(name.len().max(value.width()) as u16));
        let names: Row = figures.iter().map(|(name, _)| look.muted(name)).collect();
        let values: Row = figures.iter().map(|(_, value)| value.clone()).collect();
        let indent = if is_narrow { 0 } else { 2 };
        let width = (MOST_FOR_EACH * figures.len() as u16).min(area.width - 2 * indent);
        let place = Rect { x: area.x + indent, width, ..area };
        Table::new([names, values], widths).flex(Flex::SpaceBetween).render(place, buffer);
    }
}
