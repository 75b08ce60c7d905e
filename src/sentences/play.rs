//! What Play says while nothing has happened to remark on.

use super::{Sentence, Voice, aim, muted, strong};
use crate::app::{Play, PlayAction};
use crate::words::play_command;

pub const ONE_RULE: &str = "Never put a disk on a smaller one.";

const FOLLOW_THE_ARROWS: &str = "Follow the arrows.";
/// The most disks for which the command to deal a scramble again is shown. A longer command would
/// fill the rows under the board.
const TALLEST_TO_SHARE: u8 = 16;

impl Voice<'_> {
    /// What to do, until the first move has been made. Only a newcomer is told how.
    pub fn play_task(self, play: &Play) -> Vec<Sentence> {
        let game = &play.live.game;
        let arrows = (!game.puzzle().rules().are_all_open()).then_some(FOLLOW_THE_ARROWS);
        let aim = strong(aim(game.puzzle()));
        match play.live.held() {
            _ if !game.moves().is_empty() => Vec::new(),
            _ if !self.context.history.is_newcomer() => {
                [aim.then(arrows)].into_iter().chain(self.deal_again(play)).collect()
            }
            Some(disk) => {
                vec![
                    strong(format!("Now pick a rod for disk {disk}."))
                        .then(arrows.or(Some(ONE_RULE))),
                ]
            }
            None if play.key().is_scramble() || arrows.is_some() => vec![aim.then(arrows)],
            None => [aim.then(Some(ONE_RULE))].into_iter().chain(self.lesson_offer()).collect(),
        }
    }

    fn lesson_offer(self) -> Option<Sentence> {
        let key =
            self.key(PlayAction::Lessons).filter(|_| self.context.history.has_lessons_left())?;
        let lesson =
            if self.is_brief { " starts a lesson." } else { " starts a five-minute lesson." };
        Some(muted("New to this? ") + key + muted(lesson))
    }

    fn deal_again(self, play: &Play) -> Option<Sentence> {
        let puzzle = play.key().puzzle;
        let has_room = puzzle.disk_count().get() <= TALLEST_TO_SHARE && !self.is_brief;
        (play.key().is_scramble() && has_room)
            .then(|| muted(format!("To deal it again: {}", play_command(puzzle))))
    }
}
