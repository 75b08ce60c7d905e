//! Recent scores on a chart.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::line;
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Block, Chart, Dataset, GraphType, Padding, Widget};

use crate::game::TrendPoint;
use crate::sentences::Role;
use crate::ui::Ui;
use crate::ui::parts::section;
use crate::words::stopwatch;

/// A game this many times slower than the median is drawn at the top, so as not to flatten the rest.
const OUTLIER: u32 = 3;
const ROWS_A_LABEL: u16 = 4;
const PERFECT: char = '•';
const FLAWED: char = '×';

type ChartPoint = (f64, f64);

/// A mark for each recent score, and a line for the best so far.
pub struct ScoreChart<'a> {
    pub ui: &'a Ui<'a>,
    pub frame: Block<'static>,
    /// Each point is a score's place in the series, and the score.
    pub marks: Vec<(char, Role, Vec<ChartPoint>)>,
    /// The best after each score.
    pub bests: Vec<f64>,
    /// The bottom and the top.
    pub range: [f64; 2],
    pub label: Box<dyn Fn(f64) -> String>,
}

impl<'a> ScoreChart<'a> {
    /// `None` without two wins to set side by side.
    pub fn of_games(ui: &'a Ui<'a>, trend: &[TrendPoint]) -> Option<Self> {
        let look = ui.look;
        let [low, high] = range(trend).filter(|_| trend.len() > 1)?;
        let height = |score: Duration| score.min(high).as_secs_f64();
        let games = |perfect: bool| {
            let chosen = trend.iter().enumerate().filter(|(_, it)| it.is_perfect == perfect);
            chosen.map(|(game, it)| (game as f64, height(it.score))).collect()
        };
        let legend = line![
            look.good(format!(" {PERFECT}")),
            look.muted(" perfect  "),
            look.bad(FLAWED),
            look.muted(" not perfect  "),
        ];
        Some(Self {
            ui,
            frame: chart_frame(ui, "Seconds", legend),
            marks: vec![(FLAWED, Role::Bad, games(false)), (PERFECT, Role::Good, games(true))],
            bests: trend.iter().map(|point| height(point.best)).collect(),
            range: [low, high].map(height),
            label: Box::new(|seconds| stopwatch(Duration::from_secs_f64(seconds + 0.005))),
        })
    }
}

impl Widget for ScoreChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui: Ui { look, .. }, frame, marks, bests, range, label } = self;
        // A best stands until the score that beats it, so its line is a staircase.
        let stair = |(index, &best): (usize, &f64)| [index, index + 1].map(|at| (at as f64, best));
        let stairs: Vec<ChartPoint> = bests.iter().enumerate().flat_map(stair).collect();

        let dataset = |points, marker, role| {
            Dataset::default().data(points).marker(marker).style(look.role_color(role))
        };
        let line = if look.capabilities.ascii { Marker::Custom('.') } else { Marker::Braille };
        let mut datasets = vec![dataset(&stairs, line, Role::Accent).graph_type(GraphType::Line)];
        datasets.extend(
            marks.iter().map(|(sign, role, points)| dataset(points, Marker::Custom(*sign), *role)),
        );
        let steps = (frame.inner(area).height / ROWS_A_LABEL).clamp(1, 4);
        let level = |step| range[0] + (range[1] - range[0]) * f64::from(step) / f64::from(steps);
        let scores = Axis::default()
            .bounds(range)
            .labels((0..=steps).map(|step| look.muted(label(level(step)) + " ")))
            .style(look.style(Role::Frame));
        Chart::new(datasets)
            .x_axis(Axis::default().bounds([0.0, bests.len() as f64]))
            .y_axis(scores)
            .block(frame)
            .render(area, buffer);
    }
}

pub fn chart_frame(ui: &Ui, unit: &str, legend: Line<'static>) -> Block<'static> {
    let legend = legend + ui.look.accent("··") + ui.look.muted(" best");
    match ui.size {
        size if size.is_short() => Block::new(),
        size if size.is_narrow() => section(ui, unit).padding(Padding::ZERO),
        _ => section(ui, unit).padding(Padding::horizontal(2)).title(legend.right_aligned()),
    }
}

/// The lowest and the highest score to show, which are never the same.
fn range(trend: &[TrendPoint]) -> Option<[Duration; 2]> {
    let mut scores: Vec<Duration> = trend.iter().map(|point| point.score).collect();
    scores.sort();
    let low = trend.iter().map(|point| point.best.min(point.score)).min()?;
    let high = scores[scores.len() - 1].min(scores[scores.len() / 2].saturating_mul(OUTLIER));
    Some([low, high.max(low.saturating_add(Duration::from_millis(10)))])
}
