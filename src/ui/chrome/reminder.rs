use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Header;
use crate::app::{AnyScreen, AppAction};
use crate::sentences::muted;
use crate::ui::Ui;
use crate::ui::text::width_of;

/// A word about what is next, under the tab that has it. It gives way to anything else.
pub struct Reminder<'a>(pub &'a Ui<'a>);

impl Widget for Reminder<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, app) = (self.0, self.0.app);
        if !matches!(app.screen(), AnyScreen::Play(play) if play.is_reminding && !play.live.is_covered())
        {
            return;
        }
        let Some(next) = app.context.reminder() else { return };
        let x = Header(ui).column_of(next.tab());
        let wordings = [
            format!("↑ next: {}", next.name()),
            format!("↑ {}", next.name().trim_start_matches("the ")),
        ];
        let words = ui.look.fitting(area.right() - x, wordings.map(muted));
        let place = Rect { x, width: width_of(&words), height: 1, ..area }.intersection(area);
        if place.positions().all(|at| buffer[at] == Cell::EMPTY) {
            words.render(place, buffer);
            ui.button(place, AppAction::Begin(next));
        }
    }
}
