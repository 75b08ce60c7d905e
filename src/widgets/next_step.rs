use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::{Ui, width_of};
use crate::keys::Action;
use crate::places::{Activity, Tab};

/// Names the next step through the game. A click takes it.
pub struct NextStep<'a> {
    pub ui: &'a Ui<'a>,
    /// The tab that it is shown in.
    pub tab: Tab,
}

impl NextStep<'_> {
    pub fn width(&self) -> u16 {
        width_of(&self.line())
    }

    fn line(&self) -> Line<'static> {
        self.ui.look.line(self.ui.context.next_step_words(self.tab))
    }
}

impl Widget for NextStep<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let place = Rect { width: self.width(), ..area }.intersection(area);
        self.line().render(place, buffer);
        self.ui.button(place, Action::Begin(Activity::next_step(&self.ui.context.history)));
    }
}
