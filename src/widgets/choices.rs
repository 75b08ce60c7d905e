use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::{Layout, Rect};
use ratatui::widgets::{Tabs, Widget};

use super::Ui;
use crate::keys::Action;
use crate::text::Role;

/// [`Tabs`] that can be clicked.
pub struct Choices<'a, T> {
    pub ui: &'a Ui<'a>,
    pub all: &'a [T],
    pub chosen: T,
    pub choose: fn(T) -> Action,
}

impl<T: Copy + Display + PartialEq> Choices<'_, T> {
    pub fn width(&self) -> u16 {
        self.titles(" ").map(|title| title.len() as u16).sum()
    }

    fn titles(&self, indent: &str) -> impl Iterator<Item = String> {
        self.all.iter().map(move |choice| format!("{indent}{choice} "))
    }
}

impl<T: Copy + Display + PartialEq> Widget for Choices<'_, T> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let look = self.ui.look;
        let indent = if self.width() <= area.width { " " } else { "" };
        let places =
            Layout::horizontal(self.titles(indent).map(|title| title.len() as u16)).split(area);

        Tabs::new(self.titles(indent).map(|title| look.muted(title)))
            .select(self.all.iter().position(|&choice| choice == self.chosen))
            .highlight_style(look.style(Role::Highlight))
            .padding("", "")
            .divider("")
            .render(area, buffer);
        for (&place, &choice) in places.iter().zip(self.all) {
            self.ui.button(place, (self.choose)(choice));
        }
    }
}
