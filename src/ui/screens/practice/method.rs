//! The method on a card, to look up after the lessons are forgotten.

use ratatui::macros::{line, text};
use ratatui::text::Text;

use crate::ui::Look;

/// Each fits one row of the smallest window.
const STEPS: [&str; 4] = [
    "Find the largest misplaced disk.",
    "Smaller ones wait on its spare rod.",
    "Go on down, a disk at a time.",
    "Move the smallest that must move.",
];

pub fn steps(look: &Look) -> Text<'static> {
    (1..).zip(STEPS).map(|(number, step)| line![look.accent(format!("{number} ")), step]).collect()
}

pub fn in_full(look: &Look) -> Text<'static> {
    let short_cut = text![
        "",
        look.strong("For a whole tower"),
        "Odd: disk 1 goes first to the goal.",
        "Even: it goes first to the spare.",
        "It then makes every second move,",
        "round and round the same circle.",
    ];
    text![look.strong("From any position")] + steps(look) + short_cut
}
