//! What Play says while nothing has happened to remark on.

use super::{Sentence, Voice, aim, muted, strong};
use crate::app::{Play, PlayAction};
use crate::words::play_command;

pub const ONE_RULE: &str = "Never put a disk on a smaller one.";

/// The command that deals a taller scramble is too long to stay for the whole game.
const TALLEST_TO_SHARE: u8 = 16;

impl Voice<'_> {
    /// What to do, until the first move has been made. Only a newcomer is told how.
    pub fn play_task(self, play: &Play) -> Vec<Sentence> {
        let game = &play.live.game;
        let aim = strong(aim(game.puzzle()));
        match play.live.held() {
            _ if !game.moves().is_empty() => Vec::new(),
            _ if !self.context.history.is_newcomer() => vec![aim],
            Some(disk) => {
                vec![strong(format!("Now pick a rod for disk {disk}.")).then(Some(ONE_RULE))]
            }
            None if play.key.is_scramble() => vec![aim],
            None => [vec![aim.then(Some(ONE_RULE))], self.first_steps()].concat(),
        }
    }

    fn first_steps(self) -> Vec<Sentence> {
        let key = self.key(PlayAction::Lessons).filter(|_| self.context.history.has_lessons_left());
        let how = muted("Press a rod's key to lift, and another to drop.");
        match key.map(|key| Sentence::from("New to this? ") + key) {
            Some(offer) if self.is_brief => vec![offer + " starts a lesson."],
            Some(offer) => vec![how, offer + " starts a five-minute lesson."],
            None if self.is_brief => vec![muted("Press a key to lift, another to drop.")],
            None => vec![how],
        }
    }
}

/// The command that deals a scramble, while it is worth its room.
pub fn share_command(play: &Play) -> Option<Sentence> {
    let game = &play.live.game;
    let is_fresh = game.moves().is_empty() && play.live.held().is_none();
    let is_short = game.puzzle().disk_count().get() <= TALLEST_TO_SHARE;
    let has_room = is_fresh || is_short && !game.moves().is_empty();
    (play.key.is_scramble() && has_room)
        .then(|| muted(format!("Share: {}", play_command(game.puzzle()))))
}
