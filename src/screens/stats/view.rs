//! Draws Stats: the page names, a row of figures, and then a chart, a list or both.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::{Row, Table, Widget};

use super::{ScoreChart, Stats, chart_and_list};
use crate::keys::Action;
use crate::screen::View;
use crate::text::{FigureList, Role, muted, strong};
use crate::widgets::{Buttons, Ui, middle_for, wrapped};

/// The most columns for each figure. Any wider, and the figures no longer read as one row.
const WIDEST_FIGURE: u16 = 13;

impl View for Stats {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let gap = ui.size.gap();
        let [_, names, _, page] = vertical![==gap, ==1, ==gap, *=1].areas(ui.size.page(area));
        let [top, rest] = vertical![==2, *=1].spacing(gap).areas(page);

        self.page_names(ui, names.width).render(names, buffer);
        match self.figures(ui.context) {
            Ok(figures) => draw_figures(ui, figures, top, buffer),
            Err([fact, advice]) => {
                let words = wrapped(ui.look.text([strong(fact), muted(advice)])).centered();
                return (&words).render(middle_for(&words, page), buffer);
            }
        }
        match self.other() {
            Some(page) => page.draw(ui, rest, buffer),
            None => self.draw_games(ui, rest, buffer),
        }
    }
}

impl Stats {
    /// A row of buttons for the current page and as many of its neighbours as fit.
    fn page_names<'a>(&self, ui: &'a Ui, width: u16) -> Buttons<'a> {
        let shown = self.pages.iter().position(|&page| page == self.shown).unwrap_or(0);
        let around = |reach: usize| {
            let (start, end) =
                (shown.saturating_sub(reach), self.pages.len().min(shown + reach + 1));
            let mut row = Buttons::new(ui);
            if start > 0 {
                row.push(ui.look.muted("…"), Some(Action::Left));
            }
            for index in start..end {
                let name = format!(" {} ", self.page_name(self.pages[index], index != shown));
                row.push_choice(Role::Muted, name, index == shown, Action::ShowPage(index));
                row.push(" ", None);
            }
            if end < self.pages.len() {
                row.push(ui.look.muted("…"), Some(Action::Right));
            }
            row
        };
        let rows = (0..self.pages.len()).map(around);
        rows.take_while(|row| row.width() <= width).last().unwrap_or_else(|| Buttons::new(ui))
    }

    fn draw_games(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let games = &self.games;
        let chart =
            games.overview.as_ref().and_then(|overview| ScoreChart::of_games(ui, &overview.trend));
        let [main, bottom] = vertical![*=1, ==1].areas(area);
        let [top, list] = chart_and_list(ui, chart.is_some(), games.count(), main);
        // Align the remark with the list, since it is about the selected game.
        let under_list = Rect { x: list.x, width: list.width, ..bottom };

        chart.render(top, buffer);
        games.draw_list(ui, list, buffer);
        games.remark().map(|remark| ui.look.line(remark)).render(under_list, buffer);
    }
}

fn draw_figures(ui: &Ui, FigureList(figures): FigureList, area: Rect, buffer: &mut Buffer) {
    let (names, values): (Vec<_>, Vec<_>) =
        figures.into_iter().map(|(name, value)| (name, ui.look.line(value))).unzip();
    let widths: Vec<u16> = names
        .iter()
        .zip(&values)
        .map(|(name, value)| name.len().max(value.width()) as u16)
        .collect();
    let indent = if ui.size.is_narrow() { 0 } else { 2 };
    let width = (WIDEST_FIGURE * names.len() as u16).min(area.width - 2 * indent);
    let rows = [Row::new(names.iter().map(|name| ui.look.muted(name))), Row::new(values)];
    Table::new(rows, widths)
        .flex(Flex::SpaceBetween)
        .render(Rect { x: area.x + indent, width, ..area }, buffer);
}
