//! Draws Stats: the page names, a row of figures, and then a chart, a list or both.

use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::{Row, Table, Widget};

use super::{ScoreChart, Stats, draw_chart};
use crate::keys::Action;
use crate::screen::View;
use crate::text::{FigureList, muted, strong};
use crate::widgets::{Board, Buttons, Purpose, Scene, Ui, rows_of, wrapped};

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
                let sample = Board { ui, scene: &Scene::sample(), purpose: Purpose::Picture };
                let middle = sample.illustrate(rows_of(&words, page.width), page, buffer);
                return words.render(middle, buffer);
            }
        }
        match self.other() {
            Some(page) => page.draw(ui, rest, buffer),
            None => self.draw_games(ui, rest, buffer),
        }
    }
}

impl Stats {
    fn page_names<'a>(&self, ui: &'a Ui, width: u16) -> Buttons<'a> {
        let button = |(index, &page)| (self.page_name(page), Action::ShowPage(index));
        let pages: Vec<_> = self.pages.iter().enumerate().map(button).collect();
        let shown = self.pages.iter().position(|&page| page == self.shown).unwrap_or(0);
        Buttons::pages(ui, &pages, shown, width)
    }

    fn draw_games(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let games = &self.games;
        let chart =
            games.overview.as_ref().and_then(|overview| ScoreChart::of_games(ui, &overview.trend));
        let [main, bottom] = vertical![*=1, ==1].areas(area);
        let puzzle = games.selected().map(|game| Scene::still(game.figures.puzzle));
        let list = draw_chart(
            ui,
            chart,
            &puzzle.unwrap_or_else(Scene::sample),
            games.count(),
            main,
            buffer,
        );
        games.draw_list(ui, list, buffer);

        // The remark is about the list, so it stands right under it.
        let rows = (1 + games.count()).min(list.height.into()) as u16;
        let y = bottom.y.min(list.y + rows + 1);
        let remark = games.remark().or_else(|| games.footnote(list));
        remark.map(|remark| ui.look.line(remark)).render(Rect { y, height: 1, ..list }, buffer);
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
