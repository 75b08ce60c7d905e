//! Draws an [`App`], and changes nothing in it. Each view is a widget that opens with the layout
//! of its parts.

mod board;
mod card;
mod chrome;
mod context;
mod exercise;
mod explain;
mod live;
mod look;
mod parts;
mod pointer;
mod reason;
mod screens;
mod size;
mod targets;
mod text;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use crate::app::{self, AnyScreen, App, Mode, Share};
use crate::sentences::share_lines;
use chrome::{Footer, Header, Notice, Reminder, TooSmall};
pub use context::Drawn;
use context::{Ui, View};
pub use look::{Capabilities, Colors, Look};
pub use pointer::Pointer;

pub fn draw(app: &App, look: &Look, buffer: &mut Buffer) -> Drawn {
    let window = buffer.area;
    let ui = Ui::new(look, app, window.as_size());
    if !app::fits(window.as_size()) {
        TooSmall(&ui).render(window, buffer);
    } else if let AnyScreen::Watch(watch) = app.screen()
        && watch.zen
    {
        ui.view(watch).render_zen(window, buffer);
    } else {
        ui.view(app).render(window, buffer);
    }
    look.finish(buffer);
    ui.into_drawn()
}

/// For the clipboard, or to print at the shell.
pub fn share_text(share: &Share, look: &Look) -> String {
    look.finish_text(&share_lines(share).map(|line| line.to_string()).join("\n"))
}

impl Widget for View<'_, App> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, of: app } = self;
        let (window, area) = (area, area.inner(Margin::new(1, 0)));
        let notice = Notice(ui);
        // A page of text makes way for a notice. A board holds still under it.
        let notice_rows = if matches!(
            app.mode(),
            Mode::Browsing
                | Mode::Menu
                | Mode::Puzzles
                | Mode::Calendar
                | Mode::Stats
                | Mode::Deleting
        ) {
            notice.rows(area.width)
        } else {
            0
        };
        let [header, above_view, view, _, footer] =
            vertical![==1, ==notice_rows, *=1, ==ui.size.gap(), ==1].areas(area);

        Header(ui).render(Rect { x: window.x, width: header.right() - window.x, ..header }, buffer);
        screens::render(ui, app.screen(), view, buffer);
        Reminder(ui).render(view, buffer);
        notice.render(above_view.union(view), buffer);
        Footer(ui).render(footer, buffer);
    }
}

#[cfg(test)]
pub mod tests;
