//! The figures under a game at the board, shared by every screen that has one.

use ratatui::text::Line;

use super::Ui;
use super::text::figure;
use crate::game::Game;
use crate::solver::distance;
use crate::words::grouped;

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
