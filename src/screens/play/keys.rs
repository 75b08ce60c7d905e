//! The Play tab's key bindings and footer hints.

use super::Play;
use crate::coach::Scramble::{Start, StartAndGoal};
use crate::context::Context;
use crate::game::GameKind;
use crate::keys::Action::*;
use crate::keys::{KeyHint, Mode, Scope, hint, row, scope};
use crate::live::{AIDS, Assistance, BOARD, PAUSED};
use crate::screens::review::REVIEW;
use crate::text::next_rules_label;

/// The keys that choose a game. They work on a game's result too.
const PLAY: Scope = scope(
    "Play",
    &[
        row(&[Restart], "restart this board", &["restart"]),
        row(&[MoreDisks, FewerDisks], "more or fewer disks", &["bigger", "smaller"]),
        row(&[Scramble(Start)], "scramble the start", &["scramble"]),
        row(&[Scramble(StartAndGoal)], "scramble start and goal", &["jumble"]),
        row(&[NextRules], "close routes between rods", &["rules"]),
        row(&[LastGame], "back to the last puzzle", &["last"]),
        row(&[Autoplay], "autoplay from here", &["autoplay"]),
        row(&[ToggleClock], "hide or show the clock", &[]),
    ],
);

const GAME: Scope = scope(
    "During a game in Play",
    &[
        row(&[Lessons], "take the lessons", &["lessons"]),
        row(&[Coach], "turn the coach on or off", &["coach"]),
        row(&[BeforeSlip], "undo to before the mistake", &["mistake"]),
        row(&[NextExplanation], "explain the best move", &[]),
        row(&[Pause], "pause, and hide the disks", &["pause"]),
    ],
);

const WIN: Scope = scope(
    "After a win in Play",
    &[
        row(&[Next], "next size, or scramble", &["next"]),
        row(&[Undo], "undo the winning move", &["undo"]),
    ],
);

pub const PLAYING: Mode = Mode(&[BOARD, AIDS, PLAY, GAME]);
/// The keys that work on the review screen after a win in Play.
pub const WON: Mode = Mode(&[REVIEW, WIN, PLAY]);
pub const MODES: &[Mode] = &[PLAYING, PAUSED, WON];

pub fn hints(play: &Play, context: &Context) -> Vec<KeyHint> {
    let live = &play.live;
    if live.clock.is_paused {
        return vec![hint(Confirm, "go on")];
    }
    let is_idle = live.held().is_none();
    let is_fresh = live.game.moves().is_empty();
    let is_coached = live.assistance == Assistance::CoachOn;
    let is_taken_over = play.slot().kind == GameKind::TakenOver && play.previous.is_some();
    let rules = play.slot().puzzle.rules();
    // A newcomer is offered only the keys that a game needs. The help has the rest.
    let is_known = !context.history.is_newcomer();

    let mut hints = live.key_hints();
    // Put `disks` before the hints that come and go, so that it stays put for repeated clicks.
    hints.insert(1, hint(MoreDisks, "disks").when(is_idle && !live.has_slipped()));
    hints.extend([
        // A message takes the place of the same offer under the board.
        hint(Back, "classic game").when(
            play.offers_classic(context) && live.note_on(live.note.as_ref(), context).is_some(),
        ),
        hint(Undo, "undo restart").when(live.can_take_restart_back()),
        hint(LastGame, "your game").when(is_taken_over),
        hint(NextExplanation, "explain").when(play.explanation.is_some()),
        hint(Coach, "coach off").when(is_coached),
        hint(Restart, "restart").when(is_idle && !is_fresh),
        hint(Redo, "redo").when(is_known && live.game.can_redo()),
        hint(Pause, "pause").when(is_known && live.clock.has_started),
        hint(Scramble(Start), "scramble").when(is_known && is_idle && is_fresh),
        hint(NextRules, next_rules_label(rules))
            .when(is_idle && is_fresh && (is_known || !rules.are_all_open())),
        hint(Autoplay, "autoplay").when(is_known),
        hint(Coach, "coach").when(is_known && !is_coached),
        hint(NextTab, "next tab").when(is_idle),
    ]);
    hints
}
