//! The daily puzzle's page in Stats: the calendar, and the latest results. A click opens a day.

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{horizontal, vertical};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use super::weeks::Weeks;
use crate::context::Context;
use crate::humanize::{clock, day};
use crate::keys::Action;
use crate::places::Activity;
use crate::screens::stats::{Page, ResultTable, spoken_result};
use crate::text::{FigureList, Speech, accent, grade, unless_zero};
use crate::widgets::Ui;

const MOST_WEEKS: u16 = 6;

pub struct DailyPage;

impl Page for DailyPage {
    fn name(&self) -> &'static str {
        "Daily"
    }

    fn last_played(&self, context: &Context) -> Option<Timestamp> {
        context.history.dailies.first_tries.values().map(|first| first.date).max()
    }

    fn figures(&self, context: &Context) -> Result<FigureList, [&'static str; 2]> {
        let dailies = &context.history.dailies;
        let (streak, longest) = (dailies.streak(context.today()), dailies.longest_streak());
        if longest == 0 && dailies.late.is_empty() {
            return Err(["No daily puzzle solved yet.", "Today's is in Puzzles."]);
        }
        Ok(FigureList::of([
            ("In a row", (streak > 0).then(|| accent(streak))),
            ("Longest", unless_zero(longest).filter(|_| longest > streak)),
            ("Solved", unless_zero(dailies.solved().count() as u64)),
            ("Perfect", unless_zero(dailies.perfect_days() as u64)),
            ("Late", unless_zero(dailies.late.len() as u64)),
        ]))
    }

    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let (look, today) = (ui.look, ui.context.today());
        let day_size = if ui.size.is_large() { Weeks::LARGE } else { Weeks::TIGHT };
        let weeks = Weeks { ui, chosen: None, day: day_size };
        let calendar_rows = weeks.rows((area.height / (2 + day_size.height)).clamp(2, MOST_WEEKS));
        let [calendar, list] = if ui.size.is_narrow() {
            vertical![==calendar_rows, *=1].spacing(ui.size.gap()).areas(area)
        } else {
            let [calendar, list] = horizontal![==weeks.width() + 2, *=1].spacing(2).areas(area);
            [Rect { height: calendar_rows.min(area.height), ..calendar }, list]
        };
        weeks.render(calendar, buffer);

        let mut rows = Vec::new();
        for ((date, win), place) in
            ui.context.history.dailies.solved().rev().zip(list.rows().skip(1))
        {
            let (role, words) = grade(&win.figures);
            rows.push([
                format!("  {}", day(date, today)).into(),
                clock(win.figures.time).into(),
                win.figures.moves.to_string().into(),
                look.span(role, words).not_bold(),
            ]);
            ui.button(place, Action::Begin(Activity::Daily(Some(date))));
        }
        if !rows.is_empty() {
            ResultTable { ui, headings: ["  Day", "Time", "Moves", ""], rows }.render(list, buffer);
        }
    }

    fn spoken_rows(&self, context: &Context) -> Vec<String> {
        let latest = context.history.dailies.solved().rev().take(Speech::ROWS);
        latest
            .map(|(date, win)| spoken_result(date, &win.figures, &grade(&win.figures).1, context))
            .collect()
    }
}
