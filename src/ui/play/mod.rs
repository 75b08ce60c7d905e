//! The Play tab.

mod paused;
mod status;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{line, text, vertical};
use ratatui::text::Text;
use ratatui::widgets::Widget;

use super::Ui;
use super::board::{Board, Purpose};
use super::explain::{Explainer, Subject};
use super::parts::Caption;
use super::tabletop::note;
use super::text::{rows_of, wrapped};
use super::win::{WinView, headline};
use crate::app::{App, Explanation, PlayAction};
use crate::puzzle::Position;
use paused::Paused;
use status::Status;

/// The command that deals a taller scramble is too long to stay for the whole game.
const TALLEST_TO_SHARE: u8 = 16;

#[derive(Clone, Copy)]
pub struct PlayView<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
}

impl Widget for PlayView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, app } = self;
        let (play, game) = (&app.play, app.games.game());
        let scene = match &play.review {
            None if app.is_paused() => return Paused { ui, app }.render(area, buffer),
            None => play.scene(game),
            Some(review) if review.is_celebrating() => review.scene(),
            Some(review) => {
                return WinView { ui, review, ghost: app.ghost.as_ref() }.render(area, buffer);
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
        });

        let [rods, panel, caption] = self.layout(board, explainer.as_ref(), area);

        board.render(rods, buffer);
        if let Some(explainer) = explainer {
            explainer.render(panel, buffer);
        }
        Caption {
            size: ui.size,
            status: Status { ui, app }.lines(caption.width.min(Caption::WIDEST)),
            message: self.message(caption),
        }
        .render(caption, buffer);
    }
}

impl PlayView<'_> {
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
        let [main, panel] = explainer.map_or([area, Rect::ZERO], |it| it.split(area, 0));
        let [rods, caption] = board.over_words(main, Caption::rows(size));
        [rods, panel, caption]
    }

    fn message(&self, caption: Rect) -> Text<'static> {
        let Self { ui, app } = *self;
        if let Some(review) = &app.play.review {
            return headline(ui.look, review).into();
        }
        if let Some(note) = note(ui, &app.play.tabletop, app.games.game()) {
            return note.into();
        }
        // The command for a tall scramble is not worth covering the status or the board for.
        let fits = |text: &Text| {
            rows_of(&wrapped(text.clone()), caption.width.min(Caption::WIDEST)) < caption.height
        };
        let wordings =
            self.share_command().map(|command| [self.guidance() + command.clone(), command]);
        wordings.into_iter().flatten().find(fits).unwrap_or_else(|| self.guidance())
    }

    /// What to do, until the first move has been made.
    fn guidance(&self) -> Text<'static> {
        let (look, game) = (self.ui.look, self.app.games.game());
        let aim = match (game.puzzle().start().tower_rod(), game.puzzle().goal().tower_rod()) {
            (Some(_), Some(rod)) => format!("Move the tower to {rod}."),
            (None, Some(rod)) => format!("Stack them all on {rod}."),
            (_, None) => "Match the goal.".into(),
        };
        let rule = " Never put a disk on a smaller one.";
        let how = look.muted(if self.ui.size.is_narrow() {
            "Press a key to lift, another to drop."
        } else {
            "Press a rod's key to lift, and another to drop."
        });
        match self.app.play.tabletop.held() {
            _ if !game.moves().is_empty() => Text::default(),
            Some(disk) => {
                text![line![look.strong(format!("Now pick a rod for disk {disk}.")), rule]]
            }
            None if self.is_scramble() => text![look.strong(aim)],
            None => text![line![look.strong(aim), rule], how],
        }
    }

    fn share_command(&self) -> Option<Text<'static>> {
        let game = self.app.games.game();
        let is_fresh = game.moves().is_empty() && self.app.play.tabletop.held().is_none();
        let is_short = game.puzzle().disk_count().get() <= TALLEST_TO_SHARE;
        let name = |at: Position| at.tower_rod().map_or(at.to_string(), |rod| rod.to_string());
        (self.is_scramble() && (is_fresh || is_short && !game.moves().is_empty())).then(|| {
            let (start, goal) = (name(game.puzzle().start()), name(game.puzzle().goal()));
            text![self.ui.look.muted(format!("Share: hanoi play --from {start} --to {goal}"))]
        })
    }

    fn is_scramble(&self) -> bool {
        let key = self.app.games.key();
        key.puzzle.tower_rods().is_none() && !key.taken_over
    }
}
