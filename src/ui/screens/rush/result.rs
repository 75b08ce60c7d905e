//! How a run went, and each miss with its reason.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect};
use ratatui::macros::{horizontal, vertical};
use ratatui::widgets::Widget;

use crate::app::{ListAction, RushResult, Scene};
use crate::coach::RushAnswer;
use crate::sentences::{rush_facts, rush_headline};
use crate::ui::board::{Board, Purpose};
use crate::ui::card::Card;
use crate::ui::parts::{Buttons, panel};
use crate::ui::text::figure;
use crate::ui::{View, reason};

impl Widget for View<'_, RushResult> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: result } = self;
        match result.misses.get(result.selected) {
            Some(miss) if ui.size.is_compact() => self.render_compact(miss, area, buffer),
            Some(miss) => self.render_in_full(miss, area, buffer),
            None => {
                let card = self.card();
                let width = Constraint::Length(card.size().width);
                card.render(area.centered_horizontally(width), buffer);
            }
        }
    }
}

impl<'a> View<'a, RushResult> {
    fn render_in_full(&self, miss: &RushAnswer, area: Rect, buffer: &mut Buffer) {
        let card = self.card();
        let frame = panel(self.ui.look);
        let [top, bottom] = vertical![>=card.size().height, <=self.reason_rows() + 3].areas(area);
        let [rods, result] = horizontal![*=1, ==card.size().width].spacing(2).areas(top);
        let [_, tabs] = horizontal![==2, *=1].areas(Rect { height: 1, ..bottom });

        self.render_board(miss, rods, buffer);
        card.render(result, buffer);
        self.render_reason(miss, "", frame.inner(bottom), buffer);
        frame.render(bottom, buffer);
        self.render_tabs(tabs, buffer);
    }

    fn render_compact(&self, miss: &RushAnswer, area: Rect, buffer: &mut Buffer) {
        let card = self.card();
        let gap = self.ui.size.gap();
        let [summary, rods, words] =
            vertical![==2, *=1, ==self.reason_rows()].spacing(gap).areas(area);
        let place = format!("Miss {} of {}. ", self.of.selected + 1, self.of.misses.len());

        card.facts_in_short(area.width).centered().render(summary, buffer);
        self.render_board(miss, rods, buffer);
        self.render_reason(miss, &place, words, buffer);
        self.ui.select(words);
    }

    fn render_board(&self, miss: &RushAnswer, area: Rect, buffer: &mut Buffer) {
        let scene = Scene::still(miss.puzzle.start(), miss.puzzle.goal());
        let purpose = if self.ui.size.is_short() { Purpose::Picture } else { Purpose::Watching };
        Board { ui: self.ui, scene: &scene, purpose }.render(area, buffer);
    }

    /// For the last miss, which has the most disks, so that nothing moves from one to the next.
    fn reason_rows(&self) -> u16 {
        let rows = |miss: &RushAnswer| reason::rows(self.ui.size, miss.puzzle.disk_count());
        self.of.misses.last().map_or(0, rows)
    }

    fn render_reason(&self, miss: &RushAnswer, place: &str, area: Rect, buffer: &mut Buffer) {
        if let Some(reasoning) = self.ui.voice.miss_reasoning(miss, place) {
            self.ui.view(&reasoning).render(area, buffer);
        }
    }

    fn render_tabs(&self, area: Rect, buffer: &mut Buffer) {
        let mut row = Buttons::new(self.ui);
        for index in 0..self.of.misses.len() {
            let name = format!(" Miss {} ", index + 1);
            row.push_choice(name, index == self.of.selected, ListAction::Choose(index));
        }
        row.render(area, buffer);
    }

    fn card(&self) -> Card<'a> {
        let Self { ui, of: result } = *self;
        let (look, record) = (ui.look, result.record);
        let facts = rush_facts(result);
        let [best, pace, challenge] = &facts;
        // A compact window has the headline only where there is no miss to show.
        let standing = if result.is_new_best() && !result.misses.is_empty() {
            look.accent("★ New best").into()
        } else if record.unfair.is_some() {
            look.line(best.remark.clone())
        } else {
            figure(look, best.name, &best.value)
        };
        let score =
            [figure(look, "Score", record.score), standing, figure(look, pace.name, &pace.value)];
        Card {
            ui,
            headline: rush_headline(result),
            figure: record.score.to_string(),
            honour: result.is_new_best().then_some(look.theme.accent),
            in_short: vec![score.into(), vec![look.muted(&challenge.value).into()]],
            facts: facts.into(),
        }
    }
}
