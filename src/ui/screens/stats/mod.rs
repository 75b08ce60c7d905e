//! The Stats tab. Each page has a row of figures, and under it a chart or a list, or both.

mod chart;
mod daily;
mod figures;
mod list;
mod pages;
mod practice;
mod rush;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use crate::app::{Stats, StatsPage};
use crate::game::Overview;
use crate::sentences::{muted, strong};
use crate::ui::parts::open_section;
use crate::ui::screens::puzzles::Rungs;
use crate::ui::text::{middle_for, wrapped};
use crate::ui::{Ui, View};
use chart::ScoreChart;
use daily::DailyPage;
use figures::FigureRow;
use practice::PracticePage;
use rush::RushPage;

/// A taller chart shows no more, and is harder to read.
const MOST_CHART_ROWS: u16 = 24;

impl Widget for View<'_, Stats> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: stats } = self;
        let gap = ui.size.gap();
        let [_, tabs, _, page] = vertical![==gap, ==1, ==gap, *=1].areas(ui.size.page(area));
        let [top, rest] = vertical![==2, *=1].spacing(gap).areas(page);

        self.render_tabs(tabs, buffer);
        match ui.voice.page_figures(stats) {
            Ok(figures) => FigureRow { ui, figures }.render(top, buffer),
            Err([fact, advice]) => {
                let words = wrapped(ui.look.text([strong(fact), muted(advice)])).centered();
                return (&words).render(middle_for(&words, page), buffer);
            }
        }
        match (&stats.overview, stats.page) {
            (Some(overview), _) => self.render_games(overview, rest, buffer),
            (None, StatsPage::Ladder) => {
                let rest = open_section(ui, "", rest, buffer);
                Rungs { ui, chosen: None }.render(rest, buffer);
            }
            (None, StatsPage::Daily) => DailyPage(ui).render(rest, buffer),
            (None, StatsPage::Rush) => RushPage(ui, &stats.runs).render(rest, buffer),
            (None, _) => PracticePage(ui, &stats.progress).render(rest, buffer),
        }
    }
}

impl View<'_, Stats> {
    fn render_games(&self, overview: &Overview, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let chart = ScoreChart::of_games(ui, &overview.trend);
        let [main, about] = vertical![*=1, ==1].areas(area);
        let [top, list] = chart_and_list(ui, chart.is_some(), overview.totals.attempts, main);

        // The remark is about the selected game, so it stands under the list.
        let about = Rect { x: list.x, width: list.width, ..about };
        let remark = ui.voice.stats_remark(self.of).map(|remark| ui.look.line(remark));

        if let Some(chart) = chart {
            chart.render(top, buffer);
        }
        self.render_list(list, buffer);
        remark.render(about, buffer);
    }
}

/// Side by side where there is room. Otherwise the chart is on top, and has the larger share.
fn chart_and_list(ui: &Ui, has_chart: bool, entries: usize, area: Rect) -> [Rect; 2] {
    let list_rows = 1 + entries.min(usize::from(area.height / 3)).max(2) as u16;
    match ui.size {
        _ if !has_chart => [Rect::ZERO, area],
        size if size.is_wide() => {
            let [chart, list] = horizontal![*=1, ==list::WIDEST].spacing(4).areas(area);
            [Rect { height: chart.height.min(MOST_CHART_ROWS), ..chart }, list]
        }
        size => vertical![*=1, ==list_rows].spacing(size.gap()).areas(area),
    }
}
