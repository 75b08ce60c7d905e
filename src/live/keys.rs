//! The keys that every game at a board has.

use super::LiveGame;
use crate::keys::Action::*;
use crate::keys::{Action, ENTER, KeyHint, Mode, Scope, hint, row, scope};

pub const BOARD: Scope = scope(
    "On the board",
    &[
        row(&Action::RODS, "lift a disk, then drop it", &[]),
        row(&[Left, Right], "choose a rod", &[]),
        row(&[LiftOrDrop], "lift or drop there", &[]),
        row(&[Back], "put the disk back", &[]),
        row(&[Undo], "undo", &["undo"]),
        row(&[Redo], "redo", &["redo"]),
        row(&[Hint], "hint, in three steps", &["hint"]),
        row(&[BeforeSlip], "back to before the slip", &["slip"]),
    ],
);

pub const EXERCISE: Scope = scope(
    "While practising",
    &[
        row(&[Restart], "restart the task", &["restart"]),
        row(&[Next], "next puzzle, or next drill", &["next"]),
        row(&[Pause], "pause the daily or Rush", &["pause"]),
        row(&[Back], "leave, with an empty hand", &["back"]),
    ],
);

const PAUSE: Scope = scope(
    "Paused",
    &[
        row(&[Pause, Confirm], "end the pause", &[ENTER, ENTER]),
        row(&[Back], "leave the daily or Rush", &["back"]),
    ],
);

pub const AGAIN: Scope = scope(
    "After the daily or Rush",
    &[row(&[Restart], "play again", &["again"]), row(&[Copy], "copy the lines to share", &[])],
);

/// The active keys for a game in any tab other than Play.
pub const EXERCISING: Mode = Mode(&[EXERCISE, BOARD]);
pub const PAUSED: Mode = Mode(&[PAUSE]);

impl LiveGame {
    pub fn mode(&self, usual: Mode) -> Mode {
        if self.clock.is_paused { PAUSED } else { usual }
    }

    pub fn key_hints(&self) -> Vec<KeyHint> {
        let is_holding = self.held().is_some();
        let choose = if self.hand.is_steering { LiftOrDrop } else { Action::RODS[0] };
        vec![
            hint(choose, if is_holding { "drop" } else { "lift" }),
            hint(Back, "put back").when(is_holding),
            hint(BeforeSlip, "undo slip").when(self.has_slipped()),
            // Keep undo in the footer even when every move is undone. Otherwise redo would shift under
            // the mouse pointer, and an extra click would redo a move.
            hint(Undo, "undo").when(!self.game.is_untouched()),
            hint(Redo, "redo").when(self.game.can_redo()),
            hint(Hint, "hint"),
        ]
    }

    /// The footer's key hints for a timed game, which can be left only while it is paused.
    pub fn timed_key_hints(&self, leave: &str) -> Vec<KeyHint> {
        if self.clock.is_paused {
            return vec![hint(Pause, "go on"), hint(Back, leave)];
        }
        [self.key_hints(), vec![hint(Pause, "pause")]].concat()
    }
}
