//! The keys that Play's footer offers, most useful first.

use super::Play;
use crate::app::{Aids, AppAction, BoardAction, KeyHint, PauseAction, PlayAction};
use crate::coach::{History, Scramble};
use crate::game::GameKind;

pub fn of(play: &Play, history: &History) -> Vec<KeyHint> {
    let live = &play.live;
    if live.clock.is_paused {
        return vec![KeyHint::new(PauseAction::Resume, "go on")];
    }
    let is_idle = live.held().is_none();
    let is_fresh = live.game.moves().is_empty();
    let is_coached = live.aids == Aids::CoachOn;
    // Once the game is known, another puzzle is of more use than more help.
    let wants_variety = !history.is_newcomer() || !play.key().puzzle.rules().are_all_open();
    let rules = KeyHint::new(PlayAction::NextRules, "rules").when(is_idle && is_fresh);
    let scramble =
        KeyHint::new(PlayAction::Scramble(Scramble::Start), "scramble").when(is_idle && is_fresh);
    let is_taken_over = play.key().kind == GameKind::TakenOver && play.previous.is_some();
    let coach = KeyHint::new(PlayAction::Coach, if is_coached { "coach off" } else { "coach" });
    let hints = [
        KeyHint::new(BoardAction::Undo, "undo restart").when(live.can_take_restart_back()),
        KeyHint::new(PlayAction::LastGame, "your game").when(is_taken_over),
        KeyHint::new(PlayAction::NextExplanation, "explain").when(play.explanation.is_some()),
        coach.clone().when(is_coached && !is_fresh),
        KeyHint::new(PlayAction::Restart, "restart").when(is_idle && !is_fresh),
        KeyHint::new(PlayAction::Pause, "pause").when(live.clock.has_started),
        scramble.clone().filter(|_| wants_variety),
        rules.clone().filter(|_| wants_variety),
        Some(KeyHint::new(PlayAction::Autoplay, "autoplay")),
        coach.when(!is_coached || is_fresh),
        scramble.filter(|_| !wants_variety),
        rules.filter(|_| !wants_variety),
        KeyHint::new(AppAction::NextTab, "next tab").when(is_idle),
        KeyHint::new(PlayAction::ToggleClock, "clock").when(is_idle),
        KeyHint::new(PlayAction::Lessons, "lessons").when(is_idle),
    ];
    let mut all = live.key_hints();
    if is_idle && !live.has_slipped() {
        // This goes before the hints that come and go, so that it stays under a mouse that clicks
        // it again.
        all.insert(1, KeyHint::new(PlayAction::MoreDisks, "disks"));
    }
    all.extend(hints.into_iter().flatten());
    all
}
