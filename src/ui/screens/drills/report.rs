//! How a round of drills went.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{line, text};
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding, Widget};

use crate::app::DrillsReport;
use crate::coach::{Progress, RoundReport};
use crate::ui::parts::panel;
use crate::ui::text::{figure, rows_of, wrapped};
use crate::ui::{Look, View};

/// A column that is comfortable to read.
const WIDEST: u16 = 66;

impl Widget for View<'_, DrillsReport> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.ui.look;
        let size = self.ui.size;
        let RoundReport { right, asked, pace, advice } = &self.of.0;
        let mut words = text![
            look.good("Round complete"),
            "",
            figure(
                look,
                "Accuracy ",
                format!("{right} of {asked} ({}%)", right * 100 / asked.max(&1))
            ),
            figure(look, "Pace     ", format!("{:.1} seconds a drill", pace.as_secs_f32())),
            "",
            look.accent("To work on"),
            advice.clone(),
        ];
        if !size.is_short() {
            words.extend([line![], line![look.accent("So far")]]);
            words.extend(drill_lines(look, &self.ui.context.history.progress));
        }
        let frame = if size.is_compact() {
            Block::new()
        } else {
            panel(look).padding(Padding::symmetric(3, 1))
        };
        let column = area.centered_horizontally(Constraint::Max(WIDEST));
        let inner_width = frame.inner(column).width;
        let report = wrapped(words).block(frame);

        let rows = Constraint::Length(rows_of(&report, inner_width));
        report.render(column.centered_vertically(rows), buffer);
    }
}

pub fn drill_lines(look: &Look, progress: &Progress) -> impl Iterator<Item = Line<'static>> {
    let lines = progress.drill_lines().into_iter();
    lines.map(|(name, account)| line![look.muted(format!("{name:<14}")), account])
}
