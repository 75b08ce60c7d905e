use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use super::Ui;
use crate::keys::{Action, Key};
use crate::text::{Role, Sentence};

/// A row of text, each piece of which may be clicked for an action of its own.
pub struct Buttons<'a> {
    ui: &'a Ui<'a>,
    pieces: Vec<(Span<'static>, Option<Action>)>,
    /// The index of the selected piece, where the terminal's cursor is put.
    chosen: Option<usize>,
}

impl<'a> Buttons<'a> {
    pub fn new(ui: &'a Ui<'a>) -> Self {
        Self { ui, pieces: Vec::new(), chosen: None }
    }

    /// A row of key names, each followed by a space. A click on one triggers its action.
    pub fn keys(ui: &'a Ui<'a>, keys: &[(Key, Action)]) -> Self {
        let mut row = Self::new(ui);
        for &(key, action) in keys {
            row.push(ui.look.key(key), Some(action));
            row.push(" ", Some(action));
        }
        row
    }

    pub fn tabs<T: Copy + Display + PartialEq>(
        ui: &'a Ui<'a>,
        all: &[T],
        chosen: T,
        choose: fn(T) -> Action,
        indent: &str,
    ) -> Self {
        let mut row = Self::new(ui);
        for &tab in all {
            let role = if tab == chosen { Role::Highlight } else { Role::Muted };
            row.push(ui.look.span(role, format!("{indent}{tab} ")), Some(choose(tab)));
        }
        row
    }

    /// A row of named pages: the `chosen` one, and as many of its neighbours as fit in `width`. A click
    /// on the `…` at either end opens the next page that is left out.
    pub fn pages(ui: &'a Ui<'a>, pages: &[(String, Action)], chosen: usize, width: u16) -> Self {
        let around = |reach: usize| {
            let (start, end) = (chosen.saturating_sub(reach), pages.len().min(chosen + reach + 1));
            let mut row = Self::new(ui);
            let more = |row: &mut Self, hidden: Option<&(String, Action)>| {
                hidden.iter().for_each(|(_, open)| row.push(ui.look.muted("…"), Some(*open)));
            };
            more(&mut row, pages[..start].last());
            for (index, (name, open)) in pages.iter().enumerate().take(end).skip(start) {
                let role = if index == chosen { Role::Highlight } else { Role::Muted };
                row.push(ui.look.span(role, format!(" {name} ")), Some(*open));
            }
            more(&mut row, pages.get(end));
            row
        };
        let rows = (1..pages.len()).map(around).take_while(|row| row.width() <= width);
        rows.last().unwrap_or_else(|| around(0))
    }

    /// Where the piece that triggers `action` starts, counted from the start of the row.
    pub fn offset_of(&self, action: Action) -> Option<u16> {
        let index = self.pieces.iter().position(|(_, own)| *own == Some(action))?;
        Some(self.pieces[..index].iter().map(|(text, _)| text.width() as u16).sum())
    }

    /// A sentence that triggers `action` when any part of it is clicked.
    pub fn link(ui: &'a Ui<'a>, words: Sentence, action: Action) -> Self {
        let pieces = ui.look.line(words).into_iter().map(|span| (span, Some(action))).collect();
        Self { ui, pieces, chosen: None }
    }

    /// Appends `words`. If all earlier pieces share one action, a click on `words` triggers it too.
    pub fn describe(&mut self, words: String) {
        let first = self.pieces.first().and_then(|&(_, action)| action);
        let is_one_action = self.pieces.iter().all(|&(_, action)| action == first);
        self.push(words, first.filter(|_| is_one_action));
    }

    pub fn push(&mut self, text: impl Into<Span<'static>>, action: Option<Action>) {
        self.pieces.push((text.into(), action));
    }

    pub fn push_choice(&mut self, role: Role, name: String, is_chosen: bool, action: Action) {
        if is_chosen {
            self.chosen = Some(self.pieces.len());
        }
        let role = if is_chosen { Role::Highlight } else { role };
        self.push(self.ui.look.span(role, name), Some(action));
    }

    pub fn append(&mut self, other: Self) {
        self.pieces.extend(other.pieces);
    }

    pub fn width(&self) -> u16 {
        self.pieces.iter().map(|(text, _)| text.width() as u16).sum()
    }
}

impl Widget for Buttons<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let mut x = area.x;
        for (index, (text, action)) in self.pieces.iter().enumerate() {
            let place = Rect { x, width: text.width() as u16, ..area };
            if let Some(action) = *action {
                self.ui.button(place.intersection(area), action);
            }
            if self.chosen == Some(index) {
                self.ui.select(place.intersection(area));
            }
            x = place.right();
        }
        self.pieces.into_iter().map(|(text, _)| text).collect::<Line>().render(area, buffer);
    }
}
