//! The Play tab.

mod guidance;
mod status;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use super::Ui;
use super::board::{Board, Purpose};
use super::explain::{Explainer, Subject};
use super::parts::{Caption, CaptionText, Paused};
use super::tabletop::{note, so_far};
use super::win::{WinView, headline};
use crate::app::{App, Explanation, Note, PlayAction};
use guidance::Guidance;
use status::Status;

#[derive(Clone, Copy)]
pub struct PlayView<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
}

impl Widget for PlayView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, app } = self;
        let play = &app.play;
        let game = app.games.game();
        let scene = match &play.review {
            None if app.is_paused() => {
                return Paused { ui, app, so_far: so_far(game, play.clock) }.render(area, buffer);
            }
            None => play.scene(game),
            Some(review) if review.is_celebrating() => review.scene(),
            Some(review) => {
                let view = WinView::new(ui, review, app.ghost.as_ref());
                let offers_lessons = play.offers_lessons(&app.history);
                return WinView { offers_lessons, ..view }.render(area, buffer);
            }
        };
        let board = Board { ui, scene: &scene, purpose: Purpose::Playing };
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
            marks_sub_tower: shown == Explanation::Recursion
                && !matches!(play.tabletop.note, Some(Note::Hint(_))),
        });

        let [rods, panel, caption] = self.layout(board, explainer.as_ref(), area);
        let status = Status { ui, app }.lines(caption.width.min(Caption::WIDEST));
        let message = self.message(caption);
        let covers_panel =
            matches!(message, CaptionText::Reason(_)) && !panel.is_empty() && !ui.size.is_wide();

        board.render(rods, buffer);
        if let Some(explainer) = explainer.filter(|_| !covers_panel) {
            explainer.render(panel, buffer);
        }
        let caption = if covers_panel { panel.union(caption) } else { caption };
        Caption { size: ui.size, status, message }.render(caption, buffer);
    }
}

impl<'a> PlayView<'a> {
    /// Areas for the board, the explainer and the caption.
    fn layout(&self, board: Board, explainer: Option<&Explainer>, area: Rect) -> [Rect; 3] {
        let size = self.ui.size;
        if let Some(explainer) = explainer.filter(|_| !size.is_wide()) {
            // Last on the screen, a long message covers the panel and not the board.
            let rows = if size.is_short() { 2 } else { Caption::rows(size) - size.gap() };
            let [above, caption] = vertical![*=1, ==rows].areas(area);
            let [rods, panel] = explainer.split(above, 0);
            return [rods, panel, caption];
        }
        let rows = Caption::rows_for(size, &self.app.play.tabletop, self.app.games.game());
        let [main, panel] = explainer.map_or([area, Rect::ZERO], |it| it.split(area, 0));
        let [rods, caption] = board.over_words(main, rows);
        [rods, panel, caption]
    }

    fn message(&self, caption: Rect) -> CaptionText<'a> {
        let Self { ui, app } = *self;
        match &app.play.review {
            Some(review) => CaptionText::Words(headline(ui.look, review).into()),
            None => note(ui, &app.play.tabletop, app.games.game())
                .unwrap_or_else(|| CaptionText::Words(Guidance { ui, app }.text(caption))),
        }
    }
}
