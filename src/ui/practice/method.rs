//! The method on a card, to look up after the lessons are forgotten.

use ratatui::macros::{line, text};
use ratatui::text::Text;

use crate::ui::Look;

/// Each fits one row of the smallest window.
const STEPS: [&str; 4] = [
    "Find the largest misplaced disk.",
    "Smaller ones wait on its spare rod.",
    "Go on down, a disk at a time.",
    "Move the last one that must move.",
];

pub fn steps(look: &Look) -> Text<'static> {
    (1..).zip(STEPS).map(|(number, step)| line![look.accent(format!("{number} ")), step]).collect()
}

pub fn in_full(look: &Look) -> Text<'static> {
    let short_cut = text![
        "",
        look.strong("For a whole tower"),
        "An odd one starts to the goal,",
        "an even one to the spare rod.",
        "Disk 1 makes every second move,",
        "round and round one circle.",
    ];
    text![look.strong("From any position")] + steps(look) + short_cut
}
