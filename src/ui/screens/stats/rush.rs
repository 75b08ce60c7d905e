use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::text::Span;
use ratatui::widgets::Widget;

use super::chart::{ScoreChart, chart_frame};
use super::chart_and_list;
use super::list::{render_table, when};
use crate::game::{RushRecord, TREND_LENGTH};
use crate::sentences::{Role, answer_pace};
use crate::ui::Ui;

/// The scores of Rush: on a chart, and the latest in a list.
pub struct RushPage<'a>(pub &'a Ui<'a>, pub &'a [RushRecord]);

impl Widget for RushPage<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.0.look;
        let runs = self.1;
        let [chart, list] = chart_and_list(self.0, runs.len() > 1, runs.len(), area);

        self.chart().render(chart, buffer);
        let headings = ["  When", "Score", "Pace", "Seed"].map(|name| look.muted(name)).to_vec();
        let rows = runs.iter().rev().take(list.height.into()).map(|run| self.cells(run));
        render_table(&[headings].into_iter().chain(rows).collect::<Vec<_>>(), list, buffer);
    }
}

impl<'a> RushPage<'a> {
    fn chart(&self) -> ScoreChart<'a> {
        let ui = self.0;
        let look = self.0.look;
        let runs = self.1;
        let (earlier, shown) = runs.split_at(runs.len().saturating_sub(TREND_LENGTH));
        let mut best = RushRecord::best_score(earlier).unwrap_or(0);
        let mut bests = Vec::new();
        for run in shown {
            best = best.max(run.fair_score().unwrap_or(0));
            bests.push(best.into());
        }
        let scores = shown.iter().enumerate().map(|(index, run)| (index as f64, run.score.into()));
        let worst = shown.iter().map(|run| run.score).min().unwrap_or(0);
        let top = shown.iter().map(|run| run.score).fold(best.max(1), u32::max);
        let legend = line![look.good(" •"), look.muted(" score  ")];
        ScoreChart {
            ui,
            frame: chart_frame(ui, "Score", legend),
            marks: vec![('•', Role::Good, scores.collect())],
            bests,
            range: [worst.min(top - 1), top].map(f64::from),
            label: Box::new(|score| format!("{score:.1}").trim_end_matches(".0").into()),
        }
    }

    fn cells(&self, run: &RushRecord) -> Vec<Span<'static>> {
        let when = format!("  {}", when(self.0, run.date));
        vec![
            when.into(),
            self.0
                .look
                .span(if run.unfair.is_some() { Role::Muted } else { Role::Strong }, run.score),
            answer_pace(run.pace()).into(),
            self.0.look.muted(run.seed),
        ]
    }
}
