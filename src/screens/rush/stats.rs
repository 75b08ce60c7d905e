//! Rush's page in Stats: the scores on a chart, and the latest in a list.

use jiff::Timestamp;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::context::Context;
use crate::game::TREND_LENGTH;
use crate::screens::stats::{Page, ResultTable, ScoreChart, Series, draw_chart, spoken_day, when};
use crate::store::RushRecord;
use crate::text::{FigureList, Role, Speech, accent, answer_pace, strong, unless_zero};
use crate::widgets::{Scene, Ui};

#[derive(Default)]
pub struct RushPage {
    runs: Vec<RushRecord>,
}

impl Page for RushPage {
    fn name(&self) -> &'static str {
        "Rush"
    }

    fn load(&mut self, context: &mut Context) {
        self.runs = context.store.read(|db| db.runs()).unwrap_or_default();
    }

    fn last_played(&self, _: &Context) -> Option<Timestamp> {
        self.runs.last().map(|run| run.date)
    }

    fn figures(&self, _: &Context) -> Result<FigureList, [&'static str; 2]> {
        if self.runs.is_empty() {
            return Err(["No runs yet.", "Rush is in Puzzles."]);
        }
        let mean =
            |count| RushRecord::average(&self.runs, count).map(|mean| strong(format!("{mean:.1}")));
        Ok(FigureList::of([
            ("Best", RushRecord::best_score(&self.runs).map(accent)),
            ("Last 5", mean(5)),
            ("Last 12", mean(12)),
            ("Runs", unless_zero(self.runs.len() as u64)),
        ]))
    }

    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let chart = (self.runs.len() > 1).then(|| self.chart(ui));
        let list = draw_chart(ui, chart, &Scene::sample(), self.runs.len(), area, buffer);
        let cells = |run: &RushRecord| {
            [
                format!("  {}", when(run.date, ui)).into(),
                ui.look
                    .span(if run.unfair.is_some() { Role::Muted } else { Role::Strong }, run.score),
                run.pace().map_or("-".into(), answer_pace).into(),
                ui.look.muted(run.seed),
            ]
        };
        let rows = self.runs.iter().rev().take(list.height.into()).map(cells).collect();

        ResultTable { ui, headings: ["  When", "Score", "Pace", "Seed"], rows }
            .render(list, buffer);
    }

    fn spoken_rows(&self, context: &Context) -> Vec<String> {
        let row = |run: &RushRecord| {
            let day = spoken_day(context.local(run.date).date(), context);
            format!("{day}, score {}, seed {}.", run.score, run.seed)
        };
        self.runs.iter().rev().take(Speech::ROWS).map(row).collect()
    }
}

impl RushPage {
    fn chart<'a>(&self, ui: &'a Ui) -> ScoreChart<'a> {
        let (earlier, shown) = self.runs.split_at(self.runs.len().saturating_sub(TREND_LENGTH));
        let mut best = RushRecord::best_score(earlier).unwrap_or(0);
        let mut bests = Vec::new();
        for run in shown {
            best = best.max(run.fair_score().unwrap_or(0));
            bests.push(best.into());
        }
        let scores = shown.iter().enumerate().map(|(index, run)| (index as f64, run.score.into()));
        let worst = shown.iter().map(|run| run.score).min().unwrap_or(0);
        let top = shown.iter().map(|run| run.score).fold(best.max(1), u32::max);
        ScoreChart {
            ui,
            unit: "Score",
            series: vec![Series {
                sign: '•',
                role: Role::Good,
                name: "score",
                points: scores.collect(),
            }],
            bests,
            range: [worst.min(top - 1), top].map(f64::from),
            label: |score| format!("{score:.1}").trim_end_matches(".0").into(),
        }
    }
}
