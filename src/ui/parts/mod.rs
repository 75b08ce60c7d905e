//! Small widgets that several views are made of.

mod buttons;
mod caption;
mod choices;
mod paused;
mod scroll;

use ratatui::text::Line;
use ratatui::widgets::{Block, BorderType, Padding};

use super::{Look, Ui};
use crate::app::Action;
use crate::sentences::Role;
pub use buttons::Buttons;
pub use caption::Caption;
pub use choices::Choices;
pub use paused::Paused;
pub use scroll::Scroll;

/// The box around a part of a view.
pub fn panel(look: &Look) -> Block<'static> {
    Block::bordered()
        .border_type(BorderType::Rounded)
        .border_style(look.style(Role::Frame))
        .padding(Padding::horizontal(1))
}

/// `Press Enter to start.`, for words that can be clicked too.
pub fn invitation(ui: &Ui, action: impl Into<Action>, deed: &str) -> Line<'static> {
    let invitation = ui.voice.invite(action, deed);
    ui.look.line(invitation.unwrap_or_else(|| format!("Click {deed}.").into()))
}

/// A title for the border of a [`panel`].
pub fn title(look: &Look, role: Role, text: &str) -> Line<'static> {
    Line::from(vec![look.span(Role::Frame, "─"), look.span(role, format!(" {text} "))])
}
