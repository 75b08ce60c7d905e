//! The layout of every result screen: the board and the card, above a section of details.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect, Size};
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use super::Card;
use crate::context::Copied;
use crate::text::{Sentence, Share, muted};
use crate::widgets::{Sentences, Ui, open_section};

/// The smallest board worth showing with the card. With less room, the board is left out.
const LEAST_BOARD: Size = Size::new(24, 7);
/// The rows under the card: a title, a gap, and a chart with its sentence.
const DETAIL_ROWS: u16 = 9;
const DETAIL_ROWS_IF_TALL: u16 = 12;

const SELECT_BY_HAND: &str = "If nothing pastes, try selecting it with Shift held down.";

pub struct ResultPage {
    /// The board's area, which is empty if the window has no room for one.
    pub board: Rect,
    pub card: Rect,
    pub detail: Rect,
}

impl ResultPage {
    pub fn new(card: &Card, area: Rect) -> Self {
        let (size, Size { width, height }) = (card.ui.size, card.size());
        let wanted = if size.is_tall() { DETAIL_ROWS_IF_TALL } else { DETAIL_ROWS };
        let rows = wanted.min(area.height.saturating_sub(height + size.gap()));
        let [top, detail] = vertical![*=1, ==rows].spacing(size.gap()).areas(size.page(area));
        let [board, card] = if top.width >= width + LEAST_BOARD.width {
            let [board, side] = horizontal![*=1, ==width].spacing(top.width / 16).areas(top);
            let [_, card, _] = vertical![*=2, ==height, *=1].areas(side);
            [board, card]
        } else if top.height > height + LEAST_BOARD.height {
            vertical![*=1, ==height].spacing(1).areas(top)
        } else {
            [Rect::ZERO, top.centered_vertically(Constraint::Length(height))]
        };
        Self { board, card: card.centered_horizontally(Constraint::Max(width)), detail }
    }
}

/// Draws the title of a result's detail section, and returns the area under it. A short window gets no
/// title.
pub fn open_detail(ui: &Ui, title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    if ui.size.is_short() { area } else { open_section(ui, title, area, buffer) }
}

/// A result as text to share and, under that text, remarks on the player's mistake if any.
pub struct ShareDetail<'a> {
    pub ui: &'a Ui<'a>,
    pub share: &'a Share,
    pub remarks: Vec<Sentence>,
}

impl Widget for ShareDetail<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, share, mut remarks } = self;
        let title = match ui.context.copied {
            None => "To share",
            Some(Copied::ToClipboard) => "Copied to the clipboard",
            Some(Copied::ToTmux) => "Copied to tmux's buffer",
            Some(Copied::Unconfirmed) => "Asked the terminal to copy this",
        };
        let inside = open_detail(ui, title, area, buffer);
        let lines = ui.look.text(share.lines());
        let [top, rest] =
            vertical![==lines.height() as u16, *=1].spacing(ui.size.gap()).areas(inside);
        match ui.context.copied {
            Some(_) if ui.size.is_short() => remarks = vec![muted(title)],
            Some(Copied::Unconfirmed | Copied::ToTmux) => remarks = vec![muted(SELECT_BY_HAND)],
            Some(Copied::ToClipboard) | None => {}
        }

        lines.render(top, buffer);
        Sentences { ui, sentences: remarks, flex: Flex::Start }.render(rest, buffer);
    }
}
