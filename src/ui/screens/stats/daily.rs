use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{horizontal, vertical};
use ratatui::style::Stylize;
use ratatui::widgets::Widget;

use super::list::render_table;
use crate::app::{Activity, AppAction};
use crate::sentences::grade;
use crate::ui::Ui;
use crate::ui::screens::daily::Weeks;
use crate::words::{clock, day};

const MOST_WEEKS: u16 = 6;

/// The calendar and the latest results. A click opens a day.
pub struct DailyPage<'a>(pub &'a Ui<'a>);

impl Widget for DailyPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ui = self.0;
        let look = ui.look;
        let dailies = &ui.context.history.dailies;
        let today = ui.context.today();
        let weeks = Weeks { ui, chosen: None };
        let calendar_rows = weeks.rows((area.height / 3).clamp(2, MOST_WEEKS));
        let [calendar, list] = if ui.size.is_narrow() {
            vertical![==calendar_rows, *=1].spacing(ui.size.gap()).areas(area)
        } else {
            let [calendar, list] = horizontal![==weeks.width() + 2, *=1].spacing(2).areas(area);
            [Rect { height: calendar_rows.min(area.height), ..calendar }, list]
        };
        let [_, body] = vertical![==1, *=1].areas(list);

        weeks.render(calendar, buffer);

        let mut rows = vec![["  Day", "Time", "Moves", ""].map(|name| look.muted(name)).to_vec()];
        for ((date, win), place) in dailies.solved().rev().zip(body.rows()) {
            let record = win.figures;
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
