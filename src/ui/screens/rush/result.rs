//! How a run went, and each miss with its reason.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use crate::app::{RushResult, Scene};
use crate::coach::{Chain, RushAnswer};
use crate::sentences::{Reasoning, Sentence, bad, miss_words, rush_card};
use crate::ui::board::{Board, Purpose};
use crate::ui::card::{Card, ResultPage, ShareDetail};
use crate::ui::{View, reason};

impl Widget for View<'_, RushResult> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        match self.of.misses.get(self.of.selected) {
            Some(miss) if self.of.shows_miss => self.render_miss(miss, area, buffer),
            miss => self.render_score(miss, area, buffer),
        }
    }
}

impl View<'_, RushResult> {
    fn render_score(&self, miss: Option<&RushAnswer>, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: result } = *self;
        let card = Card { ui, words: rush_card(result) };
        let page = ResultPage::new(&card, area);
        let puzzle = miss.map_or(result.last_puzzle, |miss| miss.puzzle);
        let scene = &Scene::still(puzzle);
        let remarks = Vec::from_iter(miss.map(|miss| self.place().then(Some(miss_words(miss)))));

        Board { ui, scene, purpose: Purpose::Picture }.render(page.board, buffer);
        card.render(page.card, buffer);
        ShareDetail { ui, share: &result.share, is_copied: result.is_copied, remarks }
            .render(page.detail, buffer);
    }

    fn render_miss(&self, miss: &RushAnswer, area: Rect, buffer: &mut Buffer) {
        let ui = self.ui;
        let scene = &Scene::still(miss.puzzle);
        // The last miss has the most disks, and so the longest reason.
        let rows = |miss: &RushAnswer| reason::rows(ui.size, miss.puzzle.disk_count());
        let rows = self.of.misses.last().map_or(0, rows);
        let [_, rods, words] =
            vertical![==0, *=1, ==rows].spacing(ui.size.gap()).areas(ui.size.page(area));
        let verdict = self.place().then((!ui.size.is_narrow()).then(|| miss_words(miss)));

        Board { ui, scene, purpose: Purpose::Picture }.render(rods, buffer);
        if let Some(chain) = Chain::of(miss.puzzle) {
            ui.view(&Reasoning::new(verdict, chain)).render(words, buffer);
        }
        ui.select(words);
    }

    fn place(&self) -> Sentence {
        bad(format!("Miss {} of {}.", self.of.selected + 1, self.of.misses.len()))
    }
}
