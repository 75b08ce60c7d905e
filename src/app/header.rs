//! The top row: the tabs, and the title of the screen.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::macros::horizontal;
use ratatui::text::Line;
use ratatui::widgets::Widget;
use strum::VariantArray;

use super::App;
use crate::keys::Action;
use crate::places::{Activity, Tab};
use crate::text::muted;
use crate::widgets::{Buttons, Ui, width_of};

const NAME: &str = " Hanoi  ";

/// The top row. Its area must include the window's left margin, or the tabs will not fit in the
/// narrowest window.
pub struct Header<'a> {
    pub ui: &'a Ui<'a>,
    pub app: &'a App,
    pub title: Option<[String; 2]>,
}

impl Widget for &Header<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let (look, choices) = (self.ui.look, self.tabs());
        let [name, tabs, rest] =
            horizontal![==self.name_width(), ==choices.width(), *=1].areas(area);

        look.accent(NAME).render(name, buffer);
        choices.render(tabs, buffer);
        let title = self
            .title
            .as_ref()
            .map(|title| look.fitting(rest.width.saturating_sub(1), title.each_ref().map(muted)));
        title.map(Line::right_aligned).render(rest, buffer);
    }
}

impl<'a> Header<'a> {
    /// Suggests the activity `next` by drawing `↑ next: …` under its tab, if `body` is blank there.
    pub fn remind(&self, next: Activity, body: Rect, buffer: &mut Buffer) {
        let Some(offset) = self.tabs().offset_of(Action::ShowTab(next.tab())) else { return };
        let x = self.name_width() + offset + 1;
        let name = next.name();
        let wordings =
            [format!("↑ next: {name}"), format!("↑ {}", name.trim_start_matches("the "))];
        let words = self.ui.look.fitting(body.right() - x, wordings.map(muted));
        let place = Rect { x, width: width_of(&words), height: 1, ..body }.intersection(body);
        if place.positions().all(|at| buffer[at] == Cell::EMPTY) {
            words.render(place, buffer);
            self.ui.button(place, Action::Begin(next));
        }
    }

    /// The tabs. In a narrow window, those furthest from the open one give way to the title.
    fn tabs(&self) -> Buttons<'a> {
        let title = self.title.as_ref().map_or(0, |[_, short]| short.chars().count() as u16 + 1);
        let room = self.ui.size.0.width - 1 - self.name_width() - title;
        let tabs: Vec<_> =
            Tab::VARIANTS.iter().map(|&tab| (tab.to_string(), Action::ShowTab(tab))).collect();
        Buttons::pages(self.ui, &tabs, self.app.tab as usize, room)
    }

    fn name_width(&self) -> u16 {
        if self.ui.size.is_narrow() { 0 } else { NAME.len() as u16 }
    }
}
