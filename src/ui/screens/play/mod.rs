//! The Play tab.

mod status;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use crate::app::{BitsPage, Explanation, Play, PlayAction};
use crate::sentences::Message;
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::explain::{Explainer, Subject};
use crate::ui::parts::{Caption, Paused};

impl Widget for View<'_, Play> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: play } = self;
        let (live, game) = (&play.live, &play.live.game);
        if live.is_covered() {
            return Paused { ui, live, so_far: ui.voice.so_far(game) }.render(area, buffer);
        }
        let board = Board { ui, scene: &live.scene(), purpose: Purpose::Playing };
        let explainer = play.explanation.map(|shown| Explainer {
            ui,
            subject: Subject::Moves {
                puzzle: game.puzzle(),
                made: game.moves(),
                now: game.position(),
            },
            shown,
            choices: Explanation::OF_ANY_POSITION,
            choose: |choice| PlayAction::Explain(choice).into(),
            bits_page: BitsPage::Loop,
            is_alone: false,
            marks_sub_tower: false,
        });

        let [rods, panel, caption] = self.layout(board, explainer.as_ref(), area);
        let status = self.status(caption.width.min(Caption::WIDEST));
        let message = ui.voice.caption(live, ui.voice.play_task(play));
        let covers_panel =
            matches!(message, Message::Reason(_)) && !panel.is_empty() && !ui.size.is_wide();

        board.render(rods, buffer);
        if let Some(explainer) = explainer.filter(|_| !covers_panel) {
            explainer.render(panel, buffer);
        }
        let caption = if covers_panel { panel.union(caption) } else { caption };
        Caption { ui, status, message }.render(caption, buffer);
    }
}

impl View<'_, Play> {
    /// Areas for the board, the explainer and the caption.
    fn layout(&self, board: Board, explainer: Option<&Explainer>, area: Rect) -> [Rect; 3] {
        let size = self.ui.size;
        if let Some(explainer) = explainer.filter(|_| !size.is_wide()) {
            // The caption goes under the panel, so that a long message covers that and not the
            // board.
            let rows = 2 + size.gap();
            let [above, caption] = vertical![*=1, ==rows].areas(area);
            let [rods, panel] = explainer.split(above, 0);
            return [rods, panel, caption];
        }
        let rows =
            Caption::rows_for(size, self.of.live.needs_room_for_chain(), self.of.key().puzzle);
        let [main, panel] = explainer.map_or([area, Rect::ZERO], |it| it.split(area, 0));
        let [rods, caption] = board.over_words(main, rows);
        [rods, panel, caption]
    }
}
