use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Paragraph, Widget};

use crate::ui::size::SizeClass;
use crate::ui::text::{rows_of, wrapped};

/// The words under a board. Its rows never depend on them, so that the board holds still: a long
/// message takes the gap above, then the place of the status, and only then covers the board's foot.
pub struct Caption {
    pub size: SizeClass,
    /// Its last lines are the first to make way.
    pub status: Vec<Line<'static>>,
    pub message: Text<'static>,
}

impl Caption {
    /// A longer line is hard to read.
    pub const WIDEST: u16 = 110;

    pub fn rows(size: SizeClass) -> u16 {
        let message = if size.is_narrow() { 3 } else { 2 };
        size.gap() + 1 + message
    }
}

impl Widget for Caption {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let column = area.centered_horizontally(Constraint::Max(Self::WIDEST));
        let with_status = |lines: usize| {
            wrapped(Text::from(self.status[..lines].to_vec()) + self.message.clone())
        };
        let fits = |words: &Paragraph| rows_of(words, column.width) <= area.height;
        let words = (1..=self.status.len())
            .rev()
            .map(with_status)
            .find(fits)
            .unwrap_or_else(|| with_status(0));

        let height = rows_of(&words, column.width);
        let y = (area.y + self.size.gap()).min(area.bottom().saturating_sub(height));
        let place = Rect { y, height, ..column }.intersection(buffer.area);
        Clear.render(place, buffer);
        words.centered().render(place, buffer);
    }
}
