use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{horizontal, vertical};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use super::chart::ScoreChart;
use super::figures::FigureRow;
use super::list::render_table;
use crate::app::AppAction;
use crate::game::{Figures, trend};
use crate::sentences::grade;
use crate::ui::Ui;
use crate::ui::screens::daily::Weeks;
use crate::words::{clock, day};

const MOST_WEEKS: u16 = 8;

/// The streak, the calendar, the latest results and, if there is room, their chart. A click opens a day.
pub struct DailyPage<'a>(pub &'a Ui<'a>);

impl Widget for DailyPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.0;
        let look = ui.look;
        let dailies = &ui.context.history.dailies;
        let today = ui.context.today();
        let weeks = Weeks { ui, chosen: None };
        let gap = ui.size.gap();
        let calendar_rows = weeks.rows((area.height / 4).clamp(2, MOST_WEEKS));
        let [top, main] = vertical![==2, *=1].spacing(gap).areas(area);
        let [days, chart] = if ui.size.is_wide() {
            horizontal![*=1, *=2].spacing(2).areas(main)
        } else {
            [main, Rect::ZERO]
        };
        let [calendar, list] = vertical![==calendar_rows, *=1].spacing(gap).areas(days);
        let [_, body] = vertical![==1, *=1].areas(list);

        FigureRow { ui, figures: ui.voice.daily_figures() }.render(top, buffer);
        if !chart.is_empty() {
            self.chart().render(chart, buffer);
        }
        weeks.render(calendar.centered_horizontally(Constraint::Max(Weeks::WIDTH)), buffer);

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
            ui.button(place, AppAction::ShowDaily(date));
        }
        render_table(&rows, list, buffer);
    }
}

impl<'a> DailyPage<'a> {
    fn chart(&self) -> Option<ScoreChart<'a>> {
        let solved = self.0.context.history.dailies.solved();
        let wins: Vec<Figures> = solved.map(|(_, game)| game.figures()).collect();
        ScoreChart::of_games(self.0, &trend(wins.iter().copied()), wins.last()?.category())
    }
}
