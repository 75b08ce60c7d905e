use ratatui::buffer::Buffer;
use ratatui::layout::{Flex, Layout, Rect};
use ratatui::widgets::{Paragraph, Widget};

use super::{Ui, rows_of, width_of, wrapped};
use crate::keys::Action;
use crate::text::{Role, Sentence};

/// Sentences, each starting on a new row. A click on one that names a key acts as that key.
pub struct Sentences<'a> {
    pub ui: &'a Ui<'a>,
    pub sentences: Vec<Sentence>,
    /// The horizontal alignment: `Start` or `Center`.
    pub flex: Flex,
}

impl Sentences<'_> {
    pub fn rows(&self, width: u16) -> u16 {
        self.sentences.iter().map(|sentence| rows_of(&self.paragraph(sentence), width)).sum()
    }

    fn paragraph(&self, sentence: &Sentence) -> Paragraph<'static> {
        let paragraph = wrapped(self.ui.look.line(sentence.clone()));
        if self.flex == Flex::Center { paragraph.centered() } else { paragraph }
    }

    fn action_in(&self, sentence: &Sentence) -> Option<Action> {
        let (_, key) = sentence.pieces.iter().find(|(role, _)| *role == Role::Key)?;
        self.ui.context.keymap.action_for(key.parse().ok()?, self.ui.context.mode)
    }
}

impl Widget for Sentences<'_> {
    fn render(self, mut area: Rect, buffer: &mut Buffer) {
        for sentence in &self.sentences {
            let paragraph = self.paragraph(sentence);
            let place = Rect { height: rows_of(&paragraph, area.width).min(area.height), ..area };
            paragraph.render(place, buffer);
            if let Some(action) = self.action_in(sentence) {
                let width = width_of(&self.ui.look.line(sentence.clone()));
                let [letters] = Layout::horizontal([width]).flex(self.flex).areas(place);
                self.ui.button(letters, action);
            }
            area = Rect { y: place.bottom(), height: area.height - place.height, ..area };
        }
    }
}
