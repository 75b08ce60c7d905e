//! The Watch tab.

mod controls;
mod timeline;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use super::Ui;
use super::board::{Board, Purpose};
use super::chrome::{Footer, Notice};
use super::explain::{Explainer, Subject};
use crate::app::{App, Explanation, Watch, WatchAction};
use controls::Controls;

pub struct WatchView<'a> {
    pub ui: &'a Ui<'a>,
    pub watch: &'a Watch,
}

/// Only the board. A click anywhere brings the rest back.
pub struct ZenView<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
}

impl Widget for WatchView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, watch } = self;
        let board = Board { ui, scene: &watch.scene(), purpose: Purpose::Watching };
        let controls = Controls { ui, watch };
        let explainer = watch.explanation.map(|shown| Explainer {
            ui,
            subject: Subject::of(watch),
            shown,
            choices: watch.explanations(),
            choose: |choice| WatchAction::Explain(choice).into(),
            marks_sub_tower: shown == Explanation::Recursion,
        });

        let [main, panel] = match &explainer {
            Some(explainer) => explainer.split(area, controls.rows(area.width)),
            None => [area, Rect::ZERO],
        };
        let gap = if explainer.is_none() || ui.size.is_tall() { ui.size.gap() } else { 0 };
        let [rods, words] = board.over_words(main, controls.rows(main.width) + 2 * gap);

        board.render(rods, buffer);
        controls.render(words.inner(Margin::new(0, gap)), buffer);
        if let Some(explainer) = explainer {
            explainer.render(panel, buffer);
        }
    }
}

impl Widget for ZenView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, app } = self;
        let inside = area.inner(Margin::new(1 + area.width / 40, 1));

        Board { ui, scene: &app.watch.scene(), purpose: Purpose::Zen }.render(inside, buffer);
        Notice { ui, notices: &app.notices }.render(area, buffer);
        if app.notices.not_saving.is_some() {
            let [_, footer] = vertical![*=1, ==1].horizontal_margin(1).areas(area);
            Footer { ui, app }.render(footer, buffer);
        }
        ui.button(area, WatchAction::Zen);
    }
}
