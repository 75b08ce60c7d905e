//! Small widgets that several views are made of.

mod buttons;
mod caption;
mod choices;
mod scroll;

use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding};

use super::Look;
use super::look::Role;
pub use buttons::Buttons;
pub use caption::{Caption, Message};
pub use choices::Choices;
pub use scroll::Scroll;

/// The box around a part of a view.
pub fn panel(look: &Look) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(look.style(Role::Frame))
        .padding(Padding::horizontal(1))
}

/// A title for the border of a [`panel`].
pub fn title(look: &Look, role: Role, text: &str) -> Line<'static> {
    Line::from(vec![look.span(Role::Frame, "─"), look.span(role, format!(" {text} "))])
}
