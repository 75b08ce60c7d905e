//! The top row: the tabs, and the title of the screen.

use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use ratatui::macros::horizontal;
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
        let Header { ui, app, title } = self;
        let choices = self.tabs(Tab::VARIANTS);
        let [name, tabs, rest] =
            horizontal![==self.name_width(), ==choices.width(), *=1].areas(area);

        ui.look.accent(NAME).render(name, buffer);
        choices.render(tabs, buffer);
        if app.theme_is_new {
            // Draw in `area`, not `rest`: a theme name too long for `rest` then covers part of the last
            // tab instead of being cut off.
            let wordings = [format!("Theme: {}", app.theme), format!("  {}", app.theme)];
            ui.look.fitting(rest.width, wordings.map(muted)).right_aligned().render(area, buffer);
        } else if let Some(wordings) = title {
            let title = ui.look.fitting(rest.width, wordings.each_ref().map(muted));
            (width_of(&title) <= rest.width).then(|| title.right_aligned()).render(rest, buffer);
        }
    }
}

impl<'a> Header<'a> {
    /// Suggests the activity `next` by drawing `↑ next: …` under its tab, if `body` is blank there.
    pub fn remind(&self, next: Activity, body: Rect, buffer: &mut Buffer) {
        let tabs_before = &Tab::VARIANTS[..next.tab() as usize];
        let x = self.name_width() + self.tabs(tabs_before).width() + 1;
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

    fn tabs(&self, all: &'a [Tab]) -> Buttons<'a> {
        Buttons::tabs(self.ui, all, self.app.tab, Action::ShowTab, " ")
    }

    fn name_width(&self) -> u16 {
        if self.ui.size.is_narrow() { 0 } else { NAME.len() as u16 }
    }
}
