//! Small widgets that several views are made of.

mod buttons;
mod caption;
mod choices;
mod next_step;
mod paused;
mod scroll;
mod words;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::{Block, Borders, Padding, Widget};

use super::Ui;
use crate::app::Action;
use crate::sentences::Role;
pub use buttons::Buttons;
pub use caption::Caption;
pub use choices::Choices;
pub use next_step::NextStep;
pub use paused::Paused;
pub use scroll::Scroll;
pub use words::Words;

/// A titled line over a part of a view, with the room that goes under it.
pub fn section(ui: &Ui, title: &str) -> Block<'static> {
    let indent = if ui.size.is_narrow() { 0 } else { 2 };
    let block = Block::new()
        .borders(Borders::TOP)
        .border_style(ui.look.style(Role::Frame))
        .padding(Padding::new(indent, indent, ui.size.gap(), 0));
    if title.is_empty() { block } else { block.title(ui.look.muted(format!("{title} "))) }
}

/// Draws a [`section`], and returns the room in it.
pub fn open_section(ui: &Ui, title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let block = section(ui, title);
    (&block).render(area, buffer);
    block.inner(area)
}

/// `Press Enter to start.`, for words that can be clicked too.
pub fn invitation(ui: &Ui, action: impl Into<Action>, deed: &str) -> Line<'static> {
    let invitation = ui.voice.invite(action, deed);
    ui.look.line(invitation.unwrap_or_else(|| format!("Click {deed}.").into()))
}
