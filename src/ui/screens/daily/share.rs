//! A result to paste to friends. It says where the slips were, and names no disk or rod.

use ratatui::macros::{line, text};
use ratatui::text::{Line, Text};

use crate::app::DailyResult;
use crate::game::Recording;
use crate::ui::Look;
use crate::ui::live::mark;
use crate::words::{clock, counted};

/// In a longer game, each mark stands for several moves.
const MOST_MARKS: usize = 20;

pub fn share_text(look: &Look, result: &DailyResult) -> Text<'static> {
    let DailyResult { date, is_first_try, game } = result;
    let record = game.figures();
    let kind = if *is_first_try { "" } else { " (practice)" };
    let aids = match (record.assisted, record.undos > 0) {
        (true, true) => " with help, undo",
        (true, false) => " with help",
        (false, true) => " with undo",
        (false, false) => "",
    };
    text![
        line![look.strong(format!("Hanoi daily {date}")), kind],
        format!(
            "{} (shortest {}) in {}",
            counted(record.moves, "move"),
            record.shortest,
            clock(record.time)
        ),
        marks(look, &Recording::of(game)) + look.muted(aids),
    ]
}

fn marks(look: &Look, game: &Recording) -> Line<'static> {
    let moves = game.moves().len();
    let count = moves.min(MOST_MARKS);
    let share = |index: usize| index * moves / count..(index + 1) * moves / count;
    (0..count).flat_map(|index| look.line(mark(game.waste_in(share(index)) == 0))).collect()
}
