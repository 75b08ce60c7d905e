use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{horizontal, vertical};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use super::chart::ScoreChart;
use super::list::render_table;
use crate::app::{Activity, AppAction};
use crate::game::{Figures, trend};
use crate::sentences::grade;
use crate::ui::Ui;
use crate::ui::screens::daily::Weeks;
use crate::words::{clock, day};

const MOST_WEEKS: u16 = 6;

/// The calendar, the latest results and, if there is room, their chart. A click opens a day.
pub struct DailyPage<'a>(pub &'a Ui<'a>);

impl Widget for DailyPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.0;
        let look = ui.look;
        let dailies = &ui.context.history.dailies;
        let today = ui.context.today();
        let weeks = Weeks { ui, chosen: None };
        let calendar_rows = weeks.rows((area.height / 3).clamp(2, MOST_WEEKS));
        let (calendar, list, chart) = if ui.size.is_narrow() {
            let [calendar, list] =
                vertical![==calendar_rows, *=1].spacing(ui.size.gap()).areas(area);
            (calendar, list, Rect::ZERO)
        } else {
            let chart_rows = if ui.size.is_tall() { area.height / 2 } else { 0 };
            let [top, chart] = vertical![*=1, ==chart_rows].spacing(chart_rows.min(1)).areas(area);
            let [calendar, list] = horizontal![==weeks.width() + 2, *=1].spacing(2).areas(top);
            (Rect { height: calendar_rows.min(top.height), ..calendar }, list, chart)
        };
        let [_, body] = vertical![==1, *=1].areas(list);

        weeks.render(calendar, buffer);
        if let Some(scores) = self.chart() {
            scores.render(chart, buffer);
        }

        let mut rows = vec![["  Day", "Time", "Moves", ""].map(|name| look.muted(name)).to_vec()];
        for ((date, game), place) in dailies.solved().rev().zip(body.rows()) {
            let record = game.figures();
            let (role, words) = grade(&record);
            rows.push(vec![
                format!("  {}", day(date, today)).into(),
                clock(record.time).into(),
                record.moves.to_string().into(),
                look.span(role, words).not_bold(),
            ]);
            ui.button(place, AppAction::Begin(Activity::Daily(Some(date))));
        }
        if rows.len() > 1 {
            render_table(&rows, list, buffer);
        }
    }
}

impl<'a> DailyPage<'a> {
    fn chart(&self) -> Option<ScoreChart<'a>> {
        let solved = self.0.context.history.dailies.solved();
        let wins: Vec<Figures> = solved.map(|(_, game)| game.figures()).collect();
        ScoreChart::of_games(self.0, &trend(wins.iter().copied()), wins.last()?.category())
    }
}
