//! Draws a whole frame: the header, the current screen, the footer and any notice.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::macros::{line, text, vertical};
use ratatui::widgets::{Clear, Paragraph, Widget};

use super::footer::Footer;
use super::header::Header;
use super::{App, MIN_WINDOW};
use crate::keys::{Action, Key};
use crate::screen::{Body, Chrome};
use crate::widgets::{Drawn, Look, Ui, middle_for, rows_of, wrapped};

/// The most rows that a notice takes, so that one with a long file path does not hide the whole
/// board.
const MOST_NOTICE_ROWS: u16 = 4;

impl App {
    pub fn draw(&self, look: &Look, buffer: &mut Buffer) -> Drawn {
        let ui = &Ui::new(look, &self.context);
        let window = buffer.area;
        match self.screen().chrome(ui) {
            _ if !self.fits() => draw_too_small(ui, window, buffer),
            Chrome { body: Body::Bare, .. } => self.draw_bare(ui, window, buffer),
            chrome => self.draw_framed(ui, chrome, window, buffer),
        }
        look.finish(buffer);
        std::mem::take(&mut ui.drawn())
    }

    fn draw_framed(&self, ui: &Ui, chrome: Chrome, window: Rect, buffer: &mut Buffer) {
        let Chrome { title, body: kind, reminder } = chrome;
        let area = window.inner(Margin::new(1, 0));
        let notice_rows = if kind == Body::Page { self.notice(ui, area.width).1 } else { 0 };
        // A short window has no blank row to spare for the offer of plain mode.
        let notice_rows = notice_rows.max((self.names_plain_mode && ui.size.is_short()).into());
        let [top, above_body, body, _, bottom] =
            vertical![==1, ==notice_rows, *=1, ==ui.size.gap(), ==1].areas(area);
        let theme =
            self.theme_is_new.then(|| [format!("Theme: {}", self.theme), self.theme.to_string()]);
        let header = Header { ui, app: self, title: theme.or(title) };

        (&header).render(Rect { x: window.x, width: top.right() - window.x, ..top }, buffer);
        self.screen().draw(ui, body, buffer);
        if let Some(next) = reminder {
            header.remind(next, body, buffer);
        }
        if self.names_plain_mode {
            draw_plain_offer(ui, above_body.union(body), buffer);
        }
        self.draw_notice(ui, above_body.union(body), buffer);
        Footer { ui, app: self }.render(bottom, buffer);
    }

    /// Draws a screen with no header. The footer appears only to warn that nothing is being saved.
    fn draw_bare(&self, ui: &Ui, window: Rect, buffer: &mut Buffer) {
        self.screen().draw(ui, window, buffer);
        self.draw_notice(ui, window, buffer);
        if self.notices.not_saving.is_some() {
            let [_, bottom] = vertical![*=1, ==1].horizontal_margin(1).areas(window);
            Footer { ui, app: self }.render(bottom, buffer);
        }
    }

    fn draw_notice(&self, ui: &Ui, area: Rect, buffer: &mut Buffer) {
        let (notice, rows) = self.notice(ui, area.width);
        let top = Rect { height: rows.min(area.height), ..area };
        Clear.render(top, buffer);
        notice.render(top, buffer);
    }

    fn notice(&self, ui: &Ui, width: u16) -> (Option<Paragraph<'_>>, u16) {
        let waiting = &self.notices.waiting;
        let Some(first) = waiting.front() else { return (None, 0) };
        let count =
            if waiting.len() > 1 { format!("1 of {}: ", waiting.len()) } else { String::new() };
        let notice = wrapped(line![ui.look.bad(format!("! {count}")), first.as_str()]);
        let rows = rows_of(&notice, width).min(MOST_NOTICE_ROWS);
        (Some(notice), rows)
    }
}

/// Names plain mode on the first row of `body`, which a screen reader comes to before the board's blocks.
fn draw_plain_offer(ui: &Ui, body: Rect, buffer: &mut Buffer) {
    ui.look
        .muted("Screen reader? Run hanoi --plain")
        .into_right_aligned_line()
        .render(body, buffer);
}

fn draw_too_small(ui: &Ui, area: Rect, buffer: &mut Buffer) {
    let quit = ui.context.key(Action::Quit).unwrap_or(Key::INTERRUPT);
    let message = wrapped(text![
        ui.look.accent(format!("Hanoi needs {MIN_WINDOW}")),
        format!("This window is {}: too small.", area.as_size()),
        ui.look.muted(format!("Your game is kept. {quit} quits.")),
    ]);
    let middle = middle_for(&message, area);
    message.centered().render(middle, buffer);
}
