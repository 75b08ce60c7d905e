//! Draws the Play tab: the board, the explanation panel if it is open, and the caption.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use super::Play;
use crate::coach::{BitsPage, Explanation};
use crate::live::Paused;
use crate::screen::{Chrome, View};
use crate::text::{Message, puzzle_title};
use crate::widgets::{Board, Caption, Explainer, Purpose, Subject, Ui};

impl View for Play {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let (live, game) = (&self.live, &self.live.game);
        if live.is_covered() {
            return Paused { ui, live, so_far: live.so_far(ui.context) }.render(area, buffer);
        }
        let board = Board { ui, scene: &live.scene(), purpose: Purpose::Playing };
        let subject =
            Subject::Moves { puzzle: game.puzzle(), made: game.moves(), now: game.position() };
        let explainer = self.explanation.map(|shown| Explainer {
            ui,
            subject,
            shown,
            choices: Explanation::OF_ANY_POSITION,
            bits_page: BitsPage::Loop,
            is_alone: false,
            marks_sub_tower: false,
        });
        let [rods, panel, caption] = self.layout(board, explainer.as_ref(), area);
        let status = self.status(ui, caption.width.min(Caption::WIDEST));
        let message = live.caption(self.guidance(ui.context), ui.context);
        let covers_panel =
            matches!(message, Message::Reason(_)) && !panel.is_empty() && !ui.size.is_wide();

        board.render(rods, buffer);
        if let Some(explainer) = explainer.filter(|_| !covers_panel) {
            explainer.render(panel, buffer);
        }
        let caption = if covers_panel { panel.union(caption) } else { caption };
        Caption { ui, status, message }.render(caption, buffer);
    }

    fn chrome(&self, ui: &Ui) -> Chrome {
        let is_reminding = self.is_reminding && !self.live.is_covered();
        let reminder = is_reminding.then(|| ui.context.reminder()).flatten();
        Chrome { reminder, ..Chrome::board(Some(puzzle_title(self.slot().puzzle))) }
    }
}

impl Play {
    fn layout(&self, board: Board, explainer: Option<&Explainer>, area: Rect) -> [Rect; 3] {
        let size = board.ui.size;
        if let Some(explainer) = explainer.filter(|_| !size.is_wide()) {
            // Put the caption below the panel, so that a long message covers the panel and not the
            // board.
            let [above, caption] = vertical![*=1, ==2 + size.gap()].areas(area);
            let [rods, panel] = explainer.split(above, 0);
            return [rods, panel, caption];
        }
        let rows = Caption::rows_for(size, self.live.needs_room_for_chain(), self.slot().puzzle);
        let [main, panel] =
            explainer.map_or([area, Rect::ZERO], |explainer| explainer.split(area, 0));
        let [rods, caption] = board.over_words(main, rows);
        [rods, panel, caption]
    }
}
