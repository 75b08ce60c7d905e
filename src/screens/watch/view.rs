//! The board over its controls, with an explanation below or beside them.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use super::Watch;
use super::controls::Controls;
use crate::coach::Explanation;
use crate::keys::Action;
use crate::screen::{Body, Chrome, View};
use crate::text::puzzle_title;
use crate::widgets::{Board, Explainer, Purpose, Subject, Ui};

impl View for Watch {
    fn draw(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let scene = &self.scene();
        if self.zen {
            let inside = area.inner(Margin::new(1 + area.width / 40, 1));
            Board { ui, scene, purpose: Purpose::Zen }.render(inside, buffer);
            return ui.button(area, Action::Zen);
        }
        let board = Board { ui, scene, purpose: Purpose::Watching };
        let explainer = self.explanation_in_view().map(|shown| Explainer {
            ui,
            subject: self.subject(),
            shown,
            choices: self.explanations(),
            marks_sub_tower: scene.marked.is_some(),
            bits_page: self.bits_page,
            is_alone: shown == Explanation::Map && self.is_too_fast(),
        });
        let controls = Controls { ui, watch: self };
        // Keep a row free at the top, so that a flying disk clears the header.
        let gap = ui.size.gap();
        let [_, area] = vertical![==gap, *=1].areas(area);
        let [main, panel] = match &explainer {
            Some(explainer) => explainer.split(area, gap + controls.rows(area.width)),
            None => [area, Rect::ZERO],
        };
        let [rods, words] = board.over_words(main, gap + controls.rows(main.width));
        let [_, below] = vertical![==gap, *=1].areas(words);

        board.render(rods, buffer);
        controls.render(below, buffer);
        if let Some(explainer) = explainer {
            explainer.render(panel, buffer);
        }
    }

    fn chrome(&self, _: &Ui) -> Chrome {
        let [long, short] = puzzle_title(self.playback.puzzle());
        let whose = if self.is_replay { "Your game   " } else { "" };
        Chrome {
            title: Some([format!("{whose}{long}"), short]),
            body: if self.zen { Body::Bare } else { Body::Board },
            reminder: None,
        }
    }
}

impl Watch {
    fn subject(&self) -> Subject<'_> {
        let playback = &self.playback;
        // The Map panel changes too gradually to flash, so it shows every move even during a blur.
        let is_map = self.explanation == Some(Explanation::Map);
        let made = if is_map { playback.made() } else { self.moves_before_topic() };
        if let Some(plan) = playback.plan() {
            let call =
                if self.explanation == Some(Explanation::Code) { self.call_step() } else { None };
            return Subject::Solution { plan, made, call };
        }
        let moves = playback.recording().map_or(&[][..], |list| list.moves());
        let now = playback.position_after(made);
        Subject::Moves { puzzle: playback.puzzle(), made: &moves[..made as usize], now }
    }
}
