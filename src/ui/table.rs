//! The words around a game at the table, shared by Play and the exercises.

use ratatui::macros::line;
use ratatui::text::Line;

use super::Look;
use crate::app::{BoardAction, Keymap, Note, Tabletop};
use crate::coach::{HintStep, Judgement};
use crate::game::Game;
use crate::solver::distance;
use crate::words::{counted, grouped};

pub fn figure(look: &Look, name: &str, value: impl std::fmt::Display) -> Line<'static> {
    line![look.muted(format!("{name} ")), look.strong(value)]
}

/// `Moves 4` and `Shortest 31`. A count too long for a narrow window is abridged.
pub fn counts(look: &Look, game: &Game, width: u16) -> [Line<'static>; 2] {
    let shortest = distance(game.puzzle());
    let exact = grouped(shortest);
    let abridged = || match shortest.checked_add(1).is_none_or(u64::is_power_of_two) {
        true => format!("2^{}-1", shortest.count_ones()),
        false => format!("{shortest:.1e}"),
    };
    let shortest =
        if exact.len() + 33 <= width.into() || exact.len() < 10 { exact } else { abridged() };
    [figure(look, "Moves", game.moves().len()), figure(look, "Shortest", shortest)]
}

pub fn note(
    look: &Look,
    keymap: &Keymap,
    tabletop: &Tabletop,
    game: &Game,
) -> Option<Line<'static>> {
    Some(match tabletop.note.as_ref()? {
        Note::Plain(text, tip) => {
            let press = tip.as_ref().and_then(|tip| {
                Some(format!(" Press {} {}.", keymap.key_for(tip.action)?, tip.words))
            });
            line![text.clone(), press.unwrap_or_default()]
        }
        Note::Refusal(refusal) => line![look.bad(format!("{refusal}."))],
        Note::Hint(hint) => {
            let more = match (hint.step, keymap.key_for(BoardAction::Hint)) {
                (HintStep::SubGoal, Some(key)) => format!("  {key}: which disk"),
                (HintStep::WhichDisk, Some(key)) => format!("  {key}: the move"),
                _ => String::new(),
            };
            line![look.accent("Hint "), hint.text.clone(), look.muted(more)]
        }
        Note::Judgement(Judgement::Shortest) => line![look.good("Good: "), "on a shortest path."],
        Note::Judgement(Judgement::Slip { waste, reason }) => {
            let best = format!(" Best finish now {}.", counted(game.best_finish(), "move"));
            line![look.bad(format!("+{waste} wasted. ")), reason.clone(), look.muted(best)]
        }
    })
}
