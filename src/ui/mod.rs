//! Draws an [`App`], and changes nothing in it. Each view is a widget that opens with the layout
//! of its parts.

mod board;
mod card;
mod chrome;
mod context;
mod daily;
mod exercise;
mod explain;
mod help;
mod look;
mod parts;
mod play;
mod pointer;
mod practice;
mod reason;
mod rush;
mod score;
mod size;
mod stats;
mod tabletop;
mod targets;
mod text;
mod watch;
mod win;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::macros::vertical;
use ratatui::widgets::Widget;

use crate::app::{self, App, Mode, Tab};
use chrome::{Footer, Header, Notice, Reminder, TooSmall};
pub use context::Drawn;
use context::Ui;
use help::HelpView;
pub use look::{Capabilities, Colors, Look};
use play::PlayView;
pub use pointer::Pointer;
use practice::PracticeView;
use stats::StatsView;
use watch::{WatchView, ZenView};

pub fn draw(app: &App, look: &Look, buffer: &mut Buffer) -> Drawn {
    let window = buffer.area;
    let ui = Ui::new(look, &app.keymap, window.as_size());
    if !app::fits(window.as_size()) {
        TooSmall { ui: &ui }.render(window, buffer);
    } else if app.is_zen() {
        ZenView { ui: &ui, app }.render(window, buffer);
    } else {
        TabbedView { ui: &ui, app }.render(window, buffer);
    }
    look.finish(buffer);
    ui.into_drawn()
}

/// The daily result that was last on the screen, to print at the shell.
pub fn shared_lines(app: &App, look: &Look) -> Vec<String> {
    let lines = app.practice.to_share.iter().flat_map(|shared| daily::share_text(look, shared));
    lines.map(|line| look.finish_text(&line.to_string())).collect()
}

struct TabbedView<'a> {
    ui: &'a Ui<'a>,
    app: &'a App,
}

impl Widget for TabbedView<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { ui, app } = self;
        let area = area.inner(Margin::new(1, 0));
        let notice = Notice { ui, notices: &app.notices };
        // A page of text makes way for a notice. A board holds still under it.
        let notice_rows = if matches!(
            app.mode(),
            Mode::Browsing | Mode::Menu | Mode::Calendar | Mode::Stats | Mode::Deleting
        ) {
            notice.rows(area.width)
        } else {
            0
        };
        let [header, above_view, view, footer] =
            vertical![==1, ==notice_rows, *=1, ==1].areas(area);

        Header { ui, app }.render(header, buffer);
        match (&app.help, app.tab) {
            (Some(page), _) => HelpView { ui, page, mode: app.tab_mode() }.render(view, buffer),
            (None, Tab::Play) => PlayView { ui, app }.render(view, buffer),
            (None, Tab::Watch) => WatchView { ui, watch: &app.watch }.render(view, buffer),
            (None, Tab::Practice) => PracticeView { ui, app }.render(view, buffer),
            (None, Tab::Stats) => StatsView { ui, app }.render(view, buffer),
        }
        Reminder { ui, app }.render(view, buffer);
        notice.render(above_view.union(view), buffer);
        Footer { ui, app }.render(footer, buffer);
    }
}

#[cfg(test)]
mod tests;
