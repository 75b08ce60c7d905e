//! The method on a card, to look up after the lessons are forgotten.

use ratatui::macros::{line, text};
use ratatui::text::Text;

use crate::sentences::{METHOD, METHOD_FOR_A_TOWER};
use crate::ui::Look;

pub fn steps(look: &Look) -> Text<'static> {
    (1..).zip(METHOD).map(|(number, step)| line![look.accent(format!("{number} ")), step]).collect()
}

pub fn in_full(look: &Look) -> Text<'static> {
    let short_cut =
        text!["", look.strong("For a whole tower")] + Text::from_iter(METHOD_FOR_A_TOWER);
    text![look.strong("From any position")] + steps(look) + short_cut
}
