//! The Watch tab.

mod controls;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use crate::app::{Explanation, Watch, WatchAction};
use crate::ui::View;
use crate::ui::board::{Board, Purpose};
use crate::ui::chrome::{Footer, Notice};
use crate::ui::explain::{Explainer, Subject};

impl Widget for View<'_, Watch> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: watch } = self;
        let scene = &watch.scene();
        let board = Board { ui, scene, purpose: Purpose::Watching };
        let explainer = watch.explanation_in_view().map(|shown| Explainer {
            ui,
            subject: Subject::of(watch),
            shown,
            choices: watch.explanations(),
            choose: |choice| WatchAction::Explain(choice).into(),
            marks_sub_tower: scene.marked.is_some(),
            bits_page: watch.bits_page,
            is_alone: shown == Explanation::Map && watch.is_too_fast(),
        });

        let gap = ui.size.gap();
        let [main, panel] = match &explainer {
            Some(explainer) => explainer.split(area, gap + self.control_rows(area.width)),
            None => [area, Rect::ZERO],
        };
        let [rods, words] = board.over_words(main, gap + self.control_rows(main.width));
        let [_, controls] = vertical![==gap, *=1].areas(words);

        board.render(rods, buffer);
        self.render_controls(controls, buffer);
        if let Some(explainer) = explainer {
            explainer.render(panel, buffer);
        }
    }
}

impl View<'_, Watch> {
    /// Only the board. A click anywhere brings the rest back.
    pub fn render_zen(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: watch } = self;
        let inside = area.inner(Margin::new(1 + area.width / 40, 1));

        Board { ui, scene: &watch.scene(), purpose: Purpose::Zen }.render(inside, buffer);
        Notice(ui).render(area, buffer);
        if ui.app.notices.not_saving.is_some() {
            let [_, footer] = vertical![*=1, ==1].horizontal_margin(1).areas(area);
            Footer(ui).render(footer, buffer);
        }
        ui.button(area, WatchAction::Zen);
    }
}
