//! Recent scores on a chart.

use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{horizontal, line, vertical};
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Block, Chart, Dataset, GraphType, Padding, Widget};

use super::list::WIDEST;
use crate::game::TrendPoint;
use crate::humanize::stopwatch;
use crate::text::Role;
use crate::widgets::{Board, Purpose, Scene, Ui, section};

/// Times are capped at this multiple of the median, so one slow game cannot flatten the chart.
const OUTLIER: u32 = 3;
const ROWS_A_LABEL: u16 = 4;
/// The chart's greatest height. A taller one adds no detail, and is harder to read.
const MOST_CHART_ROWS: u16 = 24;

/// A set of scores plotted with the same symbol.
pub struct Series {
    pub sign: char,
    pub role: Role,
    pub name: &'static str,
    /// (x, score) pairs, where x is the game's index among all the games on the chart.
    pub points: Vec<(f64, f64)>,
}

/// A mark for each recent score, and a line for the best so far.
pub struct ScoreChart<'a> {
    pub ui: &'a Ui<'a>,
    pub unit: &'static str,
    pub series: Vec<Series>,
    /// The best score so far, at each point of the chart.
    pub bests: Vec<f64>,
    /// The scores at the bottom and at the top of the chart.
    pub range: [f64; 2],
    pub label: fn(f64) -> String,
}

impl<'a> ScoreChart<'a> {
    /// A chart of the times of recent wins. `None` if there are fewer than two.
    pub fn of_games(ui: &'a Ui<'a>, trend: &[TrendPoint]) -> Option<Self> {
        let [low, high] = range(trend).filter(|_| trend.len() > 1)?;
        let height = |score: Duration| score.min(high).as_secs_f64();
        let games = |perfect: bool| {
            let chosen = trend.iter().enumerate().filter(|(_, win)| win.is_perfect == perfect);
            chosen.map(|(game, win)| (game as f64, height(win.score))).collect()
        };
        Some(Self {
            ui,
            unit: "Seconds",
            series: vec![
                Series { sign: '•', role: Role::Good, name: "perfect", points: games(true) },
                Series { sign: '×', role: Role::Bad, name: "not perfect", points: games(false) },
            ],
            bests: trend.iter().map(|point| height(point.best)).collect(),
            range: [low, high].map(height),
            label: |seconds| stopwatch(Duration::from_secs_f64(seconds + 0.005)),
        })
    }

    fn frame(&self) -> Block<'static> {
        let (ui, look) = (self.ui, self.ui.look);
        let entry = |series: &Series| {
            [look.span(series.role, series.sign), look.muted(format!(" {}  ", series.name))]
        };
        let mut legend = line![" "];
        legend.extend(
            self.series.iter().flat_map(entry).chain([look.accent("··"), look.muted(" best")]),
        );
        match ui.size {
            size if size.is_short() => Block::new(),
            size if size.is_narrow() => section(ui, self.unit).padding(Padding::ZERO),
            _ => {
                section(ui, self.unit).padding(Padding::horizontal(2)).title(legend.right_aligned())
            }
        }
    }
}

impl Widget for ScoreChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let frame = self.frame();
        let Self { ui: Ui { look, .. }, series, bests, range, label, .. } = self;
        // A best score holds until it is beaten, so draw its line as a staircase.
        let stair = |(index, &best): (usize, &f64)| [index, index + 1].map(|at| (at as f64, best));
        let stairs: Vec<_> = bests.iter().enumerate().flat_map(stair).collect();

        let dataset = |points, marker, role| {
            Dataset::default().data(points).marker(marker).style(look.role_color(role))
        };
        let line = if look.capabilities.ascii { Marker::Custom('.') } else { Marker::Braille };
        let mut datasets = vec![dataset(&stairs, line, Role::Accent).graph_type(GraphType::Line)];
        datasets.extend(series.iter().rev().map(|Series { sign, role, points, .. }| {
            dataset(points, Marker::Custom(*sign), *role)
        }));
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

/// Draws `chart`, and returns the area for its list of `entries`: beside it in a wide window, and
/// otherwise under it. With no chart, a tall window has `picture` over the list instead.
pub fn draw_chart(
    ui: &Ui,
    chart: Option<ScoreChart>,
    picture: &Scene,
    entries: usize,
    area: Rect,
    buffer: &mut Buffer,
) -> Rect {
    let list_rows = |most: u16| 1 + entries.min(most.into()).max(2) as u16;
    let Some(chart) = chart else {
        if !ui.size.is_tall() {
            return area;
        }
        let board = Board { ui, scene: picture, purpose: Purpose::Picture };
        let list = board.illustrate(list_rows(area.height / 2), area, buffer);
        return list.centered_horizontally(Constraint::Max(WIDEST));
    };
    let [place, list] = match ui.size {
        size if size.is_wide() => {
            let [chart, list] = horizontal![*=1, ==WIDEST].spacing(4).areas(area);
            [Rect { height: chart.height.min(MOST_CHART_ROWS), ..chart }, list]
        }
        size => vertical![*=1, ==list_rows(area.height / 3)].spacing(size.gap()).areas(area),
    };
    chart.render(place, buffer);
    list
}

/// The bottom and top of the chart's time axis, which always differ. `None` if `trend` is empty.
fn range(trend: &[TrendPoint]) -> Option<[Duration; 2]> {
    let mut scores: Vec<Duration> = trend.iter().map(|point| point.score).collect();
    scores.sort();
    let low = trend.iter().map(|point| point.best.min(point.score)).min()?;
    let high = scores[scores.len() - 1].min(scores[scores.len() / 2].saturating_mul(OUTLIER));
    Some([low, high.max(low.saturating_add(Duration::from_millis(10)))])
}
