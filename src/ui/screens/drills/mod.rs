//! How a round of drills went.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{line, text};
use ratatui::text::Line;
use ratatui::widgets::{Block, Padding, Widget};

use crate::app::DrillsReport;
use crate::coach::Progress;
use crate::sentences::{ROUND_COMPLETE, TO_WORK_ON, muted};
use crate::ui::parts::panel;
use crate::ui::text::{rows_of, wrapped};
use crate::ui::{Look, View};

/// A column that is comfortable to read.
const WIDEST: u16 = 66;

impl Widget for View<'_, DrillsReport> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.ui.look;
        let size = self.ui.size;
        let report = &self.of.0;
        let mut words = text![look.good(ROUND_COMPLETE), ""];
        for (name, value) in self.ui.voice.round_figures(report) {
            words.push_line(look.line(muted(format!("{name:<10}")) + value));
        }
        words.extend(text!["", look.accent(TO_WORK_ON), report.advice.clone()]);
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
