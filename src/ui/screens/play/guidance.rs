//! What Play says while nothing has happened to remark on.

use ratatui::layout::Rect;

use crate::app::Play;
use crate::sentences::{Sentence, share_command};
use crate::ui::View;
use crate::ui::parts::Caption;
use crate::ui::text::{rows_of, wrapped};

impl View<'_, Play> {
    pub(super) fn guidance(&self, caption: Rect) -> Vec<Sentence> {
        let Self { ui, of: play } = *self;
        // The command for a tall scramble is not worth covering the status or the board for.
        let fits = |words: &Vec<Sentence>| {
            let width = caption.width.min(Caption::WIDEST);
            rows_of(&wrapped(ui.look.text(words.clone())), width) < caption.height
        };
        let task = ui.voice.play_task(play);
        let with =
            |command: Sentence| [[task.clone(), vec![command.clone()]].concat(), vec![command]];
        share_command(play).map(with).into_iter().flatten().find(fits).unwrap_or(task)
    }
}
