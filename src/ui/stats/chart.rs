use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::line;
use ratatui::symbols::Marker;
use ratatui::widgets::{Axis, Block, Chart, Dataset, GraphType, Widget};

use crate::game::{Overview, TrendPoint};
use crate::ui::Ui;
use crate::ui::look::Role;
use crate::ui::parts::{panel, title};
use crate::words::counted;

/// A game this many times slower than the median is drawn at the top, so as not to flatten the rest.
const OUTLIER: u32 = 3;
const PERFECT: char = '•';
const FLAWED: char = '×';

/// A mark for each recent win, and a line for the best so far.
pub struct TrendChart<'a> {
    pub ui: &'a Ui<'a>,
    pub overview: &'a Overview,
}

impl Widget for TrendChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, Overview { trend, category, .. }) = (self.ui.look, self.overview);
        let Some([low, high]) = range(trend) else {
            let middle = area.centered_vertically(Constraint::Length(1));
            return look.muted("  A win without help starts the chart.").render(middle, buffer);
        };
        let place = |game: usize, score: Duration| (game as f64, score.min(high).as_secs_f64());
        let games = |perfect: bool| -> Vec<_> {
            let chosen = trend.iter().enumerate().filter(|(_, it)| it.is_perfect == perfect);
            chosen.map(|(game, it)| place(game, it.score)).collect()
        };
        let (perfect, flawed) = (games(true), games(false));
        // A best stands until the game that beats it, so its line is a staircase.
        let stair =
            |(game, it): (usize, &TrendPoint)| [game, game + 1].map(|at| place(at, it.best));
        let best: Vec<_> = trend.iter().enumerate().flat_map(stair).collect();

        let marks = |points, marker, role| {
            Dataset::default().data(points).marker(marker).style(look.role_color(role))
        };
        let line = if look.capabilities.ascii { Marker::Custom('.') } else { Marker::Braille };
        let labels = [low, high].map(|score| look.muted(category.show(score) + " "));
        Chart::new(vec![
            marks(&best, line, Role::Accent).graph_type(GraphType::Line),
            marks(&flawed, Marker::Custom(FLAWED), Role::Bad),
            marks(&perfect, Marker::Custom(PERFECT), Role::Good),
        ])
        .x_axis(Axis::default().bounds([0.0, trend.len() as f64]))
        .y_axis(
            Axis::default()
                .bounds([low, high].map(|it| it.as_secs_f64()))
                .labels(labels)
                .style(look.style(Role::Frame)),
        )
        .block(self.frame())
        .render(area, buffer);
    }
}

impl TrendChart<'_> {
    fn frame(&self) -> Block<'static> {
        let (look, Overview { trend, category, .. }) = (self.ui.look, self.overview);
        if self.ui.size.is_short() {
            return Block::new();
        }
        let unit = if category.scrambled { "Seconds a move" } else { "Seconds" };
        let legend = line![
            look.good(format!(" {PERFECT}")),
            look.muted(" perfect  "),
            look.bad(FLAWED),
            look.muted(" not perfect  "),
            look.accent("··"),
            look.muted(" best "),
        ];
        let games = look.muted(format!(" last {} ", counted(trend.len() as u64, "unassisted win")));
        panel(look)
            .title(title(look, Role::Strong, unit))
            .title(games.into_right_aligned_line())
            .title_bottom(legend.right_aligned())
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
