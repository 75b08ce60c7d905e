//! What Play says while nothing has happened to remark on.

use ratatui::layout::Rect;
use ratatui::macros::{line, text};
use ratatui::text::{Line, Text};

use crate::app::{Play, PlayAction};
use crate::ui::live::aim;
use crate::ui::parts::Caption;
use crate::ui::text::{rows_of, wrapped};
use crate::ui::{Ui, View};
use crate::words::play_command;

/// The command that deals a taller scramble is too long to stay for the whole game.
const TALLEST_TO_SHARE: u8 = 16;

impl View<'_, Play> {
    pub(super) fn guidance(&self, caption: Rect) -> Text<'static> {
        // The command for a tall scramble is not worth covering the status or the board for.
        let fits = |text: &Text| {
            rows_of(&wrapped(text.clone()), caption.width.min(Caption::WIDEST)) < caption.height
        };
        let wordings = self.share_command().map(|command| [self.task() + command.clone(), command]);
        wordings.into_iter().flatten().find(fits).unwrap_or_else(|| self.task())
    }

    /// What to do, until the first move has been made. Only a newcomer is told how.
    fn task(&self) -> Text<'static> {
        let Self { ui, of: play } = *self;
        let look = ui.look;
        let game = &play.live.game;
        let aim = look.strong(aim(game.puzzle()));
        let rule = " Never put a disk on a smaller one.";
        match play.live.held() {
            _ if !game.moves().is_empty() => Text::default(),
            _ if !ui.context.history.is_newcomer() => text![aim],
            Some(disk) => {
                text![line![look.strong(format!("Now pick a rod for disk {disk}.")), rule]]
            }
            None if play.key.is_scramble() => text![aim],
            None => [line![aim, rule]].into_iter().chain(self.first_steps()).collect(),
        }
    }

    fn first_steps(&self) -> Vec<Line<'static>> {
        let Ui { look, keymap, size, .. } = self.ui;
        let key = keymap
            .key_for(PlayAction::Lessons)
            .filter(|_| self.ui.context.history.has_lessons_left());
        let how = look.muted("Press a rod's key to lift, and another to drop.").into();
        match key.map(|key| look.key(key)) {
            Some(key) if size.is_compact() => {
                vec![line!["New to this? ", key, " starts a lesson."]]
            }
            Some(key) => vec![how, line!["New to this? ", key, " starts a five-minute lesson."]],
            None if size.is_narrow() => {
                vec![look.muted("Press a key to lift, another to drop.").into()]
            }
            None => vec![how],
        }
    }

    fn share_command(&self) -> Option<Text<'static>> {
        let game = &self.of.live.game;
        let is_fresh = game.moves().is_empty() && self.of.live.held().is_none();
        let is_short = game.puzzle().disk_count().get() <= TALLEST_TO_SHARE;
        let has_room = is_fresh || is_short && !game.moves().is_empty();
        (self.of.key.is_scramble() && has_room)
            .then(|| text![self.ui.look.muted(format!("Share: {}", play_command(game.puzzle())))])
    }
}
