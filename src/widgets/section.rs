use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::{Block, Borders, Padding, Widget};

use super::Ui;
use crate::text::Role;

/// A block that heads part of a view with a titled line, and pads the content under it.
pub fn section(ui: &Ui, title: &str) -> Block<'static> {
    let indent = if ui.size.is_narrow() { 0 } else { 2 };
    let block = Block::new()
        .borders(Borders::TOP)
        .border_style(ui.look.style(Role::Frame))
        .padding(Padding::new(indent, indent, ui.size.gap(), 0));
    if title.is_empty() { block } else { block.title(ui.look.muted(format!("{title} "))) }
}

pub fn open_section(ui: &Ui, title: &str, area: Rect, buffer: &mut Buffer) -> Rect {
    let block = section(ui, title);
    (&block).render(area, buffer);
    block.inner(area)
}
