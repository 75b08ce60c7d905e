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
    ],
);

pub const AIDS: Scope = scope(
    "On the board, except in Rush",
    &[
        row(&[Undo], "take back a move", &["undo"]),
        row(&[Redo], "bring that move back", &["redo"]),
        row(&[Hint], "a hint, then its reason", &["hint"]),
    ],
);

pub const EXERCISE: Scope = scope(
    "In Practice or on the ladder",
    &[
        row(&[Restart], "restart the task", &["restart"]),
        row(&[Next], "on to the next task", &["next"]),
        row(&[Back], "leave, with an empty hand", &["back"]),
    ],
);

pub const TIMED: Scope = scope(
    "In the daily or Rush",
    &[
        row(&[Pause], "pause, and hide the disks", &["pause"]),
        row(&[Back], "pause, in order to leave", &["back"]),
    ],
);

const PAUSE: Scope = scope(
    "Paused",
    &[
        row(&[Confirm], "go on", &[ENTER]),
        row(&[Pause], "end the pause", &[]),
        row(&[Back], "go back", &["back"]),
    ],
);

pub const AGAIN: Scope = scope(
    "After the daily or Rush",
    &[
        row(&[Restart], "restart, for another try", &["restart"]),
        row(&[Copy], "copy the lines to share", &[]),
    ],
);

pub const EXERCISING: Mode = Mode(&[BOARD, AIDS, EXERCISE]);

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
            hint(BeforeSlip, "undo mistake").when(self.has_slipped()),
            hint(Undo, "undo").when(!self.game.is_untouched()),
            hint(Hint, if self.hint().is_some() { "why" } else { "hint" }),
        ]
    }

    /// The footer's key hints for a timed game, which can be left only while it is paused.
    pub fn timed_key_hints(&self, leave: &str) -> Vec<KeyHint> {
        if self.clock.is_paused {
            return vec![hint(Confirm, "go on"), hint(Back, leave)];
        }
        [self.key_hints(), vec![hint(Pause, "pause")]].concat()
    }
}
