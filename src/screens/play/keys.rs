//! The Play tab's key bindings and footer hints.

use super::Play;
use crate::coach::History;
use crate::coach::Scramble::{Start, StartAndGoal};
use crate::game::GameKind;
use crate::keys::Action::*;
use crate::keys::{KeyHint, Mode, Scope, hint, row, scope};
use crate::live::{Assistance, BOARD, PAUSED};
use crate::screens::review::REVIEW;

const PLAY: Scope = scope(
    "Play",
    &[
        row(&[Restart], "restart", &["restart"]),
        row(&[MoreDisks, FewerDisks], "more or fewer disks", &["bigger", "smaller"]),
        row(&[Autoplay], "autoplay from here", &["autoplay"]),
        row(&[Lessons], "take the lessons", &["lessons"]),
        row(&[Coach], "coach on or off", &["coach"]),
        row(&[NextExplanation], "explain: Recursion, Map", &[]),
        row(&[Scramble(Start)], "scramble the start", &["scramble"]),
        row(&[Scramble(StartAndGoal)], "scramble start and goal", &["jumble"]),
        row(&[NextRules], "other rules: closed routes", &["rules"]),
        row(&[LastGame], "back to the last puzzle", &["last"]),
        row(&[Pause], "pause, and hide the board", &["pause"]),
        row(&[ToggleClock], "hide or show the clock", &[]),
    ],
);

const WIN: Scope = scope(
    "After a win",
    &[
        row(&[Next], "next size, or scramble", &["next"]),
        row(&[Undo], "undo the winning move", &["undo"]),
    ],
);

pub const PLAYING: Mode = Mode(&[BOARD, PLAY]);
/// The keys that work on the review screen after a win in Play.
pub const WON: Mode = Mode(&[WIN, REVIEW, PLAY]);
pub const MODES: &[Mode] = &[PLAYING, PAUSED, WON];

pub fn hints(play: &Play, history: &History) -> Vec<KeyHint> {
    let live = &play.live;
    if live.clock.is_paused {
        return vec![hint(Pause, "go on")];
    }
    let is_idle = live.held().is_none();
    let is_fresh = live.game.moves().is_empty();
    let is_coached = live.assistance == Assistance::CoachOn;
    let is_taken_over = play.slot().kind == GameKind::TakenOver && play.previous.is_some();
    // For experienced players, or with a route closed, list `scramble` and `rules` earlier.
    let wants_variety = !history.is_newcomer() || !play.slot().puzzle.rules().are_all_open();
    let rules = hint(NextRules, "rules").when(is_idle && is_fresh);
    let scramble = hint(Scramble(Start), "scramble").when(is_idle && is_fresh);
    let coach = hint(Coach, if is_coached { "coach off" } else { "coach" });

    let mut hints = live.key_hints();
    // Put `disks` before the hints that come and go, so that it stays put for repeated clicks.
    hints.insert(1, hint(MoreDisks, "disks").when(is_idle && !live.has_slipped()));
    hints.extend([
        hint(Undo, "undo restart").when(live.can_take_restart_back()),
        hint(LastGame, "your game").when(is_taken_over),
        hint(NextExplanation, "explain").when(play.explanation.is_some()),
        coach.clone().when(is_coached && !is_fresh),
        hint(Restart, "restart").when(is_idle && !is_fresh),
        hint(Pause, "pause").when(live.clock.has_started),
        scramble.clone().when(wants_variety),
        rules.clone().when(wants_variety),
        hint(Autoplay, "autoplay"),
        coach.when(!is_coached || is_fresh),
        scramble.when(!wants_variety),
        rules.when(!wants_variety),
        hint(NextTab, "next tab").when(is_idle),
        hint(ToggleClock, "clock").when(is_idle),
        hint(Lessons, "lessons").when(is_idle),
    ]);
    hints
}
