use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::macros::vertical;
use ratatui::text::{Line, Text};
use ratatui::widgets::{Clear, Widget};

use super::{ChainView, Sentences, SizeClass, Ui, chain_rows};
use crate::puzzle::Puzzle;
use crate::text::Message;

/// The text under a board, in an area of fixed height so that the board does not move. A long message
/// grows into the gap above it, then over the status rows, and last over the board.
pub struct Caption<'a> {
    pub ui: &'a Ui<'a>,
    /// Status lines shown above the message. The last are dropped first when space is short.
    pub status: Vec<Line<'static>>,
    pub message: Message,
}

impl Caption<'_> {
    /// The widest that a caption gets, as a longer line is hard to read.
    pub const WIDEST: u16 = 110;

    /// The caption's height. `has_room_for_chain` reserves rows to explain a move disk by disk.
    pub fn rows_for(size: SizeClass, has_room_for_chain: bool, puzzle: Puzzle) -> u16 {
        if has_room_for_chain {
            3 * size.gap() + chain_rows(size, puzzle.disk_count())
        } else {
            2 * size.gap() + 1 + if size.is_narrow() { 3 } else { 2 }
        }
    }
}

impl Widget for Caption<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, mut status, message } = self;
        let gap = ui.size.gap();
        let column = area.centered_horizontally(Constraint::Max(Self::WIDEST));
        match message {
            Message::Reason(reasoning) => {
                status.truncate(gap.into());
                let rows = status.len() as u16;
                let [_, top, _, rest] = vertical![==gap, ==rows, ==rows, *=1].areas(column);
                Clear.render(area, buffer);
                Text::from(status).centered().render(top, buffer);
                ChainView { ui, reasoning: &reasoning }.render(rest, buffer);
            }
            Message::Words(sentences) => {
                let words = Sentences { ui, sentences, flex: Flex::Center };
                let rows = words.rows(column.width);
                status.truncate(area.height.saturating_sub(rows).into());
                let status_rows = status.len() as u16;
                let spare = area.height.saturating_sub(status_rows + rows);
                let between = spare.saturating_sub(gap).min(gap).min(status_rows);
                let height = status_rows + between + rows;
                let y = (area.y + gap).min(area.bottom().saturating_sub(height));
                let place = Rect { y, height, ..column }.intersection(buffer.area);
                let [top, _, rest] = vertical![==status_rows, ==between, *=1].areas(place);
                Clear.render(place, buffer);
                Text::from(status).centered().render(top, buffer);
                words.render(rest, buffer);
            }
        }
    }
}
