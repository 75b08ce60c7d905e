use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::vertical;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Paragraph, Widget};

use crate::puzzle::{DiskCount, Puzzle};
use crate::sentences::Message;
use crate::ui::size::SizeClass;
use crate::ui::text::{rows_of, wrapped};
use crate::ui::{Ui, reason};

/// The words under a board. Its rows never depend on them, so that the board holds still: a long
/// message takes the gap above, then the place of the status, and only then covers the board's foot.
pub struct Caption<'a> {
    pub ui: &'a Ui<'a>,
    /// Its last lines are the first to make way.
    pub status: Vec<Line<'static>>,
    pub message: Message,
}

impl Caption<'_> {
    /// A longer line is hard to read.
    pub const WIDEST: u16 = 110;

    pub fn rows(size: SizeClass) -> u16 {
        let message = if size.is_narrow() { 3 } else { 2 };
        size.gap() + 1 + message
    }

    /// Under a game that keeps room for a reason once it has needed one.
    pub fn rows_for(size: SizeClass, has_room_for_chain: bool, puzzle: Puzzle) -> u16 {
        if has_room_for_chain {
            Self::rows_with_reason(size, puzzle.disk_count())
        } else {
            Self::rows(size)
        }
    }

    /// Where the message may be a reason. In a short window that takes the status's place.
    pub fn rows_with_reason(size: SizeClass, disks: DiskCount) -> u16 {
        2 * size.gap() + reason::rows(size, disks)
    }
}

impl Widget for Caption<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, status, message } = self;
        let size = ui.size;
        let column = area.centered_horizontally(Constraint::Max(Self::WIDEST));
        let message = match message {
            Message::Words(words) => ui.look.text(words),
            Message::Reason(reasoning) => {
                let status = status.into_iter().next().filter(|line| line.width() > 0);
                let status_rows = size.gap() * u16::from(status.is_some());
                let [_, top, rest] = vertical![==size.gap(), ==status_rows, *=1].areas(column);
                Clear.render(area, buffer);
                status.map(Line::centered).render(top, buffer);
                return ui.view(&reasoning).render(rest, buffer);
            }
        };
        let with_status =
            |lines: usize| wrapped(Text::from(status[..lines].to_vec()) + message.clone());
        let fits = |words: &Paragraph| rows_of(words, column.width) <= area.height;
        let words =
            (1..=status.len()).rev().map(with_status).find(fits).unwrap_or_else(|| with_status(0));

        let height = rows_of(&words, column.width);
        let y = (area.y + size.gap()).min(area.bottom().saturating_sub(height));
        let place = Rect { y, height, ..column }.intersection(buffer.area);
        Clear.render(place, buffer);
        words.centered().render(place, buffer);
    }
}
