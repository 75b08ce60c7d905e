//! The terminal as a place to draw: ratatui's stock backend, with each frame sent in one piece.

use std::io::{self, Write};
use std::sync::mpsc::Sender;

use crossterm::clipboard::CopyToClipboard;
use crossterm::terminal::{BeginSynchronizedUpdate, EndSynchronizedUpdate};
use crossterm::{execute, queue};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Size};

use super::events::Message;
use super::modes;
use super::output::{FrameBytes, Output};

pub struct Surface {
    terminal: Terminal<CrosstermBackend<FrameBytes>>,
    bytes: FrameBytes,
    pub output: Output,
    mouse: bool,
}

impl Surface {
    pub fn new(mouse: bool, events: Sender<Message>) -> io::Result<Self> {
        let bytes = FrameBytes::default();
        let terminal = Terminal::new(CrosstermBackend::new(bytes.clone()))?;
        modes::hand_back_on_panic(mouse);
        Ok(Self { terminal, bytes, output: Output::start(events), mouse })
    }

    pub fn size(&self) -> io::Result<Size> {
        self.terminal.size()
    }

    /// The last frame is still on its way. Drawing none until it is out makes a slow terminal skip
    /// frames, where it would otherwise lag.
    pub fn is_busy(&self) -> bool {
        self.output.is_busy()
    }

    /// `view` says where the cursor goes, if it is to show. Returns the size that was drawn.
    pub fn draw(&mut self, view: impl FnOnce(&mut Buffer) -> Option<Position>) -> io::Result<Size> {
        let drawn = self.terminal.draw(|frame| {
            if let Some(cursor) = view(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        });
        let area = drawn?.area;
        let mut frame = Vec::new();
        queue!(frame, BeginSynchronizedUpdate)?;
        // After a resize, ratatui's bytes begin by clearing the screen, so they go inside the update
        // too.
        frame.append(&mut self.bytes.take());
        queue!(frame, EndSynchronizedUpdate)?;
        self.output.run(move || {
            let mut out = io::stdout().lock();
            // After a panic or from the background, the shell's screen is no place for a frame.
            if modes::is_taken() && modes::is_in_foreground() {
                out.write_all(&frame).and_then(|()| out.flush())
            } else {
                Ok(())
            }
        });
        Ok(area.as_size())
    }

    /// Asks the terminal to put `text` on the clipboard. Nothing tells whether it does.
    pub fn copy(&self, text: &str) {
        let request = CopyToClipboard::to_clipboard_from(text.to_owned());
        self.output.run(move || execute!(io::stdout(), request));
    }

    pub fn take(&self) {
        let mouse = self.mouse;
        self.output.run(move || modes::take(mouse));
    }

    /// Has the next frame sent whole, as a shell may have written over the last.
    pub fn forget_last_frame(&mut self) -> io::Result<()> {
        // `clear` would ask for the cursor's position, and the input thread would eat the answer.
        self.terminal.resize(self.size()?.into())
    }

    pub fn hand_back(&self) {
        let mouse = self.mouse;
        self.output.run(move || {
            modes::hand_back(mouse);
            Ok(())
        });
    }

    /// Waits for the terminal to take all that was sent, unless it is slow and `must_go` says so.
    pub fn finish(&self, must_go: impl FnMut() -> bool) {
        // If the terminal has stopped reading, raw mode at least can be turned off, since that
        // sends it nothing.
        if !self.output.finish(must_go) && modes::is_in_foreground() {
            let _ = crossterm::terminal::disable_raw_mode();
        }
    }
}
