//! The words around a game at the tabletop, shared by Play and the exercises.

use ratatui::macros::line;
use ratatui::text::Line;

use super::Ui;
use super::text::figure;
use crate::app::{BoardAction, Note, Tabletop};
use crate::coach::{HintStep, Judgement};
use crate::game::Game;
use crate::solver::distance;
use crate::words::{counted, grouped};

/// A narrow window abridges counts from here up.
const TOO_LONG: u64 = 10_000_000;

/// `Moves 4` and `Shortest 31`.
pub fn counts(ui: &Ui, game: &Game) -> [Line<'static>; 2] {
    let shortest = distance(game.puzzle());
    let is_all_ones = shortest.checked_add(1).is_none_or(u64::is_power_of_two);
    let shortest = match shortest {
        _ if shortest < TOO_LONG || !ui.size.is_narrow() => grouped(shortest),
        _ if is_all_ones => format!("2^{}-1", shortest.count_ones()),
        _ => format!("{shortest:.1e}"),
    };
    [figure(ui.look, "Moves", game.moves().len()), figure(ui.look, "Shortest", shortest)]
}

/// The space between the figures of a status line.
pub fn between_figures(ui: &Ui) -> &'static str {
    if ui.size.is_narrow() { "  " } else { "    " }
}

pub fn note(ui: &Ui, tabletop: &Tabletop, game: &Game) -> Option<Line<'static>> {
    let Ui { look, keymap, .. } = ui;
    Some(match tabletop.note.as_ref()? {
        Note::Plain(text, tip) => {
            let press = tip.as_ref().and_then(|tip| {
                Some([
                    " Press ".into(),
                    look.key(keymap.key_for(tip.action)?),
                    format!(" {}.", tip.words).into(),
                ])
            });
            line![text.clone()].into_iter().chain(press.into_iter().flatten()).collect()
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
