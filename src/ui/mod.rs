//! Draws an [`App`], and changes nothing in it.

mod board;
mod canvas;
mod chrome;
mod exercise;
mod explain;
mod help;
mod look;
mod play;
mod practice;
mod review;
mod stats;
mod table;
mod targets;
mod text;
mod watch;

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::macros::line;

use crate::app::{App, AppAction, Key, MIN_WINDOW, Tab};
use canvas::Canvas;
pub use canvas::Drawn;
pub use look::{Capabilities, Colors, Look};
pub use targets::Pointer;
use text::{ascii_for, take_bottom, take_top, wrap_all};

pub fn draw(app: &App, look: &Look, buffer: &mut Buffer) -> Drawn {
    let window = buffer.area;
    let mut canvas = Canvas { buffer, look, keymap: &app.keymap, drawn: Drawn::default() };
    if window.width < MIN_WINDOW.width || window.height < MIN_WINDOW.height {
        too_small(&mut canvas, window);
    } else {
        screen(&mut canvas, app, window.inner(Margin::new(1, 0)));
    }
    // One pass here keeps the promise for every view, and for text from outside too.
    if look.capabilities.ascii {
        for cell in canvas.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_symbol(ascii_for(cell.symbol()));
        }
    }
    canvas.drawn
}

fn screen(canvas: &mut Canvas, app: &App, mut area: Rect) {
    let (header, footer) = (take_top(&mut area, 1), take_bottom(&mut area, 1));
    chrome::notice(canvas, app, &mut area);
    match (&app.help, app.tab) {
        (Some(page), _) => help::draw(canvas, app, page, area),
        (None, Tab::Play) => play::draw(canvas, app, area),
        (None, Tab::Watch) => watch::draw(canvas, &app.watch, area),
        (None, Tab::Practice) => practice::draw(canvas, &app.practice, &app.history.progress, area),
        (None, Tab::Stats) => stats::draw(canvas, &app.history, &app.stats, area),
    }
    chrome::header(canvas, app, header);
    chrome::footer(canvas, app, footer);
}

fn too_small(canvas: &mut Canvas, mut window: Rect) {
    let look = canvas.look;
    let quit = canvas.keymap.key_for(AppAction::Quit).unwrap_or(Key::INTERRUPT);
    let lines = [
        line![look.accent(format!("Hanoi needs {MIN_WINDOW}"))],
        line![format!("This window is {}x{}: too small.", window.width, window.height)],
        line![look.muted(format!("Your game is kept. {quit} quits."))],
    ];
    let lines: Vec<_> =
        wrap_all(lines, window.width).into_iter().map(|line| line.centered()).collect();
    let above = window.height.saturating_sub(lines.len() as u16) / 2;
    take_top(&mut window, above);
    canvas.lines(window, &lines);
}

/// The blank rows to put between parts of a view: none when rows are scarce.
fn breathing_room(body: Rect) -> u16 {
    u16::from(body.height >= 19)
}

#[cfg(test)]
mod tests;
