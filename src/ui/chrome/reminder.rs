use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use super::Header;
use crate::app::{AnyScreen, AppAction, Tab};
use crate::ui::Ui;
use crate::ui::text::{first_fitting, width_of};

/// A word about today's puzzle, under the tab that has it. It gives way to anything else.
pub struct Reminder<'a>(pub &'a Ui<'a>);

impl Widget for Reminder<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (ui, app) = (self.0, self.0.app);
        if !matches!(app.screen(), AnyScreen::Play(play) if play.is_reminding && !play.live.is_covered())
        {
            return;
        }
        let indent = Header(ui).column_of(Tab::Practice);
        let wordings = ["↑ today's daily puzzle is waiting", "↑ daily puzzle"];
        let words = first_fitting(area.width - indent, wordings.map(|it| ui.look.muted(it).into()));
        let place = Rect { x: area.x + indent, width: width_of(&words), height: 1, ..area };
        if place.positions().all(|at| buffer[at] == Cell::EMPTY) {
            words.render(place, buffer);
            ui.button(place, AppAction::ShowDaily(app.context.today()));
        }
    }
}
