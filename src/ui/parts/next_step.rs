use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use crate::app::AppAction;
use crate::ui::Ui;
use crate::ui::text::width_of;

/// Names the next step through the game. A click takes it.
pub struct NextStep<'a>(pub &'a Ui<'a>);

impl NextStep<'_> {
    pub fn width(&self) -> u16 {
        width_of(&self.line())
    }

    fn line(&self) -> Line<'static> {
        self.0.look.line(self.0.voice.next_step())
    }
}

impl Widget for NextStep<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let place = Rect { width: self.width(), ..area }.intersection(area);
        self.line().render(place, buffer);
        self.0.button(place, AppAction::Begin(self.0.context.history.next_step()));
    }
}
