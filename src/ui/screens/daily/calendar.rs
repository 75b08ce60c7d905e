//! What stands in the board's place until the clock starts.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Rect};
use ratatui::macros::{text, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::Weeks;
use crate::app::{Calendar, CalendarAction, ListAction};
use crate::sentences::{Role, day_heading, muted};
use crate::ui::View;
use crate::ui::parts::invitation;
use crate::ui::text::wrapped;

/// The same for every day, so that the calendar holds still.
const ROWS_OF_WORDS: u16 = 4;

impl Widget for View<'_, Calendar> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: &Calendar { date, .. } } = self;
        let weeks = Weeks { ui, chosen: Some(date) };
        let rows = weeks.rows(if ui.size.is_short() { 3 } else { 5 });
        let [heading, calendar, words] =
            vertical![==2, ==rows, ==ROWS_OF_WORDS].spacing(1).flex(Flex::Center).areas(area);

        self.heading(area.width).centered().render(heading, buffer);
        weeks.render(calendar, buffer);
        wrapped(self.words(area.width)).centered().render(words, buffer);
        ui.button(words, ListAction::Open);
    }
}

impl View<'_, Calendar> {
    fn heading(&self, width: u16) -> Text<'static> {
        let look = self.ui.look;
        let (date, sizes) = day_heading(self.of.date);
        text![look.line(date), look.fitting(width, sizes)]
    }

    fn words(&self, width: u16) -> Text<'static> {
        let ui = self.ui;
        let (standing, remark, deed) = ui.voice.day_offer(self.of);
        ui.look.text([standing, remark])
            + text![
                invitation(ui, ListAction::Open, deed),
                self.yesterday(width).unwrap_or_default()
            ]
    }

    fn yesterday(&self, width: u16) -> Option<Line<'static>> {
        let ui = self.ui;
        let key = Role::Key.of(ui.keymap.key_for(CalendarAction::DayBefore)?);
        let wordings = ui.voice.loose_end(self.of.date)?;
        Some(
            ui.look.fitting(width, wordings.map(|words| muted(format!("{words}: ")) + key.clone())),
        )
    }
}
