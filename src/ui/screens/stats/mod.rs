//! The Stats tab.

mod chart;
mod daily;
mod figures;
mod list;
mod pages;
mod rush;

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{horizontal, text, vertical};
use ratatui::text::{Line, Text};
use ratatui::widgets::Widget;

use super::drills::drill_lines;
use crate::app::{Stats, StatsPage};
use crate::game::Overview;
use crate::sentences::{NO_GAMES, NO_RUNS, accent, muted, strong};
use crate::ui::View;
use crate::ui::text::{middle_for, wrapped};
use chart::ScoreChart;
use daily::DailyPage;
use figures::FigureRow;
use rush::RushPage;

impl Widget for View<'_, Stats> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: stats } = self;
        let gap = ui.size.gap();
        let [_, tabs, _, page] = vertical![==gap, ==1, ==gap, *=1].areas(area);

        self.render_tabs(tabs, buffer);
        match (&stats.overview, stats.page) {
            (Some(overview), _) if overview.entries.is_empty() => {
                let words = self.nothing_yet(NO_GAMES) + text!["", self.practice_in_short()];
                self.render_words(words, page, buffer)
            }
            (Some(overview), _) => self.render_games(overview, page, buffer),
            (None, StatsPage::Daily) => DailyPage(ui).render(page, buffer),
            (None, StatsPage::Rush) if ui.context.history.rushes.is_empty() => {
                self.render_words(self.nothing_yet(NO_RUNS), page, buffer);
            }
            (None, StatsPage::Rush) => RushPage(ui).render(page, buffer),
            (None, _) => self.render_words(self.practice(), page, buffer),
        }
    }
}

impl View<'_, Stats> {
    fn render_games(&self, overview: &Overview, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let figures = FigureRow { ui, figures: ui.voice.game_figures(overview) };
        let remark = ui.voice.stats_remark(self.of).map(|it| ui.look.fitting(area.width, it));
        // Practice has a page of its own too, so a short window lends its row to a remark.
        let practice_rows = u16::from(!ui.size.is_short());
        let [top, main, about, foot] = vertical![==2, *=1, ==1, ==practice_rows].areas(area);
        let list_rows =
            (overview.entries.len().min(usize::from(main.height) * 2 / 5) as u16).max(2) + 1;
        let [chart, games] = match ui.size {
            _ if overview.trend.is_empty() => vertical![==1 + 2 * ui.size.gap(), *=1].areas(main),
            size if size.is_wide() => horizontal![*=1, ==list::FULL_WIDTH].spacing(2).areas(main),
            _ => vertical![*=1, ==list_rows].areas(main),
        };

        figures.render(top, buffer);
        match ScoreChart::of_games(ui, &overview.trend, overview.category) {
            Some(trend) => trend.render(chart, buffer),
            None => {
                let middle = chart.centered_vertically(Constraint::Length(1));
                ui.look.muted("  A fair win without help starts the chart.").render(middle, buffer);
            }
        }
        self.render_list(games, buffer);
        remark.or_else(|| foot.is_empty().then(|| self.practice_in_short())).render(about, buffer);
        self.practice_in_short().render(foot, buffer);
    }

    fn render_words(&self, words: Text, area: Rect, buffer: &mut Buffer) {
        let column = area.centered_horizontally(Constraint::Max(words.width() as u16));
        let words = wrapped(words);
        let middle = middle_for(&words, column);
        words.render(middle, buffer);
    }

    fn nothing_yet(&self, [fact, advice]: [&str; 2]) -> Text<'static> {
        self.ui.look.text([strong(fact), muted(advice)]).centered()
    }

    fn practice(&self) -> Text<'static> {
        let mut words = text![self.practice_in_short(), ""];
        words.extend(drill_lines(self.ui.look, &self.ui.context.history.progress));
        words
    }

    fn practice_in_short(&self) -> Line<'static> {
        self.ui.look.line(accent("Practice  ") + self.ui.voice.progress())
    }
}
