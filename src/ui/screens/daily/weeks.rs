//! The last weeks as a calendar, with how each day's puzzle went. A click opens a day.

use jiff::ToSpan;
use jiff::civil::Date;
use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::macros::{line, vertical};
use ratatui::text::Line;
use ratatui::widgets::{Block, BlockExt, Widget};

use crate::app::AppAction;
use crate::game::DayState;
use crate::sentences::Role;
use crate::ui::Ui;
use crate::ui::parts::{panel, title};
use crate::words::span;

const DAY_WIDTH: u16 = 5;
const WEEKDAYS: [&str; 7] = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"];
const PERFECT: char = '★';
const SOLVED: char = '✓';
const UNFINISHED: char = '…';

/// As many weeks as its area has rows for, under the names of the days.
#[derive(Clone, Copy)]
pub struct Weeks<'a> {
    pub ui: &'a Ui<'a>,
    pub chosen: Option<Date>,
}

impl Widget for Weeks<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, .. } = self;
        let frame = self.frame();
        let inside =
            frame.inner_if_some(area).centered_horizontally(Constraint::Max(7 * DAY_WIDTH));
        let [names, weeks] = vertical![==1, *=1].areas(inside);
        let columns = Layout::horizontal([DAY_WIDTH; 7]).split(inside);
        let cells = |row: Rect| columns.iter().map(move |column| column.intersection(row));
        let today = ui.context.today();

        let first = self.first_day(weeks.height, today);
        let last_shown = first.saturating_add((7 * i32::from(weeks.height) - 1).days());
        let months = span(first.strftime("%b").to_string(), last_shown.strftime("%b").to_string());
        let months = ui.look.muted(format!(" {months} ")).into_right_aligned_line();
        frame.map(|frame| frame.title(months)).render(area, buffer);
        for (place, name) in cells(names).zip(WEEKDAYS) {
            ui.look.muted(format!(" {name}")).render(place, buffer);
        }
        let days = first.series(1.day());
        for (place, date) in weeks.rows().flat_map(cells).zip(days) {
            self.day(date, today).render(place, buffer);
            if self.chosen == Some(date) {
                ui.select(place);
            }
            if date <= today {
                ui.button(place, AppAction::ShowDaily(date));
            }
        }
    }
}

impl Weeks<'_> {
    /// With its frame.
    pub const WIDTH: u16 = 7 * DAY_WIDTH + 4;

    pub fn rows(&self, weeks: u16) -> u16 {
        1 + weeks + if self.ui.size.is_compact() { 0 } else { 2 }
    }

    fn frame(&self) -> Option<Block<'static>> {
        let look = self.ui.look;
        let legend = format!(" {PERFECT} perfect  {SOLVED} solved  {UNFINISHED} unfinished ");
        let frame = panel(look)
            .title(title(look, Role::Strong, "Daily puzzle"))
            .title_bottom(look.muted(legend).into_right_aligned_line());
        (!self.ui.size.is_compact()).then_some(frame)
    }

    /// The last page ends with this week. It turns whole, so that a day stays under the mouse.
    fn first_day(&self, weeks: u16, today: Date) -> Date {
        let days_to_sunday = 6 - today.weekday().to_monday_zero_offset();
        let sunday = today.saturating_add(days_to_sunday.days());
        let page = 7 * i32::from(weeks.max(1));
        let pages_back = (sunday - self.chosen.unwrap_or(today)).get_days().div_euclid(page);
        sunday.saturating_sub(((pages_back + 1) * page - 1).days())
    }

    fn day(&self, date: Date, today: Date) -> Line<'static> {
        let look = self.ui.look;
        let (role, sign) = match self.ui.context.history.dailies.state(date) {
            DayState::Perfect => (Role::Praise, PERFECT),
            DayState::Solved => (Role::Highlight, SOLVED),
            DayState::Unfinished => (Role::Accent, UNFINISHED),
            DayState::Unplayed if date == today => (Role::Accent, ' '),
            DayState::Unplayed if date > today => (Role::Frame, ' '),
            DayState::Unplayed => (Role::Muted, ' '),
        };
        let [open, close] = if self.chosen == Some(date) { ['[', ']'] } else { [' '; 2] };
        line![
            look.strong(open),
            look.span(role, format!("{:>2}{sign}", date.day())),
            look.strong(close)
        ]
    }
}
