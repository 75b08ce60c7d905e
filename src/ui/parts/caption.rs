use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use crate::ui::size::SizeClass;
use crate::ui::text::{rows_of, wrapped};

/// The words under a board. Its rows never depend on them, so that the board holds still: a long
/// message takes the gap above, then the place of the status, and only then covers the board's foot.
pub struct Caption {
    pub size: SizeClass,
    pub status: Line<'static>,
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
        let with_status = wrapped(Text::from(self.status) + self.message.clone());
        let fits = rows_of(&with_status, column.width) <= area.height;
        let words = if fits { with_status } else { wrapped(self.message) };

        let height = rows_of(&words, column.width);
        let y = (area.y + self.size.gap()).min(area.bottom().saturating_sub(height));
        let place = Rect { y, height, ..column }.intersection(buffer.area);
        Clear.render(place, buffer);
        words.centered().render(place, buffer);
    }
}
