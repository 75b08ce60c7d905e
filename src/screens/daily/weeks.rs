//! A calendar of recent weeks, with each daily puzzle's result. A click opens a day.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::macros::{text, vertical};
use ratatui::text::Line;
use ratatui::widgets::Widget;

use super::DayMark;
use crate::game::DayState;
use crate::keys::Action;
use crate::places::Activity;
use crate::text::Role;
use crate::widgets::{Ui, join_fitting};

const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];

/// A calendar with the names of the weekdays, and as many weeks as its area has rows for.
#[derive(Clone, Copy)]
pub struct Weeks<'a> {
    pub ui: &'a Ui<'a>,
    pub chosen: Option<Date>,
    /// The size of one day's tile, with its gaps.
    pub day: Size,
}

impl Widget for Weeks<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, day, .. } = self;
        let area = area.centered_horizontally(Constraint::Max(self.width()));
        let [names, weeks, legend] = vertical![==day.height, *=1, ==self.legend_rows()].areas(area);
        let columns = Layout::horizontal([day.width; 7]).split(area);
        let cells = |row: Rect| columns.iter().map(move |column| column.intersection(row));
        let count = weeks.height / day.height;
        let rows = Layout::vertical(vec![day.height; count.into()]).split(weeks);
        let today = ui.context.today();

        for (place, name) in cells(names).zip(WEEKDAYS) {
            ui.look
                .muted(name)
                .into_centered_line()
                .render(place.centered_vertically(Constraint::Length(1)), buffer);
        }
        let first = self.first_day(count, today);
        let days = first.series(1.day());
        for (place, date) in rows
            .iter()
            .copied()
            .flat_map(cells)
            .zip(days)
            .filter(|&(_, date)| date <= today || self.chosen == Some(date))
        {
            self.render_day(date, place, buffer);
            ui.button(place, Action::Begin(Activity::Daily(Some(date))));
        }
        let last = first
            .saturating_add((7 * i32::from(count) - 1).days())
            .min(today.max(self.chosen.unwrap_or(today)));
        let shown: Vec<DayMark> = first
            .series(1.day())
            .take_while(|&date| date <= last)
            .filter_map(|date| DayMark::of(date, ui.context))
            .collect();
        let marks = DayMark::ALL.iter().filter(|mark| shown.contains(mark));
        let key = marks.map(|DayMark { sign, word, .. }| format!("{sign} {word}").into());
        let [first, last] = [first, last].map(|date| date.strftime("%-d %B").to_string());
        let key = text![format!("{first} to {last}"), join_fitting(legend.width, "   ", key)];
        key.style(ui.look.style(Role::Muted)).centered().render(legend, buffer);
    }
}

impl Weeks<'_> {
    pub const TIGHT: Size = Size::new(5, 1);
    pub const ROOMY: Size = Size::new(7, 2);
    pub const LARGE: Size = Size::new(11, 4);

    pub fn width(&self) -> u16 {
        7 * self.day.width
    }

    pub fn rows(&self, weeks: u16) -> u16 {
        (1 + weeks) * self.day.height + self.legend_rows()
    }

    fn legend_rows(&self) -> u16 {
        let dailies = &self.ui.context.history.dailies;
        let is_blank = dailies.first_tries.is_empty() && dailies.late.is_empty();
        if self.ui.size.is_compact() || is_blank { 0 } else { 2 }
    }

    /// The first day of the page of `weeks` weeks that holds the chosen day. Pages are counted back
    /// from this week and do not scroll, so a clicked day stays under the mouse.
    fn first_day(&self, weeks: u16, today: Date) -> Date {
        let days_to_sunday = 6 - today.weekday().to_monday_zero_offset();
        let sunday = today.saturating_add(days_to_sunday.days());
        let page = 7 * i32::from(weeks.max(1));
        let pages_back = (sunday - self.chosen.unwrap_or(today)).get_days().div_euclid(page);
        sunday.saturating_sub(((pages_back + 1) * page - 1).days())
    }

    /// Draws one day's tile. The chosen day gets brackets, in the gaps on either side of it.
    fn render_day(&self, date: Date, area: Rect, buffer: &mut Buffer) {
        let Ui { look, context, .. } = self.ui;
        let mark = DayMark::of(date, context);
        let role = match context.history.dailies.state(date) {
            DayState::Perfect => Role::Praise,
            DayState::Solved => Role::Highlight,
            _ if date == context.today() => Role::Accent,
            _ => mark.map_or(Role::Muted, |mark| mark.role),
        };
        let sign = mark.map_or(' ', |mark| mark.sign);
        let tile = Rect { height: area.height.saturating_sub(1).max(1), ..area };
        let middle = tile.centered_vertically(Constraint::Length(1));
        if self.chosen == Some(date) {
            look.strong(format!("[{:1$}]", "", area.width.saturating_sub(2).into()))
                .render(middle, buffer);
            self.ui.select(middle);
        }
        buffer.set_style(tile.inner(Margin::new(1, 0)), look.style(role));
        Line::from(format!("{:>2}{sign}", date.day())).centered().render(middle, buffer);
    }
}
