//! What stands in the board's place until the clock starts.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Flex, Rect};
use ratatui::macros::{line, text, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::Weeks;
use crate::app::{Calendar, CalendarAction, DayOffer, ListAction};
use crate::coach::daily_puzzle;
use crate::game::DayState;
use crate::solver::distance;
use crate::ui::View;
use crate::ui::parts::invitation;
use crate::ui::text::{first_fitting, wrapped};
use crate::words::{clock, counted};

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
        weeks.render(calendar.centered_horizontally(Constraint::Max(Weeks::WIDTH)), buffer);
        wrapped(self.words(area.width)).centered().render(words, buffer);
        ui.button(words, ListAction::Open);
    }
}

impl View<'_, Calendar> {
    fn heading(&self, width: u16) -> Text<'static> {
        let look = self.ui.look;
        let puzzle = daily_puzzle(self.of.date);
        let size = format!("{} disks, shortest {} moves", puzzle.disk_count(), distance(puzzle));
        let goal = if puzzle.goal().tower_rod().is_none() { ", scrambled goal" } else { "" };
        let sizes = [size.clone() + goal, size].map(|words| look.muted(words).into());
        text![look.accent(self.of.date.strftime("%A %-d %B %Y")), first_fitting(width, sizes)]
    }

    fn words(&self, width: u16) -> Text<'static> {
        let Self { ui, of: &Calendar { date, .. } } = *self;
        let look = ui.look;
        let today = ui.context.today();
        let dailies = &ui.context.history.dailies;
        let so_far = dailies.0.get(&date).map(|game| game.figures());
        let progress = so_far.map_or(String::new(), |it| {
            format!("{} in {}", counted(it.moves, "move"), clock(it.time))
        });
        let (standing, remark, deed) = match self.of.offer(ui.context) {
            DayOffer::FirstTry if so_far.is_some() => (
                "Your first try counts.".into(),
                "You have seen it, so it is assisted.",
                "to start",
            ),
            DayOffer::FirstTry => (
                "Your first try counts.".into(),
                "The clock starts as the board appears.",
                "to start",
            ),
            DayOffer::GoOn => (
                format!("Your first try: {progress}."),
                "It is unfinished, and still counts.",
                "to go on",
            ),
            DayOffer::Result if date == today => (
                format!("Solved: {progress}."),
                "The next puzzle comes at midnight.",
                "for the result",
            ),
            DayOffer::Result => {
                (format!("Solved: {progress}."), "Another try would be practice.", "for the result")
            }
            DayOffer::Practice if date > today => (
                "This day's puzzle is practice.".into(),
                "On its day it will count as assisted.",
                "to practise",
            ),
            DayOffer::Practice => (
                "This day's puzzle is practice.".into(),
                "Only a try begun on its day counts.",
                "to practise",
            ),
        };
        text![
            look.strong(standing),
            look.muted(remark),
            invitation(ui, ListAction::Open, deed),
            self.yesterday(width)
        ]
    }

    /// For somebody whom midnight caught in the middle of a puzzle.
    fn yesterday(&self, width: u16) -> Line<'static> {
        let Self { ui, of: &Calendar { date, .. } } = *self;
        let is_unfinished = |day| ui.context.history.dailies.state(day) == DayState::Unfinished;
        let has_loose_end = date == ui.context.today() && date.yesterday().is_ok_and(is_unfinished);
        let Some(key) = ui.keymap.key_for(CalendarAction::DayBefore).filter(|_| has_loose_end)
        else {
            return Line::default();
        };
        let wordings =
            ["Yesterday's is unfinished, and still counts: ", "Yesterday's is unfinished: "];
        first_fitting(width, wordings.map(|words| line![ui.look.muted(words), ui.look.key(key)]))
    }
}
